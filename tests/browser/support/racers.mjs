// People at a race, whose pages and links run on the server's test clock.
import { COUNTDOWN_MS } from '../../support/races.mjs';
import { newRoom } from './new-room.mjs';
import { clockedVisitor, oneClock } from './one-clock.mjs';
import { goesBy } from './people.mjs';

/** Makes a room. `enter` opens a page in it: by default by the invite link, and so in a seat. */
export async function racecourse({ server, visit }, options) {
  const { room, link, inviteLink } = await newRoom(server, 'race', { stages: 1, seed: 3, ...options });
  const visitors = [];
  const clock = oneClock(server, visitors);
  const state = async () => {
    await clock.settle();
    return (await (await fetch(`${server.url}/api/rooms/${room}`)).json()).state;
  };
  return {
    ...clock,
    room,
    link,
    inviteLink,
    state,
    racer: async (seat) => (await state()).racers.find((racer) => racer.seat === seat),

    async enter(name, { url = inviteLink, ...settings } = {}) {
      const prepare = (page) => goesBy({ page }, name);
      const visitor = await clockedVisitor(visit, url, { ...settings, prepare });
      visitors.push(visitor);
      return visitor;
    },

    /** For one that has just begun. */
    skipCountdown: () => clock.skip(COUNTDOWN_MS),

    /** Moves on in strides, until the server's state is as wanted. */
    async skipUntil(isWanted, stride = 1000) {
      for (let ms = 0; !isWanted(await state()); ms += stride) {
        if (ms > 600_000) throw new Error(`${isWanted} never came true`);
        await clock.skip(stride);
      }
    },
  };
}

/** The seats whose shafts that page shows. */
export const shownLanes = ({ page }) =>
  page
    .locator('.race-shaft')
    .filter({ visible: true })
    .evaluateAll((shafts) => shafts.map((shaft) => shaft.parentElement.dataset.racer));
