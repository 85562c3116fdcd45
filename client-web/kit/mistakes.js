// Says what is wrong with a game of one's own, to its author.
import { el } from '../lib/dom.js';

/**
 * Puts it on the console, and gives the words.
 * @type {(game: string, part: string, error: unknown) => string}
 */
export function mistakeIn(game, part, error) {
  const words = `The game ${game} has a mistake in its ${part}: ${error instanceof Error ? error.message : error}`;
  console.error(words, error);
  return words;
}

/** @param {string} words */
export const mistakeNote = (words) => el('p', { class: 'kit-mistake', role: 'alert', lang: 'en' }, words);
