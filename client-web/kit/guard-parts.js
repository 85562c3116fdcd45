// As guard.js, for the parts that only some pages have.
import { el } from '../lib/dom.js';
import { text } from '../lib/i18n.js';
import { brokenSummaries, checkedTexts, shielded } from './guard.js';
import { mistakeIn, mistakeNote } from './mistakes.js';
import { drawInitial, seatToken } from './tokens.js';

/** @import { TextTable } from '../lib/i18n.js' */
/** @import { Card, Leaderboards } from '../play/manifest.js' */

/** @type {(game: string, words: string) => HTMLElement} */
const brokenCard = (game, words) =>
  el(
    'section',
    { class: 'game-card card kit-broken', 'data-game': game },
    el('h2', {}, text(`${game}.title`)),
    mistakeNote(words),
  );

/** @type {(game: string, load: () => Card) => Record<string, Card>} */
export function card(game, load) {
  /** @type {(build: Card['build']) => Card} */
  const plain = (build) => ({
    texts: {},
    build,
    progress: () => '',
    drawMascot: (pen) => drawInitial(pen, game),
  });
  /** @param {unknown} error */
  const failed = (error) => brokenCard(game, brokenSummaries[game] ?? mistakeIn(game, 'card', error));
  try {
    if (brokenSummaries[game]) throw new Error(brokenSummaries[game]);
    const own = load();
    /** @type {Card['build']} */
    const build = (starter) => {
      try {
        const built = own.build(starter);
        if (built instanceof HTMLElement) return built;
        throw new Error('`build` must return an element');
      } catch (error) {
        return failed(error);
      }
    };
    return { [game]: shielded(game, { ...own, build }, plain(build)) };
  } catch (error) {
    return { [game]: plain(() => failed(error)) };
  }
}

/** @type {(game: string, load: () => Leaderboards[]) => Record<string, Leaderboards[]>} */
export function leaderboards(game, load) {
  try {
    const families = load().map((family) => ({ ...family, texts: checkedTexts(game, family.texts) }));
    for (const { title, list } of families) {
      if (!families.some(({ texts }) => texts[title])) throw new Error(`no text for ${title}`);
      list?.values();
    }
    return { [game]: families };
  } catch (error) {
    mistakeIn(game, 'leaderboards', error);
    return { [game]: [] };
  }
}

/**
 * A room or a replay has its page to itself, so a mistake in it only has to be shown.
 * @type {(part: string) => (game: string, load: () => () => Promise<{ default: { texts: TextTable } }>) => object}
 */
const wholePage = (part) => (game, load) => ({
  async [game]() {
    /** @param {unknown} error */
    function fail(error) {
      document
        .querySelector('main')
        ?.replaceWith(el('main', { class: 'placard card' }, mistakeNote(mistakeIn(game, part, error))));
    }
    try {
      const own = (await load()()).default;
      /** @type {Record<string, any>} */
      const made = { seatPicture: (/** @type {string} */ seat) => seatToken(game, seat), ...own };
      for (const [name, call] of Object.entries(made))
        if (typeof call === 'function')
          made[name] = (/** @type {unknown[]} */ ...values) => {
            try {
              return call(...values);
            } catch (error) {
              fail(error);
              throw error;
            }
          };
      if (!(part === 'room' ? made.view : (made.turns ?? made.realTime)))
        throw new Error(part === 'room' ? '`view` is missing' : '`turns` or `realTime` is missing');
      return { default: { ...made, texts: checkedTexts(game, own.texts) } };
    } catch (error) {
      fail(error);
      return new Promise(() => {});
    }
  },
});

export const room = wholePage('room');
export const replay = wholePage('replay');
