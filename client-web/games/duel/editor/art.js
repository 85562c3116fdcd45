// A zone with nobody in it yet.
import { WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, placed, polygon, union } from '../../../art/shapes.js';
import { Stage } from '../../../art/stage.js';
import { centreOf } from '../../srpg/model.js';
import { COLOURS } from '../art/flags.js';
import { drawZone } from '../art/zones.js';

/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Side } from '../../srpg/model.js' */

/** @type {(side: Side, centre: { x: number, y: number }) => Path2D} */
const emblem = (side, { x, y }) =>
  side === 'blue' ? disc(x, y, 0.15) : polygon(x, y - 0.18, x + 0.17, y + 0.13, x - 0.17, y + 0.13);

/** @type {(pen: Pen, zone: Cell[], side: Side) => void} */
export function drawEmptyZone(pen, zone, side) {
  drawZone(pen, zone, side, []);
  fill(
    pen,
    union(zone.map(([row, col]) => box(col + 0.06, row + 0.06, 0.88, 0.88, 0.16))),
    `${COLOURS[side].main}30`,
  );
  inked(pen, union(zone.map((cell) => emblem(side, centreOf(cell)))), COLOURS[side].main, 0.02);
}

/** @param {Side} side */
export const zonePicture = (side) =>
  new Stage((pen, { width }) =>
    placed(pen, { x: 0, y: 0, scale: width }, () => {
      inked(pen, box(0.04, 0.04, 0.92, 0.92, 0.2), COLOURS[side].main, 0.035);
      fill(pen, emblem(side, { x: 0.5, y: 0.5 }), WHITE);
    }),
  ).canvas;
