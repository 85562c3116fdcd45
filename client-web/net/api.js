// The HTTP routes.
import { ROOT } from './addresses.js';
import { LINK_DOWN, patiently, WRONG_ORIGIN } from './protocol.js';

/** @import { Members, Outcome } from './protocol.js' */
/** @typedef {{ code?: string, reason?: string, field?: string, line?: number, at?: [number, number], retry_ms?: number }} Refusal */

/**
 * @typedef {object} MyRoom
 * @property {string} room
 * @property {string} game
 * @property {string[]} seats
 * @property {string[]} [left]
 * @property {boolean} your_turn
 * @property {boolean} over
 * @property {boolean} [has_next]
 * @property {number} round
 * @property {string} active
 * @property {string} [status]
 * @property {Record<string, unknown>} options
 * @property {boolean} [own_level]
 * @property {Record<string, { name: string, bot: boolean } | null>} holders
 * @property {Record<string, string>} names
 * @property {Outcome} [outcome]
 * @property {Record<string, number>} [score]
 * @property {number} [board_score]
 */

const PATIENCE_MS = 15_000;
const NO_CONTENT = 204;

/** @type {(path: string, init?: RequestInit) => Promise<any>} */
const call = (path, init) =>
  patiently(async () => {
    try {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      const response = await fetch(new URL(`api/${path}`, ROOT), { ...init, signal });
      const body = response.status === NO_CONTENT ? {} : await response.json();
      if (body.reason === 'barred') return { code: 'barred' };
      return body.code === 'forbidden' && !body.reason ? { code: WRONG_ORIGIN } : body;
    } catch {
      return { code: LINK_DOWN };
    }
  });

/** @type {(path: string, body: object) => Promise<any>} */
export const post = (path, body) =>
  call(path, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

/**
 * Resolves to the body, which has a `code` if it is a refusal.
 * @param {string} path below api/
 * @param {Record<string, string | number>} [query]
 */
export function getJson(path, query = {}) {
  const search = String(
    new URLSearchParams(Object.entries(query).map(([name, value]) => [name, `${value}`])),
  );
  return call(search ? `${path}?${search}` : path);
}

/** @type {(room: string) => Promise<{ game?: string, state?: any, options?: object, over?: boolean, members?: Members } & Refusal>} */
export const readRoom = (room) => getJson(`rooms/${encodeURIComponent(room)}`);

/** @type {(wish: { game: string, options: object, invite: string, listed: boolean }) => Promise<{ room?: string } & Refusal>} */
export const createRoom = (wish) => post('rooms', wish);

/**
 * The options in the plain form that a new room would have.
 * @type {(game: string, options: object) => Promise<{ options?: any } & Refusal>}
 */
export const readOptions = (game, options) => post('options', { game, options });

/** @type {(wish: { game: string, options: object, key: string, player?: string, name?: string }) => Promise<{ room?: string } & Refusal>} */
export const findMatch = (wish) => post('match', wish);

/** @type {(body: object) => Promise<{ player?: string, rooms?: MyRoom[], next?: unknown } & Refusal>} */
export const postMe = (body) => post('me', body);

/**
 * With a player, their own entry is marked.
 * @type {(game: string, query: Record<string, string>, player?: string) => Promise<any>}
 */
export const readLeaderboard = (game, query, player) =>
  player
    ? post(`me/leaderboards/${game}?${new URLSearchParams(query)}`, { player })
    : getJson(`leaderboards/${game}`, query);

/** A browser does not say why a WebSocket was refused, so this asks. */
export const isOriginRefused = async () => (await post('origin', {})).code === WRONG_ORIGIN;
