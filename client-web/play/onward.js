// Going on to the next game, with everybody who is in the room.
import { playerName, setPlayerName } from '../lib/player-name.js';
import { claimUrl } from '../net/addresses.js';
import { Credentials } from '../net/credentials.js';
import { callAt } from '../net/errand.js';
import { playerSecret } from '../net/player.js';
import { PROTOCOL_VERSION } from '../net/protocol.js';
import { leaveOnce, openRoom } from './open-room.js';

/** @import { Refusal } from '../net/api.js' */
/** @import { Presence } from '../net/protocol.js' */
/** @import { Session } from './session.js' */

/**
 * A spectator's page gives up its place in the history, so that Back does not lead to a room that is deserted.
 * @type {(session: Session, room?: string) => void}
 */
export function follow({ admission, seats, ownName, next }, room = next) {
  if (!room) return;
  if (!playerName && ownName) setPlayerName(ownName);
  location[seats.length ? 'assign' : 'replace'](admission.addressOf(room));
}

/**
 * Whether a player may take a room's people away without having seen what they are doing.
 * @param {Presence & { over: boolean }} welcome
 */
const isOwnToEnd = ({ seats, members, over }) =>
  seats.length > 0 &&
  (over || Object.entries(members.seats).every(([seat, held]) => seats.includes(seat) || !held || held.bot));

/**
 * A room has one successor for good, so a player who came back to it goes on from the last of the line.
 * @type {(join: { type: string }, from: string, game: string, options: object) => Promise<string | undefined>} the new room
 */
async function extendLine(join, from, game, options) {
  for (let room = from; room;) {
    const answer = await callAt(room, async (request) => {
      const welcome = /** @type {any} */ (await request(join));
      if (welcome.code || welcome.next || !isOwnToEnd(welcome)) return welcome;
      return { ...(await request({ type: 'next', game, options })), ...(await request(join)), isMade: true };
    });
    if (answer.isMade) return answer.next;
    room = answer.next;
  }
}

/** @type {(session: Session, game: string, options: object) => Promise<Refusal | undefined>} */
async function setOut(session, game, options) {
  if (!session.seats.length) return openRoom(game, options);
  if (session.next) {
    const join = { ...session.admission.greeting, invite: session.admission.invite };
    const room = await extendLine(join, session.next, game, options);
    return room ? void follow(session, room) : openRoom(game, options);
  }
  const answer = await session.makeNext(game, options);
  return answer.code ? answer : void follow(session);
}

/**
 * Whoever cannot take the group along, such as a spectator, gets a room of their own.
 * @type {(session: Session, game: string, options: object) => Promise<Refusal | undefined>}
 */
export const goOn = (session, game, options) => leaveOnce(() => setOut(session, game, options));

/**
 * The same from another page, for a player who has come from that room and whose spectators are still in it.
 * @type {(from: string, game: string, options: object, seats: string[]) => Promise<Refusal | undefined>}
 */
export async function goOnFrom(from, game, options, seats) {
  const { key, invite } = new Credentials(from).secrets;
  const join = { type: 'join', v: PROTOCOL_VERSION, key, invite, player: await playerSecret() };
  const room = await extendLine(join, from, game, options);
  if (!room) return openRoom(game, options, seats);
  location.assign(claimUrl(room, { as: 'player', seats, key, invite }));
}
