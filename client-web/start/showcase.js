// What each game brings to the start page: its start-card.js.
import * as driller from '../games/driller/start-card.js';
import * as srpg from '../games/srpg/start-card.js';
import * as tank from '../games/tank/start-card.js';
import { el } from '../lib/dom.js';

/** @import { Pen } from '../art/shapes.js' */
/** @import { Starter } from './card.js' */

/**
 * @typedef {object} Showpiece
 * @property {(starter: Starter) => HTMLElement} startCard
 * @property {(state: any) => string} progress how far a round has come, in a few words
 * @property {(pen: Pen) => Promise<void>} drawMascot in a square from 0 to 1
 */

/** @type {Record<string, Showpiece>} */
export const SHOWCASE = { tank, driller, srpg };

const MASCOT_PIXELS = 144;

/** @param {string} game */
export function mascot(game) {
  const canvas = el('canvas', { class: 'mascot', 'aria-hidden': 'true' });
  canvas.width = canvas.height = MASCOT_PIXELS;
  const pen = /** @type {Pen} */ (canvas.getContext('2d'));
  pen.scale(MASCOT_PIXELS, MASCOT_PIXELS);
  // The page works without it.
  SHOWCASE[game].drawMascot(pen).catch(() => {});
  return canvas;
}
