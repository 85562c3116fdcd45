// My maps: the levels that the server keeps for this player.
import { postAsPlayer } from './player.js';

/** @import { Refusal } from './api.js' */

/**
 * @typedef {object} SavedMap
 * @property {string} id
 * @property {string} game
 * @property {any} options those of a room that plays it
 * @property {string} saved
 * @property {boolean} [own]
 */

/** @type {() => Promise<{ maps?: SavedMap[], most?: number } & Refusal>} */
export const listMaps = () => postAsPlayer('me/maps');

/** @type {(id: string) => Promise<Partial<SavedMap> & Refusal>} */
export const fetchMap = (id) => postAsPlayer(`me/maps/${encodeURIComponent(id)}`);

/**
 * With an id it replaces that map.
 * @type {(map: { id?: string, game: string, options: object }) => Promise<Partial<SavedMap> & Refusal>}
 */
export const saveMap = (map) => postAsPlayer('maps', map);

/** @type {(id: string) => Promise<Refusal>} */
export const deleteMap = (id) => postAsPlayer(`maps/${encodeURIComponent(id)}/delete`);
