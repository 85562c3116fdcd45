// What tells the racers apart: each seat has a colour, a number, and a helmet of its own shape.
import { BLOSSOM, BLUE, FLAME, GOLD, INK, LEAF, VIOLET, WHITE } from '../../../art/palette.js';
import { disc, fill, inked, inkedLine, oval, placed, polygon, polyline, union } from '../../../art/shapes.js';
import { drawBrimAndLamp, HAT, LINE } from '../../driller/art/miner.js';

/** @import { Ramp } from '../../../art/palette.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Outfit } from '../../driller/art/miner.js' */

const CREST = polygon(-0.2, -0.36, -0.25, -0.62, -0.1, -0.52, 0, -0.74, 0.1, -0.52, 0.25, -0.62, 0.2, -0.36);
const HORNS = new Path2D('M-.24-.26Q-.56-.3-.45-.68Q-.38-.44-.16-.42ZM.24-.26Q.56-.3.45-.68Q.38-.44.16-.42Z');

/** @type {(paint: Ramp, drawOrnament: (pen: Pen) => void) => Outfit & { paint: Ramp }} */
const outfit = (paint, drawOrnament) => ({
  paint,
  dungarees: paint.main,
  drawHat(pen, turn) {
    drawOrnament(pen);
    inked(pen, HAT, paint.main, LINE);
    fill(pen, oval(-0.15, -0.35, 0.05, 0.035), paint.pale);
    drawBrimAndLamp(pen, turn, paint.dark);
  },
});

/** @type {Record<string, ReturnType<typeof outfit>>} course.css has the same colours. */
export const OUTFITS = {
  p1: outfit(FLAME, (pen) => inked(pen, CREST, FLAME.dark, LINE)),
  p2: outfit(BLUE, (pen) => inked(pen, HORNS, WHITE, LINE)),
  p3: outfit(LEAF, (pen) => {
    inkedLine(pen, polyline(0, -0.4, 0, -0.62), WHITE, 0.03);
    inked(pen, union([oval(-0.17, -0.63, 0.16, 0.05), oval(0.17, -0.63, 0.16, 0.05)]), GOLD.main, 0.026);
    fill(pen, disc(0, -0.63, 0.04), INK);
  }),
  p4: outfit(VIOLET, (pen) => {
    for (const side of [-1, 1]) {
      placed(pen, { x: side * 0.17, y: -0.55, angle: side * 0.28 }, () => {
        inked(pen, oval(0, 0, 0.085, 0.2), VIOLET.light, LINE);
        fill(pen, oval(0, 0, 0.035, 0.13), BLOSSOM.light);
      });
    }
  }),
};

export const SEATS = Object.keys(OUTFITS);

/** @param {string} seat */
export const numberOf = (seat) => String(SEATS.indexOf(seat) + 1);
