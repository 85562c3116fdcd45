// Seats that this browser holds by a key alone. Joining with that key and the player ties them to the player.
import { forgetVisit, noteVisit, visits } from '../lib/visits.js';
import { socketUrl } from '../net/addresses.js';
import { Connection } from '../net/connection.js';
import { Credentials } from '../net/credentials.js';
import { playerSecret } from '../net/player.js';
import { CLOSE_NO_SUCH_ROOM, LINK_DOWN, PROTOCOL_VERSION } from '../net/protocol.js';

const QUIET_MS = 15_000;

export const untiedVisits = () => visits().filter(({ seats, tied }) => seats.length && !tied);

/**
 * Resolves to the refusal's code, if there is one.
 * @type {(room: string, key: string, player: string) => Promise<string | undefined>}
 */
const joinOnce = (room, key, player) =>
  new Promise((resolve) => {
    /** @param {string | undefined} code */
    function end(code) {
      resolve(code);
      connection.stopRetrying();
      connection.drop();
    }
    const connection = new Connection(socketUrl(room), {
      async opened() {
        const { code } = await connection.request({ type: 'join', v: PROTOCOL_VERSION, key, player });
        if (code !== LINK_DOWN) end(code);
      },
      lost: (closeCode) => end(closeCode === CLOSE_NO_SUCH_ROOM ? 'no_such_room' : LINK_DOWN),
      received() {},
      replaced() {},
      paceChanged() {},
      quietMs: () => QUIET_MS,
    });
    connection.start();
  });

/**
 * One at a time, the latest first. What fails is tried again at the next visit.
 * @param {() => void} changed
 */
export async function tieOldSeats(changed) {
  for (const { room, open } of untiedVisits()) {
    const player = await playerSecret();
    if (!player) return;
    const code = await joinOnce(room, new Credentials(room).secrets.key, player);
    if (code === LINK_DOWN) return;
    if (code === 'no_such_room') forgetVisit(room);
    if (code) continue;
    noteVisit(room, { tied: true, putAway: !open });
    changed();
  }
}
