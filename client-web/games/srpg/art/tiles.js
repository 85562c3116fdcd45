// What stands or lies on one cell of each terrain, drawn around the cell's centre.
import { dice, mix } from '../../../art/motion.js';
import { GOLD, LEAF, SHADOW, SLATE, WATER, WHITE } from '../../../art/palette.js';
import { flowers, pine, tree, tuft } from '../../../art/scenery.js';
import { box, disc, fill, inked, oval, placed, polygon, stroke, union } from '../../../art/shapes.js';

/** @import { Pen } from '../../../art/shapes.js' */
/** @typedef {(pen: Pen, roll: () => number, variant: number) => void} Tile */

export const PAVING = { light: '#d3d1da', main: '#bfbcc9', dark: '#9591a6' };
export const WOODS = { main: '#4c9a55', dark: '#3b8350' };
export const DUNE = { light: '#fff0ad', main: '#f8dc78', dark: '#e2b552' };
export const CRAG = { light: '#ffbe73', main: '#f2994a', dark: '#c9662f', ground: '#e5a45f' };

export const VARIANTS = 8;

/** @type {Tile} */
function cobbles(pen, roll) {
  for (const [x, y] of [
    [-0.25, -0.24],
    [0.06, -0.2],
    [-0.14, -0.03],
    [0.12, 0.06],
    [-0.22, 0.17],
  ]) {
    if (roll() < 0.3) continue;
    const [left, width] = [x + roll() * 0.05, mix(0.13, 0.2, roll())];
    fill(pen, box(left, y + 0.02, width, 0.1, 0.045), '#aaa6b8');
    fill(pen, box(left, y, width, 0.1, 0.045), PAVING.light);
  }
}

/** @type {Tile} */
function meadow(pen, roll, variant) {
  const spot = () => ({ x: mix(-0.28, 0.28, roll()), y: mix(-0.22, 0.32, roll()), scale: 1.5 });
  if (variant < 6) placed(pen, spot(), () => tuft(pen));
  if (variant % 4 === 2) placed(pen, { ...spot(), scale: 1.2 }, () => flowers(pen));
}

/** @type {Tile} */
function grove(pen, roll, variant) {
  const flip = variant % 2 ? -1 : 1;
  for (const [x, y] of [
    [0.14, -0.02],
    [-0.22, 0.17],
    [0.17, 0.38],
  ]) {
    const spot = { x: x * flip + mix(-0.04, 0.04, roll()), y, scale: mix(1.15, 1.4, roll()) };
    placed(pen, spot, () => (roll() < 0.7 ? pine : tree)(pen));
  }
}

/** @type {Tile} */
function dunes(pen, roll, variant) {
  for (const y of [-0.14, 0.22]) {
    placed(pen, { x: mix(-0.16, 0.16, roll()), y }, () => {
      fill(pen, new Path2D('M-.26 .03Q-.1 -.04 0 -.13Q.12 -.02 .27 .03Q0 .08 -.26 .03'), DUNE.light);
      fill(pen, new Path2D('M0 -.13Q.12 -.02 .27 .03Q.12 .06 -.03 .055Q.06 -.03 0 -.13'), DUNE.dark);
    });
  }
  fill(pen, union([disc(-0.3, 0.04, 0.014), disc(0.3, -0.28, 0.014), disc(0.26, 0.03, 0.012)]), DUNE.dark);
  if (variant !== 3) return;
  const cactus = new Path2D('M.2 .2V-.1M.2 .08H.1V-.01M.2 .03H.3V-.05');
  stroke(pen, cactus, SLATE.dark, 0.095);
  stroke(pen, cactus, LEAF.light, 0.06);
}

/** @type {(pen: Pen, snowy: boolean) => void} */
function peak(pen, snowy) {
  fill(pen, oval(0.05, 0, 0.4, 0.09), SHADOW);
  inked(pen, polygon(-0.38, 0, -0.2, -0.33, -0.02, -0.66, 0.16, -0.4, 0.38, 0, 0.04, 0.05), CRAG.main, 0.02);
  fill(pen, polygon(-0.38, 0, -0.2, -0.33, -0.02, -0.66, -0.1, -0.3, -0.22, 0.02), CRAG.light);
  fill(pen, polygon(-0.02, -0.66, 0.16, -0.4, 0.38, 0, 0.04, 0.05, 0.1, -0.17, 0.01, -0.34), CRAG.dark);
  if (!snowy) return;
  fill(pen, polygon(-0.02, -0.66, 0.13, -0.44, 0.05, -0.47, -0.02, -0.39, -0.08, -0.47, -0.15, -0.43), WHITE);
}

/** @type {Tile} */
function peaks(pen, roll, variant) {
  const flip = variant % 2 ? -1 : 1;
  placed(pen, { x: -0.07 * flip, y: 0.26, scale: mix(1, 1.2, roll()) }, () => peak(pen, variant % 3 > 0));
  placed(pen, { x: 0.24 * flip, y: 0.39, scale: mix(0.5, 0.62, roll()) }, () => peak(pen, false));
}

/** @type {Tile} */
function ripples(pen, roll, variant) {
  const wave = new Path2D('M-.14 0q.07 .07 .14 0q.07 .07 .14 0');
  placed(pen, { x: mix(-0.16, 0.16, roll()), y: mix(-0.16, 0.2, roll()) }, () => {
    if (variant !== 5) return stroke(pen, wave, variant % 2 ? WATER.light : WATER.pale, 0.03);
    inked(pen, oval(0, 0, 0.11, 0.07), LEAF.light, 0.012);
    fill(pen, disc(0.02, -0.02, 0.04), WHITE);
    fill(pen, disc(0.02, -0.02, 0.016), GOLD.dark);
  });
}

const TILES = [cobbles, meadow, grove, dunes, peaks, ripples];

/** @type {(pen: Pen, digit: number, variant: number) => void} */
export const drawTile = (pen, digit, variant) => TILES[digit]?.(pen, dice(digit, variant), variant);
