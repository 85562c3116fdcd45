// A short call at a room that the page does not show.
import { socketUrl } from './addresses.js';
import { Connection } from './connection.js';
import { CLOSE_NO_SUCH_ROOM, LINK_DOWN } from './protocol.js';

const QUIET_MS = 15_000;

/**
 * Resolves to what the errand gives, or to a refusal. The errand begins again if another server has the room.
 * @type {(room: string, errand: (request: Connection['request']) => Promise<any>) => Promise<any>}
 */
export const callAt = (room, errand) =>
  new Promise((resolve) => {
    /** @param {object} result */
    function end(result) {
      resolve(result);
      connection.stopRetrying();
      connection.drop();
    }
    const connection = new Connection(socketUrl(room), {
      async opened() {
        const result = await errand((message) => connection.request(message));
        if (result.code !== LINK_DOWN) end(result);
      },
      lost: (closeCode) => end({ code: closeCode === CLOSE_NO_SUCH_ROOM ? 'no_such_room' : LINK_DOWN }),
      received() {},
      replaced() {},
      paceChanged() {},
      quietMs: () => QUIET_MS,
    });
    connection.start();
  });
