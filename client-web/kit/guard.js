// Takes in the parts of a game of one's own that share a page with other games. Each function gives an object to
// spread among the games. A part that throws, or has the wrong shape, is replaced by a plain one that says why.
import { mistakeIn } from './mistakes.js';
import { summaryOf } from './summary.js';
import { tableOf } from './table.js';

/** @import { TextTable } from '../lib/i18n.js' */
/** @import { Summary } from '../play/manifest.js' */

/** @type {Record<string, string>} By game: why its summary could not be used. */
export const brokenSummaries = Object.create(null);

/**
 * A text in one language serves for both.
 * @type {(game: string, texts: Record<string, any>) => TextTable}
 */
export const checkedTexts = (game, texts = {}) =>
  Object.fromEntries(
    Object.entries(texts).map(([key, words]) => {
      const { en = words?.ja ?? words, ja = en } = words ?? {};
      if (!key.startsWith(`${game}.`)) throw new Error(`the text key ${key} must begin with "${game}."`);
      if (typeof en !== 'string' || typeof ja !== 'string')
        throw new Error(`the text ${key} is not a string`);
      return [key, { en, ja }];
    }),
  );

/**
 * The part, in which each function that throws or is missing gives way to that of `plain`.
 * @type {<T extends object>(game: string, part: T, plain: T) => T}
 */
export function shielded(game, part, plain) {
  /** @type {any[]} */
  const [own, spare] = [{ ...plain, ...part }, plain];
  for (const [name, call] of Object.entries(own)) {
    if (typeof call !== 'function' && typeof spare[name] !== 'function') continue;
    own[name] = (/** @type {unknown[]} */ ...values) => {
      try {
        return call(...values);
      } catch (error) {
        mistakeIn(game, name, error);
        return spare[name]?.(...values);
      }
    };
  }
  return { ...own, texts: checkedTexts(game, { ...spare.texts, ...own.texts }) };
}

/** @type {(game: string, load: () => Summary) => Record<string, Summary>} */
export function summary(game, load) {
  if (!tableOf(game)) return {};
  const plain = summaryOf(game);
  try {
    return { [game]: shielded(game, load(), plain) };
  } catch (error) {
    brokenSummaries[game] = mistakeIn(game, 'summary', error);
    return { [game]: shielded(game, plain, plain) };
  }
}
