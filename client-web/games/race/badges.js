// The small signs by which the page shows a racer.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { icon } from '../../ui/icons.js';
import { numberOf } from './art/outfits.js';

/** @param {string} seat */
export const badge = (seat) => el('i', { class: 'race-badge', 'data-racer': seat }, numberOf(seat));

/**
 * The races that somebody has won this evening.
 * @param {number} count
 */
export const trophies = (count) =>
  el(
    'span',
    { class: `race-wins ${count ? '' : 'none'}`, role: 'img', 'aria-label': t('race.wins', { count }) },
    icon('trophy'),
    String(count),
  );
