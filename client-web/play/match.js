// Asks the server for a partner, and goes to the room that it names.
import { playerName } from '../lib/player-name.js';
import { noteVisit, visits } from '../lib/visits.js';
import { claimUrl } from '../net/addresses.js';
import { findMatch } from '../net/api.js';
import { Credentials, newSecret } from '../net/credentials.js';

/** @import { Refusal } from '../net/api.js' */

/** Kept until it has been answered: the server may have seated it, and the answer been lost. */
let unanswered = '';

/** @type {(game: string, options: object, key: string) => Promise<{ room?: string } & Refusal>} */
export async function askForMatch(game, options, key) {
  const answer = await findMatch({ game, options, key, name: playerName || undefined });
  // An operator may allow only shorter names.
  return answer.field === 'name' ? findMatch({ game, options, key }) : answer;
}

/**
 * Notes that the search goes on in this room, and gives the address that carries the key there.
 * @type {(game: string, room: string, key: string) => string}
 */
export function moveSearchTo(game, room, key) {
  for (const visit of visits().filter(({ seeking }) => seeking))
    if (visit.game === game) noteVisit(visit.room, { seeking: false, open: false });
  noteVisit(room, { game, seats: [], seeking: true, at: Date.now() });
  return claimUrl(room, { key });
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
  location.assign(moveSearchTo(game, room, key));
}
