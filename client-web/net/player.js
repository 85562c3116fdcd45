// The secret by which this browser is one player in all its rooms. The server keeps a spare copy in a cookie,
// which outlives what a script has stored.
import { recall, remember } from '../lib/storage.js';
import { post, postMe } from './api.js';
import { newSecret } from './credentials.js';
import { LINK_DOWN } from './protocol.js';

/** @import { MyRoom, Refusal } from './api.js' */

const RENEW_COOKIE_MS = 24 * 60 * 60 * 1000;

/** For a browser that refuses storage. */
let unstored = '';
/** @type {Promise<void> | undefined} */
let finding;

/** Another tab may have changed it. */
const known = () => recall('player', unstored);

/** @param {string} player */
const keep = (player) => remember('player', (unstored = player));

async function find() {
  const { code, player } = await postMe({});
  finding = undefined;
  // Without an answer there may still be a cookie, which a new secret would replace.
  if (!code && !known()) keep(player ?? newSecret());
}

async function secret() {
  if (!known()) await (finding ??= find());
  return known() || undefined;
}

/**
 * A page of the player's rooms. It renews the cookie.
 * @param {{ after?: unknown, history?: boolean }} [query]
 * @returns {Promise<{ rooms?: MyRoom[], next?: unknown } & Refusal>}
 */
export async function readMyRooms(query) {
  const player = await secret();
  if (!player) return {};
  const answer = await postMe({ player, ...query });
  if (!answer.code) remember('cookie_at', Date.now());
  return answer;
}

/** What to send as `player`. There is none while the server cannot be asked: try again with the next request. */
export async function playerSecret() {
  const player = await secret();
  if (player && Math.abs(Date.now() - recall('cookie_at', 0)) > RENEW_COOKIE_MS) readMyRooms();
  return player;
}

/** @type {(path: string, body?: object) => Promise<any>} */
export async function postAsPlayer(path, body) {
  const player = await secret();
  return player ? post(path, { ...body, player }) : { code: LINK_DOWN };
}

/**
 * Makes this browser that player, who gets all that it has played.
 * @type {(player: string) => Promise<Refusal>}
 */
export async function becomePlayer(player) {
  const answer = await postMe({ player, absorb: await secret() });
  if (!answer.code) keep(player);
  return answer;
}
