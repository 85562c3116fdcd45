// Seats that this browser holds by a key alone. Joining with that key and the player ties them to the player.
import { forgetVisit, noteVisit, visits } from '../lib/visits.js';
import { Credentials } from '../net/credentials.js';
import { callAt } from '../net/errand.js';
import { playerSecret } from '../net/player.js';
import { LINK_DOWN, PROTOCOL_VERSION } from '../net/protocol.js';

export const untiedVisits = () => visits().filter(({ seats, tied }) => seats.length && !tied);

/**
 * One at a time, the latest first. What fails is tried again at the next visit.
 * @param {() => void} changed
 */
export async function tieOldSeats(changed) {
  for (const { room, open } of untiedVisits()) {
    const player = await playerSecret();
    if (!player) return;
    const { key } = new Credentials(room).secrets;
    const { code } = await callAt(room, (request) =>
      request({ type: 'join', v: PROTOCOL_VERSION, key, player }),
    );
    if (code === LINK_DOWN) return;
    if (code === 'no_such_room') forgetVisit(room);
    if (code) continue;
    noteVisit(room, { tied: true, putAway: !open });
    changed();
  }
}
