// The banner that lies over the map for a moment, such as that of a new turn.
import { el } from '../../lib/dom.js';

/** @typedef {{ side?: import('./model.js').Side, kicker: string, words: string }} Banner */

/** @param {Banner} banner */
export const banner = ({ side, kicker, words }) =>
  el(
    'div',
    { class: 'srpg-banner', 'data-side': side ?? '', 'aria-hidden': 'true' },
    el('small', {}, kicker),
    words,
  );
