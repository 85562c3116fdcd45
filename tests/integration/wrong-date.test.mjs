// A machine's date can be wrong, and that must cost no room. These servers have no test clock.
import assert from 'node:assert/strict';
import { gridhall } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { stranger } from '../support/matches.mjs';
import { scenario } from '../support/scenario.mjs';
import { HURRIED, shift, SHIFTED } from '../support/shifted-clock.mjs';
import { BLUE_OPENS } from '../support/tank-actions.mjs';
import { storeFlags } from '../support/test-database.mjs';
import { eventually } from '../support/wait.mjs';

const [HOUR, DAY, YEAR] = [3600, 86_400, 365 * 86_400];

const exists = async (hall, room) => (await hall.get(`/api/rooms/${room}`)).status === 200;
const untilGone = (hall, room) => eventually(async () => !(await exists(hall, room)), 'the room to go');

/** The server hears of the operator's removal when it looks for old rooms, and looks again only after that. */
async function letItLookForOldRooms(hall) {
  for (let look = 0; look < 2; look++) {
    const room = await hall.createRoom();
    const member = await hall.join(room);
    assertHas(await gridhall('remove', ...(await storeFlags(hall.server.data)), room), { status: 0 });
    assert.equal(await member.closed(), 4404);
  }
}

async function someRooms(hall) {
  const { room: played, player } = await hall.solo();
  await player.play(BLUE_OPENS);
  await player.close();
  return { played, unplayed: await hall.createRoom() };
}

async function assertAllKept(hall, rooms) {
  await letItLookForOldRooms(hall);
  for (const [kind, room] of Object.entries(rooms)) assert.ok(await exists(hall, room), `the ${kind} room`);
}

scenario('a date that jumps a year ahead removes nothing', SHIFTED, async (hall) => {
  const rooms = await someRooms(hall);
  shift(hall, YEAR);
  await assertAllKept(hall, rooms);
});

scenario('nor does a wrong date at start-up', SHIFTED, async (hall) => {
  const rooms = await someRooms(hall);
  await hall.server.stop();
  shift(hall, YEAR);
  await hall.server.start();
  await assertAllKept(hall, rooms);
});

scenario(
  'a short time to keep is measured as it passes',
  { ...SHIFTED, flags: ['--keep-unplayed', '1s'] },
  async (hall) => {
    const { played, unplayed } = await someRooms(hall);
    shift(hall, YEAR);
    await untilGone(hall, unplayed);
    await assertAllKept(hall, { played });
  },
);

scenario(
  'a date that stays wrong takes no played room for as long as backups are kept',
  HURRIED,
  async (hall) => {
    const { played, unplayed } = await someRooms(hall);
    shift(hall, YEAR);
    await letItLookForOldRooms(hall);
    shift(hall, YEAR, 8 * DAY);
    await untilGone(hall, unplayed);
    await assertAllKept(hall, { played });

    // The date may be right after all, so it is caught up with, also over restarts.
    await hall.restart();
    shift(hall, YEAR, 40 * DAY);
    await assertAllKept(hall, { played });
    await hall.restart();
    shift(hall, YEAR, 50 * DAY);
    await untilGone(hall, played);
  },
);

scenario('rooms from a time when the date was behind do not look old afterwards', HURRIED, async (hall) => {
  shift(hall, 0, 2 * HOUR);
  await letItLookForOldRooms(hall);
  shift(hall, -YEAR, 2 * HOUR);
  const rooms = await someRooms(hall);
  shift(hall, 0, 2 * HOUR);
  await letItLookForOldRooms(hall);
  shift(hall, 0, 6 * HOUR);
  await assertAllKept(hall, rooms);
});

scenario('with the right date, rooms go on time, also after a restart', HURRIED, async (hall) => {
  const { played } = await someRooms(hall);
  shift(hall, 0, 89 * DAY);
  await assertAllKept(hall, { played });
  await hall.restart();
  shift(hall, 0, 90 * DAY + HOUR);
  await untilGone(hall, played);
});

scenario(
  'nor does a room that nobody joined, though the server did not look meanwhile',
  HURRIED,
  async (hall) => {
    shift(hall, 0, 2 * HOUR);
    await letItLookForOldRooms(hall);
    shift(hall, -YEAR, 2 * HOUR);
    const painted = await hall.createRoom({ map: ['112', '000'] }, { game: 'srpg' });
    shift(hall, 0, 2 * HOUR);
    await hall.createRoom();
    shift(hall, 0, 4 * HOUR);
    await assertAllKept(hall, { painted });
  },
);

scenario('a call for a match under a date that was ahead does not wait for a year', SHIFTED, async (hall) => {
  shift(hall, YEAR);
  const { room } = await stranger(hall);
  shift(hall, 0);
  assert.notEqual((await stranger(hall)).room, room);
});
