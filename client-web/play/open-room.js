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

// The Back button may bring a page back just as it was left.
addEventListener('pageshow', () => document.body.classList.remove('leaving'));

/**
 * A double click makes one room: unless `go` is refused, the page is on its way out and ignores the next.
 * @param {() => Promise<Refusal | undefined>} go
 */
export async function leaveOnce(go) {
  const { classList } = document.body;
  if (classList.contains('leaving')) return;
  classList.add('leaving');
  const refusal = await go();
  if (refusal) classList.remove('leaving');
  return refusal;
}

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
