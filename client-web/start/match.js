// Asks the server for a partner, and goes to the room that it names.
import { playerName } from '../lib/player-name.js';
import { noteVisit, visits } from '../lib/visits.js';
import { claimUrl } from '../net/addresses.js';
import { findMatch } from '../net/api.js';
import { Credentials, newSecret } from '../net/credentials.js';

/** @import { Refusal } from '../net/api.js' */

/** Kept until it has been answered: the server may have seated it, and the answer been lost. */
let unanswered = '';

/**
 * Whoever asks again while still waiting uses the same key, or they would be matched with themselves.
 * @type {(game: string) => Promise<Refusal | undefined>}
 */
export async function seekPartner(game) {
  const waiting = visits().find((visit) => visit.seeking && visit.game === game);
  const key = waiting ? new Credentials(waiting.room).secrets.key : (unanswered ||= newSecret());
  let answer = await findMatch({ game, key, name: playerName || undefined });
  // An operator may allow only shorter names.
  if (answer.field === 'name') answer = await findMatch({ game, key });
  const { room, ...refusal } = answer;
  if (!room) return refusal;
  unanswered = '';
  if (waiting) noteVisit(waiting.room, { seeking: false });
  noteVisit(room, { game, seats: [], seeking: true, at: Date.now() });
  location.assign(claimUrl(room, { key }));
}
