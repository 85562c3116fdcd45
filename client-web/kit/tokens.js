// Each seat's colour, and the round tokens that stand for seats and for a game with no mascot.
import { BLOSSOM, BLUE, FLAME, GOLD, INK, LEAF, RED, VIOLET, WATER } from '../art/palette.js';
import { disc, fill, inked } from '../art/shapes.js';
import { el } from '../lib/dom.js';
import { tableOf } from './table.js';

/** @import { Ramp } from '../art/palette.js' */
/** @import { Pen } from '../art/shapes.js' */

/** @type {Record<string, Ramp>} */
const COLOURS = {
  blue: BLUE,
  red: RED,
  yellow: GOLD,
  green: LEAF,
  violet: VIOLET,
  orange: FLAME,
  cyan: WATER,
  pink: BLOSSOM,
};
const PIXELS = 96;

/**
 * A seat that is named for a colour has it, and the others get what is left, in order.
 * @type {(game: string, seat: string) => Ramp}
 */
export function seatColour(game, seat) {
  const { seats } = tableOf(game);
  const names = Object.keys(COLOURS);
  const spare = names.filter((name) => !seats.includes(name));
  const place = seats.filter((each) => !names.includes(each)).indexOf(seat);
  return COLOURS[names.includes(seat) ? seat : spare[place]] ?? GOLD;
}

/** @type {(pen: Pen, x: number, y: number, radius: number, colour: Ramp) => void} */
function drawToken(pen, x, y, radius, colour) {
  inked(pen, disc(x, y, radius), colour.main, 0.045);
  fill(pen, disc(x, y, radius * 0.64), colour.light);
}

/** @type {(game: string, seat: string) => HTMLElement} */
export function seatToken(game, seat) {
  const canvas = el('canvas', { 'aria-hidden': 'true', width: `${PIXELS}`, height: `${PIXELS}` });
  const pen = /** @type {Pen} */ (canvas.getContext('2d'));
  pen.scale(PIXELS, PIXELS);
  drawToken(pen, 0.5, 0.5, 0.33, seatColour(game, seat));
  return canvas;
}

/** @type {(pen: Pen, game: string) => void} */
export function drawInitial(pen, game) {
  const { seats } = tableOf(game);
  if (seats[1]) drawToken(pen, 0.63, 0.38, 0.27, seatColour(game, seats[1]));
  drawToken(pen, 0.41, 0.58, 0.31, seatColour(game, seats[0]));
  pen.scale(0.01, 0.01);
  Object.assign(pen, { font: '900 32px sans-serif', textAlign: 'center', fillStyle: INK });
  pen.fillText(game[0].toUpperCase(), 41, 70);
}
