// Makes a room and goes there.
import { claimUrl } from '../net/addresses.js';
import { createRoom } from '../net/api.js';
import { newSecret } from '../net/credentials.js';

/** @import { Refusal } from '../net/api.js' */

/**
 * Resolves to the refusal, or to nothing once the browser is on its way to those seats.
 * @type {(game: string, options: object, seats: string[]) => Promise<Refusal | undefined>}
 */
export async function openRoom(game, options, seats) {
  const invite = newSecret();
  const { room, ...refusal } = await createRoom({ game, options, invite });
  if (!room) return refusal;
  location.assign(claimUrl(room, { invite, seats }));
}
