// One cell of a piece, drawn from 0 to 1 so that it meets the piece's other cells without a seam.
import { BLUE, GOLD, INK, RED, SLATE, WATER, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, oval, placed, polygon, polyline } from '../../../art/shapes.js';
import { star, stroke, union, within } from '../../../art/shapes.js';
import { joinBit } from './pieces.js';

/** @import { Ramp } from '../../../art/palette.js' */
/** @import { Pen } from '../../../art/shapes.js' */

/** @type {Record<string, Ramp>} */
export const PAINTS = {
  r: { ...RED, main: '#f4614d', dark: '#b5363c' },
  g: { pale: '#d9f7c0', light: '#96e07c', main: '#52bd5f', dark: '#2c8553' },
  b: { ...BLUE, main: '#4590f5', dark: '#2a59b8' },
  y: GOLD,
  x: { pale: SLATE.pale, light: '#8d88a3', main: '#625d7a', dark: '#3f3a56' },
  o: WATER,
};

const DIAMOND = polygon(0, -0.19, 0.15, 0, 0, 0.19, -0.15, 0);
const LEAF = new Path2D('M-.16.16C-.22-.08-.04-.19.18-.18C.19.04.08.22-.16.16Z');

/** @type {Record<string, (pen: Pen, paint: Ramp) => void>} Each is drawn around the middle of the face. */
const PATTERNS = {
  r: (pen, paint) => emboss(pen, DIAMOND, paint),
  g(pen, paint) {
    emboss(pen, LEAF, paint);
    stroke(pen, polyline(-0.12, 0.12, 0.07, -0.07), paint.main, 0.035);
  },
  b(pen, paint) {
    for (const y of [-0.1, 0.1]) {
      const wave = new Path2D(`M-.75 ${y}q.125-.12 .25 0t.25 0t.25 0t.25 0t.25 0t.25 0`);
      stroke(pen, wave, paint.light, 0.065);
    }
  },
  y: (pen, paint) => emboss(pen, star(5, 0.19, 0.095), { ...paint, light: paint.pale }),
  x(pen, paint) {
    const cross = union([polyline(-0.17, -0.16, 0.17, 0.16), polyline(0.17, -0.16, -0.17, 0.16)]);
    stroke(pen, cross, INK, 0.17);
    stroke(pen, cross, SLATE.light, 0.1);
    for (const [x, y] of [-0.3, 0.3].flatMap((side) => [-0.24, 0.26].map((end) => [side, end])))
      inked(pen, disc(x, y, 0.028), paint.pale, 0.014);
  },
};

/** @type {(pen: Pen, shape: Path2D, paint: Ramp) => void} */
function emboss(pen, shape, { dark, light }) {
  placed(pen, { x: 0, y: 0.03, alpha: 0.55 }, () => {
    stroke(pen, shape, dark, 0.05);
    fill(pen, shape, dark);
  });
  stroke(pen, shape, light, 0.05);
  fill(pen, shape, light);
}

/**
 * The cell's part of its piece, shrunk by a margin on each side that is open.
 * @type {(joins: number, side: number, top: number, bottom: number, corner: number) => Path2D}
 */
function outline(joins, side, top, bottom, corner) {
  const path = new Path2D();
  // prettier-ignore
  for (const [down, across] of [[-1, -1], [-1, 1], [1, 1], [1, -1]]) {
    const [beside, over] = [joins & joinBit(0, across), joins & joinBit(down, 0)];
    const [edgeX, edgeY] = [(across + 1) / 2, (down + 1) / 2];
    const [x, y] = [edgeX - across * side, edgeY - down * (down < 0 ? top : bottom)];
    if (Boolean(beside) !== Boolean(over) || joins & joinBit(down, across)) {
      path.lineTo(beside ? edgeX : x, over ? edgeY : y);
      continue;
    }
    // An inner corner bends round the cell's own corner, and an outer one away from it.
    const ends = beside ? [[edgeX, y], [x, edgeY]] : [[x, y - down * corner], [x - across * corner, y]];
    const [from, to] = down === across ? ends : ends.reverse();
    path.lineTo(from[0], from[1]);
    path.quadraticCurveTo(x, y, to[0], to[1]);
  }
  path.closePath();
  return path;
}

/** @type {(pen: Pen, letter: string, joins: number) => void} */
export function drawBlock(pen, letter, joins) {
  const paint = PAINTS[letter];
  const face = outline(joins, 0.085, 0.115, 0.17, 0.2);
  fill(pen, outline(joins, 0, 0, 0, 0.3), INK);
  fill(pen, outline(joins, 0.04, 0.04, 0.04, 0.26), paint.dark);
  fill(pen, outline(joins, 0.04, 0.04, 0.17, 0.26), paint.light);
  fill(pen, face, paint.main);
  within(pen, face, () => placed(pen, { x: 0.5, y: 0.47 }, () => PATTERNS[letter](pen, paint)));
  if (letter !== 'x' && !(joins & (joinBit(-1, 0) | joinBit(0, -1))))
    stroke(pen, new Path2D('M.15.29Q.16.18.27.17'), paint.pale, 0.055);
}

const CRACKS = [
  polyline(0.52, 0.06, 0.44, 0.2, 0.56, 0.32, 0.48, 0.48),
  polyline(0.48, 0.48, 0.32, 0.52, 0.26, 0.68, 0.08, 0.72),
  polyline(0.48, 0.48, 0.66, 0.58, 0.78, 0.48, 0.93, 0.56),
  union([polyline(0.66, 0.58, 0.56, 0.74, 0.64, 0.92), polyline(0.44, 0.2, 0.28, 0.3, 0.08, 0.24)]),
];

/** @type {(pen: Pen, hits: number) => void} */
export function drawCracks(pen, hits) {
  const cracks = union(CRACKS.slice(0, hits));
  stroke(pen, cracks, INK, 0.1);
  stroke(pen, cracks, GOLD.light, 0.025 + hits * 0.006);
}

/** @param {Pen} pen */
export function drawCapsule(pen) {
  placed(pen, { x: 0.5, y: 0.5 }, () => {
    fill(pen, disc(0, 0, 0.49), 'rgb(159 227 245 / 0.2)');
    fill(pen, disc(0, 0, 0.41), 'rgb(159 227 245 / 0.25)');
    pen.rotate(0.3);
    const tank = box(-0.22, -0.26, 0.44, 0.62, 0.2);
    inked(pen, union([box(-0.06, -0.35, 0.12, 0.14), box(-0.13, -0.4, 0.26, 0.08, 0.04)]), RED.main, 0.03);
    inked(pen, tank, WHITE, 0.035);
    within(pen, tank, () => {
      fill(pen, box(-0.3, -0.09, 0.6, 0.3), '#22b5dd');
      fill(pen, box(0.13, -0.3, 0.2, 0.7), 'rgb(43 37 64 / 0.15)');
    });
    stroke(pen, union([oval(-0.045, 0.055, 0.065, 0.08)]), WHITE, 0.045);
    stroke(pen, new Path2D('M.065.085c.03-.05.08 0 0 .075h.06'), WHITE, 0.026);
  });
}

/** Marks a loose block for those who have asked for no jitter. @param {Pen} pen */
export function drawWarning(pen) {
  // In a corner, as the pattern must still show.
  placed(pen, { x: 0.76, y: 0.76 }, () => {
    inked(pen, polygon(0, -0.19, 0.19, 0.15, -0.19, 0.15), WHITE, 0.03);
    stroke(pen, union([polyline(0, -0.06, 0, 0.02), polyline(0, 0.095, 0, 0.097)]), INK, 0.045);
  });
}
