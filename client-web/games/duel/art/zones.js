// Where the armies deploy: one's own zone, and the cloud over an army that is still a secret.
import { dice, mix } from '../../../art/motion.js';
import { INK, SLATE, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, placed, polyline, stroke, union } from '../../../art/shapes.js';
import { letter } from '../../srpg/art/lettering.js';
import { outlineOf } from '../../srpg/art/regions.js';
import { centreOf, sameCell } from '../../srpg/model.js';
import { markedSpots } from '../zone-shape.js';
import { COLOURS } from './flags.js';

/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Side } from '../../srpg/model.js' */

/** @type {(pen: Pen, zone: Cell[], side: Side, units: { at: Cell }[]) => void} */
export function drawZone(pen, zone, side, units) {
  const outline = outlineOf(zone, 0.02, 0.2);
  const vacant = zone.filter((cell) => !units.some(({ at }) => sameCell(at, cell)));
  const tiles = vacant.map(([row, col]) => box(col + 0.06, row + 0.06, 0.88, 0.88, 0.16));
  fill(pen, union(tiles), `${COLOURS[side].pale}59`);
  stroke(pen, outline, COLOURS[side].dark, 0.13);
  stroke(pen, outline, WHITE, 0.055);
}

/**
 * Cells that the chosen unit cannot stand on.
 * @type {(pen: Pen, cells: Cell[]) => void}
 */
export function drawBarred(pen, cells) {
  const cross = union([polyline(-0.2, -0.2, 0.2, 0.2), polyline(0.2, -0.2, -0.2, 0.2)]);
  for (const cell of cells) {
    placed(pen, centreOf(cell), () => {
      fill(pen, box(-0.44, -0.44, 0.88, 0.88, 0.16), `${INK}66`);
      stroke(pen, cross, WHITE, 0.09);
    });
  }
}

/**
 * How far the chosen unit could go in its first turn.
 * @type {(pen: Pen, cells: Cell[]) => void}
 */
export function drawFirstStride(pen, cells) {
  const outline = outlineOf(cells, 0.1, 0.25);
  fill(pen, outline, `${WHITE}30`);
  stroke(pen, outline, `${INK}99`, 0.13, [0.01, 0.24]);
  stroke(pen, outline, WHITE, 0.085, [0.01, 0.24]);
}

/** @type {(pen: Pen, zone: Cell[], side: Side, isReady: boolean) => void} */
export function drawCloud(pen, zone, side, isReady) {
  const centres = zone.map(centreOf);
  /** @type {(lift: number, size: number) => Path2D} */
  const puffs = (lift, size) =>
    union(centres.map(({ x, y }, i) => disc(x, y - lift, mix(0.62, 0.76, dice(i)()) * size)));
  inked(pen, puffs(0, 1), SLATE.pale, 0.035);
  fill(pen, puffs(0.07, 0.9), WHITE);
  fill(pen, outlineOf(zone, 0.3, 0.2), WHITE);
  const [heart, ...marks] = markedSpots(zone).map(centreOf);
  for (const mark of marks) letter(pen, '?', mark, 1, COLOURS[side].light);
  placed(pen, heart, () => {
    inked(pen, disc(0, 0, 0.62), isReady ? COLOURS[side].main : COLOURS[side].pale, 0.04);
    if (isReady) stroke(pen, polyline(-0.28, 0.02, -0.08, 0.24, 0.3, -0.22), WHITE, 0.14);
    else fill(pen, union([-0.28, 0, 0.28].map((x) => disc(x, 0, 0.09))), COLOURS[side].dark);
  });
}
