// Asks the server for a partner, and goes to the room that it names.
import { playerName } from '../lib/player-name.js';
import { noteVisit, visits } from '../lib/visits.js';
import { claimUrl } from '../net/addresses.js';
import { findMatch, getJson } from '../net/api.js';
import { Credentials, newSecret } from '../net/credentials.js';
import { playerSecret } from '../net/player.js';

/** @import { Refusal } from '../net/api.js' */

/** Kept until it has been answered: the server may have seated it, and the answer been lost. */
let unanswered = '';

/** @type {(game: string, options: object, key: string, name?: string) => Promise<{ room?: string } & Refusal>} */
export async function askForMatch(game, options, key, name = playerName) {
  const wish = { game, options, key, player: await playerSecret() };
  const answer = await findMatch({ ...wish, name: name || undefined });
  // An operator may allow only shorter names.
  return answer.field === 'name' ? findMatch(wish) : answer;
}

/**
 * Notes that the search goes on in this room, and gives the address that carries the key there.
 * @type {(game: string, options: object, room: string, key: string) => string}
 */
export function moveSearchTo(game, options, room, key) {
  for (const visit of visits().filter(({ seeking }) => seeking))
    if (visit.game === game) noteVisit(visit.room, { seeking: false, open: false });
  noteVisit(room, { game, seats: [], seeking: true, options, at: Date.now() });
  return claimUrl(room, { as: 'seated', key });
}

/**
 * Whoever asks again while still waiting uses the same key, or they would be matched with themselves.
 * @type {(game: string, options: object) => Promise<Refusal | undefined>}
 */
export async function seekPartner(game, options) {
  const waiting = visits().find((visit) => visit.seeking && visit.game === game);
  const key = waiting ? new Credentials(waiting.room).secrets.key : (unanswered ||= newSecret());
  const { room, ...refusal } = await askForMatch(game, options, key);
  if (!room) return refusal;
  unanswered = '';
  location.assign(moveSearchTo(game, options, room, key));
}

/**
 * Looks for a partner with the options of that room, which its replay file has.
 * @type {(game: string, room: string, takeLeave: () => unknown) => Promise<Refusal | undefined>}
 */
export async function seekLike(game, room, takeLeave) {
  const { options, ...refusal } = await getJson(`rooms/${room}/replay`);
  if (!options) return refusal;
  await takeLeave();
  return seekPartner(game, { ...options, seed: undefined });
}
