// The server's figures for a level.
import { choicesOf } from '../../../play/choices.js';

/**
 * @typedef {object} Limits a game has those that are about its own levels
 * @property {number} most_rows
 * @property {number} most_cols
 * @property {number} most_title_letters
 * @property {string[]} stances
 * @property {string[]} objectives
 */

/** @type {Record<string, any>} */
const parsed = {};

/** @param {string} game */
const choices = (game) => (parsed[game] ??= choicesOf(game));

/** @type {(game?: string) => Limits} */
export const limits = (game = 'srpg') => choices(game).level;

/** @returns {Pick<Limits, 'most_rows' | 'most_cols'> & { most_speed: number }} */
export const walkLimits = () => ({ ...choices('srpg').map, most_speed: choices('srpg').most_speed });

/** @returns {string[]} */
export const classNames = () =>
  choices('srpg').classes.map((/** @type {{ name: string }} */ { name }) => name);
