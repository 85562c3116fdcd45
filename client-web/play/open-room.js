// Makes a room and goes there.
import { recall, remember } from '../lib/storage.js';
import { claimUrl } from '../net/addresses.js';
import { createRoom } from '../net/api.js';
import { newSecret } from '../net/credentials.js';

/** @import { Refusal } from '../net/api.js' */

/** Whether the rooms that this browser makes are listed. */
export let listsRooms = Boolean(recall('listed', false));

/** @param {boolean} listed */
export const setListsRooms = (listed) => remember('listed', (listsRooms = listed));

/**
 * Resolves to the refusal, or to nothing once the browser is on its way to those seats, or to the first.
 * @type {(game: string, options: object, seats?: string[]) => Promise<Refusal | undefined>}
 */
export async function openRoom(game, options, seats) {
  const invite = newSecret();
  const { room, ...refusal } = await createRoom({ game, options, invite, listed: listsRooms });
  if (!room) return refusal;
  location.assign(claimUrl(room, { as: 'maker', invite, seats }));
}
