// What the server says of a game's table, in every page.
import { choicesOf } from '../play/choices.js';

/**
 * @typedef {object} Table
 * @property {string[]} seats
 * @property {boolean} [matches]
 * @property {boolean} [secrets]
 * @property {{ name: string, least: number, most: number, usual: number }[]} [ranges] its options that are integers
 * @property {import('../net/protocol.js').TimeControl | false} [clock] by default, in a contest of turns
 */

/**
 * Undefined if the server has left the game out.
 * @type {(game: string) => Table}
 */
export const tableOf = (game) => choicesOf(game)?.table;
