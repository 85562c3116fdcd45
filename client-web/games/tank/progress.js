// How far the player has come, by the stars that the server keeps.
import { el } from '../../lib/dom.js';
import { addTexts, language, t } from '../../lib/i18n.js';
import { bestOf } from '../../net/stars.js';
import { CHOICES } from './model.js';

addTexts({
  'tank.stars': { en: '{count} of 3 stars', ja: '星3つのうち{count}つ' },
  'tank.puzzle_of': { en: 'Puzzle {puzzle} of {count}', ja: '第{puzzle}問（全{count}問）' },
});

export const MOST_STARS = 3;
export const STEPS = CHOICES.puzzles.map((_, i) => i + 1);

/** @param {number} puzzle */
export const starsOn = (puzzle) => bestOf('tank', `puzzle/${puzzle}`)?.stars ?? 0;

/** The step after the highest that is solved, or else the first that was left out. None once all are solved. */
export function stepToGoOn() {
  const highest = Math.max(0, ...STEPS.filter(starsOn));
  return STEPS[highest] ?? STEPS.find((step) => !starsOn(step));
}

/** @param {number} puzzle */
export const stepName = (puzzle) => t('tank.puzzle_of', { puzzle, count: STEPS.length });

/** @param {string} date of a daily puzzle */
export const dayName = (date) =>
  new Date(date).toLocaleDateString(language, { month: 'short', day: 'numeric', timeZone: 'UTC' });

/** @type {(count: number, look: string) => HTMLElement} `look` is its class */
export const starRow = (count, look) =>
  el(
    'span',
    { class: look, role: 'img', 'aria-label': t('tank.stars', { count }) },
    ...Array.from({ length: MOST_STARS }, (_, i) => el('span', { class: i < count ? 'won' : '' })),
  );
