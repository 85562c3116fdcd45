// The server's addresses, found from this script's own, so that a path prefix needs no setting.

/**
 * @typedef {object} Claim a wish to sit down: in those seats, or a free one
 * @property {string} [invite]
 * @property {string[]} [seats] for a spectator who follows: those that the players held
 * @property {number} [players] for a player who goes on: how many seats had somebody in them
 * @property {Role} [as] only in the links by which this browser takes itself to a room
 *
 * @typedef {(typeof ROLES)[number]} Role
 * @typedef {{ key: string, invite?: string }} Carried a seat that is already held, with its key
 */

/** It has made the room, or has been given a seat there. Or else what it was in the room before, if it was anything. */
const ROLES = /** @type {const} */ ([
  'maker',
  'seated',
  'player',
  'all_sides',
  'watcher',
  'asker',
  'latecomer',
]);

/** More than any real claim. A `join` past the server's size limit would be cut off at every try. */
const LONGEST_FRAGMENT = 512;

/** The page's one script is in static/. */
export const ROOT = new URL('../', import.meta.url);

/** @param {string} room */
export const watchUrl = (room) => new URL(`r/${encodeURIComponent(room)}`, ROOT).href;

/** @type {(room: string, round: number) => string} */
export const replayUrl = (room, round) => `${watchUrl(room)}/replay?round=${round}`;

/**
 * @param {Record<string, string>} [query] the game, and the board's own query
 * @param {string} [room] whose entry to show
 */
export const leaderboardUrl = (query, room) =>
  new URL(`leaderboards${query ? `?${new URLSearchParams(query)}` : ''}${room ? `#${room}` : ''}`, ROOT).href;

/** @param {Record<string, string>} [query] what to open: a `map`, a `room`'s level, or a `new` one of a kind */
export const editorUrl = (query) =>
  new URL(`editor${query ? `?${new URLSearchParams(query)}` : ''}`, ROOT).href;

export const myMapsUrl = () => new URL('maps', ROOT).href;

/** @param {string} id */
export const mapUrl = (id) => new URL(`maps/${encodeURIComponent(id)}`, ROOT).href;

/**
 * The secrets ride in the fragment, which browsers send to no server.
 * @type {(room: string, claim: Claim & Partial<Carried>) => string}
 */
export function claimUrl(room, { as, key, invite, players, seats }) {
  const fields = Object.entries({ as, key, invite, players, seats: seats?.join(',') }).flatMap(
    ([name, value]) => (value ? `${name}=${value}` : []),
  );
  return [watchUrl(room), fields.join('&')].filter(Boolean).join('#');
}

/** @returns {{ claim?: Claim, carried?: Carried, ownKey?: string }} */
export function wishInAddress() {
  const fields = new URLSearchParams(location.hash.slice(1, LONGEST_FRAGMENT));
  // In a sentence, a link gets whatever follows it stuck to its end.
  const [key, invite] = ['key', 'invite'].map((name) => fields.get(name)?.match(/^[\w-]+/)?.[0]);
  const seats = fields.get('seats')?.match(/^\w+(,\w+)*/)?.[0];
  const as = ROLES.find((role) => role === fields.get('as'));
  if (key && !as) return { carried: { key, invite } };
  const players = Number(fields.get('players')) || undefined;
  return invite || seats || as
    ? { claim: { as, invite, players, seats: seats?.split(',') }, ownKey: key }
    : {};
}

/**
 * A room's id, spelt as the server does: its key is filed under that.
 * @param {string} typed
 */
export const roomId = (typed) =>
  typed
    .toUpperCase()
    .replace(/%20|[\s-]/g, '')
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');

export const roomInAddress = () => roomId(location.pathname.split('/').at(-1) ?? '');

/** @param {string} room */
export const socketUrl = (room) =>
  new URL(`ws/${encodeURIComponent(room)}`, ROOT).href.replace(/^http/, 'ws');

export const onLoopback = () =>
  /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(location.hostname);
