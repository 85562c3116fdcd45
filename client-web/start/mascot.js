// A game's small picture.
import { CARDS } from '../games/index.js';
import { el } from '../lib/dom.js';

/** @import { Pen } from '../art/shapes.js' */

const PIXELS = 144;

/** @param {string} game */
export function mascot(game) {
  const canvas = el('canvas', { class: 'mascot', 'aria-hidden': 'true' });
  canvas.width = canvas.height = PIXELS;
  const pen = /** @type {Pen} */ (canvas.getContext('2d'));
  pen.scale(PIXELS, PIXELS);
  CARDS[game].drawMascot(pen);
  return canvas;
}
