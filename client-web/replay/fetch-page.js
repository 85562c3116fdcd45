// One request for a page of frames, and what to do if it fails.
import { getJson } from '../net/api.js';

/** @import { Frame } from '../play/game-replay.js' */

/**
 * @typedef {object} Page
 * @property {string} game
 * @property {number} round
 * @property {number} rounds the room's newest
 * @property {Record<string, string>} names
 * @property {boolean} over
 * @property {number} [count] in a turn-based game
 * @property {number} [length_ms] in a real-time one
 * @property {number} from
 * @property {Frame[]} frames
 * @property {number | null} next
 *
 * @typedef {{ room: string, round: string | number | null }} Source with no round, the room's newest
 * @typedef {{ from: number } | { at: number }} Query
 * @typedef {{ reason: 'no_room' | 'no_game' | 'no_round' | 'secret' | 'busy' | 'unreachable', final?: boolean, retryMs?: number }} Trouble
 */

const BACK_OFF_MS = { first: 500, longest: 8000 };

/** @param {number} failures */
const backOff = (failures) =>
  Math.min(BACK_OFF_MS.first * 2 ** failures, BACK_OFF_MS.longest) * (1 + Math.random() / 2);

/**
 * @param {Source} source
 * @param {Query} query
 * @param {number} failures in a row so far: each makes the next wait longer
 * @returns {Promise<{ page?: Page, trouble?: Trouble }>}
 */
export async function fetchPage({ room, round }, query, failures) {
  const answer = await getJson(
    `rooms/${encodeURIComponent(room)}/frames`,
    round ? { round, ...query } : query,
  );
  if (answer?.frames) {
    /** @type {Page} */
    const page = answer;
    page.frames.forEach((frame, i) => (frame.index = page.from + i));
    return { page };
  }
  const { code, retry_ms: asked = 0 } = answer ?? {};
  if (code === 'no_such_room') return { trouble: { reason: 'no_room', final: true } };
  if (code === 'unknown_game') return { trouble: { reason: 'no_game', final: true } };
  if (code === 'not_found' || code === 'bad_message') return { trouble: { reason: 'no_round', final: true } };
  if (answer?.reason === 'secret') return { trouble: { reason: 'secret', retryMs: backOff(failures + 2) } };
  const reason = code === 'rate_limited' || code === 'unavailable' ? 'busy' : 'unreachable';
  return { trouble: { reason, retryMs: Math.max(asked, backOff(failures)) } };
}
