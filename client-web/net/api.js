// The HTTP routes.
import { ROOT } from './addresses.js';
import { LINK_DOWN } from './protocol.js';

/** @typedef {{ code?: string, reason?: string, field?: string, line?: number }} Refusal */

const PATIENCE_MS = 15_000;

/**
 * @param {{ game: string, options: object, invite: string }} wish
 * @returns {Promise<{ room?: string } & Refusal>} the room, or why there is none
 */
export async function createRoom(wish) {
  try {
    const response = await fetch(new URL('api/rooms', ROOT), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(wish),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return await response.json();
  } catch {
    return { code: LINK_DOWN };
  }
}
