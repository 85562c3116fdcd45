// The marks that only the editor draws.
import { GOLD, INK, RED, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, inkedLine, placed, polygon, stroke, union } from '../../../art/shapes.js';
import { letter } from '../art/lettering.js';
import { centreOf } from '../model.js';

/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell } from '../model.js' */

/** In CSS pixels: on a map that is zoomed far out, the mark of a fault stays this large. */
const SMALLEST_MARK = 26;

/** @type {(pen: Pen, cell: Cell) => void} */
export function drawFault(pen, cell) {
  const scale = Math.max(1, (SMALLEST_MARK * devicePixelRatio) / pen.getTransform().a);
  placed(pen, { ...centreOf(cell), scale }, () => {
    const frame = box(-0.54, -0.54, 1.08, 1.08, 0.24);
    stroke(pen, frame, WHITE, 0.22);
    stroke(pen, frame, RED.dark, 0.12);
    inked(pen, disc(0.62, 0, 0.22), RED.main, 0.03);
    letter(pen, '!', { x: 0.62, y: 0 }, 0.34, WHITE);
  });
}

/**
 * A frame alone, since a fault may be about the terrain under the unit.
 * @type {(pen: Pen, cell: Cell) => void}
 */
export const drawChosen = (pen, [row, col]) =>
  inkedLine(pen, box(col + 0.05, row + 0.05, 0.9, 0.9, 0.2), GOLD.main, 0.09);

const STANCES = {
  wait: () => union([box(-0.08, -0.08, 0.055, 0.16), box(0.025, -0.08, 0.055, 0.16)]),
  hold: () => polygon(0, -0.11, 0.09, -0.07, 0.08, 0.04, 0, 0.115, -0.08, 0.04, -0.09, -0.07),
};

/** @type {(pen: Pen, unit: { at: Cell, stance?: string, advances_on?: number }) => void} */
export function drawStance(pen, { at, stance, advances_on: turn }) {
  if (stance !== 'wait' && stance !== 'hold') return;
  placed(pen, { x: at[1] + 0.82, y: at[0] + 0.76 }, () => {
    inked(pen, disc(0, 0, 0.17), WHITE, 0.025);
    if (turn) letter(pen, turn, { x: 0, y: 0 }, 0.26, WHITE);
    else fill(pen, STANCES[stance](), INK);
  });
}
