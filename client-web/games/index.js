// The list of games, and what the pages need from each.
// The replay page needs only the replay.js in a game's folder: see replay/reel.js.
import { loadStylesheet } from '../lib/dom.js';
import { addTexts } from '../lib/i18n.js';

/** @import { TextTable } from '../lib/i18n.js' */
/** @import { Session } from '../room/session.js' */

/**
 * @typedef {object} Game
 * @property {string} id the server's name for it
 * @property {TextTable} texts with `id`.title, `id`.seat.SEAT and `id`.offer.KIND
 * @property {URL} stylesheet
 * @property {(start: StartRoom) => HTMLElement} startCard its part of the start page
 * @property {(seat: string) => HTMLElement} seatPicture
 * @property {(session: Session) => GameView} view
 *
 * @typedef {(options: object, seats: string[]) => void} StartRoom makes a room and sits down in it
 *
 * @typedef {object} GameView
 * @property {Record<'status' | 'stage' | 'actions' | 'rules', HTMLElement>} parts laid out by the room page
 * @property {(events: any[] | null) => void} advance to the session's state; at once if `events` is null
 * @property {() => void} render after any other change to the session, or to the language
 */

/** @type {Record<string, () => Promise<Game>>} Each is fetched when it is needed: a room has only one. */
const GAMES = {
  tank: async () => (await import('./tank/index.js')).tank,
  driller: async () => (await import('./driller/index.js')).driller,
  srpg: async () => (await import('./srpg/index.js')).srpg,
};

export const gameIds = Object.keys(GAMES);

/**
 * Fails for a game that this client does not know, and if its files cannot be fetched.
 * @param {string} id
 */
export async function loadGame(id) {
  const game = await GAMES[id]();
  addTexts(game.texts);
  await loadStylesheet(game.stylesheet);
  return game;
}
