// What is drawn over the terrain to explain it: ranges, paths, threats, targets and the goal.
import { bearing, clamp, distance, TURN } from '../../../art/motion.js';
import { BLUE, GOLD, INK, RED, VIOLET, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, inkedLine, placed } from '../../../art/shapes.js';
import { polygon, polyline, star, stroke, union, within } from '../../../art/shapes.js';
import { centreOf } from '../model.js';
import { letter } from './lettering.js';
import { outlineOf } from './regions.js';
import { RIM } from './terrain.js';

/** @import { Area } from '../../../art/diorama.js' */
/** @import { Point } from '../../../art/motion.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Reached, Side } from '../model.js' */

/**
 * The range is lit and the rest is shaded, so that it stands out on every terrain.
 * @type {(pen: Pen, map: string[], cells: Cell[], side: Side) => void}
 */
export function drawRange(pen, map, cells, side) {
  const colours = side === 'red' ? RED : BLUE;
  const outline = outlineOf(cells, 0.02, 0.2);
  pen.fillStyle = 'rgb(24 24 84 / 0.13)';
  pen.fill(union([box(-RIM, -RIM, map[0].length + RIM * 2, map.length + RIM * 2, 0.42), outline]), 'evenodd');
  const tiles = cells.map(([row, col]) => box(col + 0.05, row + 0.05, 0.9, 0.9, 0.16));
  fill(pen, union(tiles), side === 'red' ? 'rgb(255 214 200 / 0.45)' : 'rgb(205 235 255 / 0.33)');
  // On a map that is zoomed far out, the line keeps a width that can be seen.
  const width = Math.max(0.13, (4 * devicePixelRatio) / pen.getTransform().a);
  stroke(pen, outline, colours.dark, width);
  stroke(pen, outline, WHITE, width * 0.44);
}

/** @type {(pen: Pen, range: Reached[]) => void} */
export function drawPointsLeft(pen, range) {
  for (const { at, left } of range.slice(1)) letter(pen, left, centreOf(at), 0.42, WHITE);
}

/** Dark enough to show on grass to an eye that cannot tell red from green. The stripes lean apart, too. */
const THREATS = {
  blue: { tint: 'rgb(61 134 242 / 0.1)', stripe: 'rgb(15 45 140 / 0.5)', edge: '#173c94', lean: -1 },
  red: { tint: 'rgb(240 82 62 / 0.1)', stripe: 'rgb(120 10 35 / 0.5)', edge: '#8f1428', lean: 1 },
};

/** @type {(pen: Pen, map: string[], cells: Cell[], side: Side) => void} */
export function drawThreats(pen, map, cells, side) {
  const { tint, stripe, edge, lean } = THREATS[side];
  const outline = outlineOf(cells, 0.07, 0.16);
  const rows = map.length;
  const [from, to] = lean > 0 ? [0, rows] : [rows, 0];
  const stripes = Array.from({ length: (rows + map[0].length) * 3 }, (_, i) =>
    polyline(i / 3, from, i / 3 - rows, to),
  );
  fill(pen, outline, tint);
  within(pen, outline, () => stroke(pen, union(stripes), stripe, 0.04));
  stroke(pen, outline, edge, 0.06);
}

/** @type {(pen: Pen, path: Cell[]) => void} */
export function drawPath(pen, path) {
  if (path.length < 2) return;
  const points = path.map(centreOf);
  const [before, end] = points.slice(-2);
  const line = new Path2D();
  line.moveTo(points[0].x, points[0].y);
  points.slice(1, -1).forEach(({ x, y }, i) => line.arcTo(x, y, points[i + 2].x, points[i + 2].y, 0.3));
  line.lineTo(end.x, end.y);
  const head = polygon(-0.12, -0.23, 0.2, 0, -0.12, 0.23);
  const tip = { ...end, angle: bearing(before, end) };
  placed(pen, tip, () => inked(pen, head, GOLD.main));
  inkedLine(pen, line, GOLD.main, 0.16);
  placed(pen, tip, () => fill(pen, head, GOLD.main));
}

/**
 * A tag over a cell, or under one in the top row.
 * @type {(pen: Pen, cell: Cell, words: string) => void}
 */
export function drawTag(pen, cell, words) {
  const { x, y } = centreOf(cell);
  const [centre, width] = [{ x, y: y + (cell[0] ? -0.68 : 0.68) }, 0.24 + words.length * 0.16];
  inked(pen, box(x - width / 2, centre.y - 0.2, width, 0.4, 0.2), INK);
  letter(pen, words, centre, 0.33, GOLD.light);
}

/** @type {(pen: Pen, cell: Cell) => void} */
export function drawSelection(pen, [row, col]) {
  inked(pen, box(col + 0.05, row + 0.05, 0.9, 0.9, 0.2), GOLD.light, 0.02);
}

/** @type {(pen: Pen, cell: Cell, chosen: boolean) => void} */
export function drawTarget(pen, cell, chosen) {
  const { x, y } = centreOf(cell);
  const spot = chosen ? { x, y: y - 0.05, scale: 1 } : { x: x + 0.33, y: y - 0.36, scale: 0.4 };
  placed(pen, spot, () => {
    if (!chosen) inked(pen, disc(0, 0, 0.5), GOLD.main, 0.06);
    const ticks = [0, 1, 2, 3].map((i) => {
      const [dx, dy] = [Math.cos((i * TURN) / 4), Math.sin((i * TURN) / 4)];
      return polyline(dx * (chosen ? 0.4 : 0.16), dy * (chosen ? 0.4 : 0.16), dx * 0.58, dy * 0.58);
    });
    if (chosen) inkedLine(pen, union([disc(0, 0, 0.5), ...ticks]), GOLD.main, 0.05);
    else stroke(pen, union([disc(0, 0, 0.27), ...ticks]), INK, 0.09);
  });
}

/** @type {(pen: Pen, cell: Cell) => void} */
export function drawGoal(pen, [row, col]) {
  inked(pen, box(col + 0.03, row + 0.03, 0.94, 0.94, 0.2), GOLD.main);
  stroke(pen, box(col + 0.12, row + 0.12, 0.76, 0.76, 0.14), WHITE, 0.05, [0.1, 0.1]);
}

/** @type {(pen: Pen, cell: Cell) => void} */
export function drawFlag(pen, cell) {
  placed(pen, centreOf(cell), () => {
    inkedLine(pen, polyline(0.42, 0.3, 0.42, -0.95), WHITE, 0.05);
    inked(pen, polygon(0.46, -0.95, 1.15, -0.95, 1, -0.7, 1.15, -0.45, 0.46, -0.45), GOLD.main);
    placed(pen, { x: 0.73, y: -0.69 }, () => fill(pen, star(5, 0.18, 0.08), INK));
  });
}

/**
 * The coach's arrow.
 * @type {(pen: Pen, cell: Cell) => void}
 */
export function drawPointer(pen, [row, col]) {
  const arrow = polygon(
    0,
    0,
    -0.27,
    -0.28,
    -0.11,
    -0.28,
    -0.11,
    -0.55,
    0.11,
    -0.55,
    0.11,
    -0.28,
    0.27,
    -0.28,
  );
  placed(pen, { x: col + 0.5, y: row ? row - 0.1 : 1, angle: row ? 0 : Math.PI }, () => {
    stroke(pen, arrow, WHITE, 0.14);
    inked(pen, arrow, VIOLET.main);
  });
}

/** In CSS pixels: the top right corner, where a pin would be hidden. */
const ZOOM_BUTTONS = { width: 36, height: 84 };
const ROUND_PIN = union([polygon(0, -0.12, 0.2, 0, 0, 0.12), disc(-0.04, 0, 0.13)]);
const PINS = {
  blue: { outline: ROUND_PIN, colour: BLUE.main },
  red: { outline: polygon(0.2, 0, -0.17, 0.17, -0.08, 0, -0.17, -0.17), colour: RED.main },
  goal: { outline: star(5, 0.24, 0.12), colour: GOLD.main },
};

/**
 * A pin at the edge of the view, if the point is beyond it.
 * @type {(pen: Pen, view: Area, point: Point, kind: keyof typeof PINS) => void}
 */
export function drawOutOfSight(pen, { left, top, width, height }, point, kind) {
  const keptIn = (/** @type {number} */ inset) => ({
    x: clamp(point.x, left + inset, left + width - inset),
    y: clamp(point.y, top + inset, top + height - inset),
  });
  if (!distance(keptIn(0), point)) return;
  const spot = keptIn(0.3);
  const cells = (/** @type {number} */ pixels) => (pixels * devicePixelRatio) / pen.getTransform().a;
  if (spot.y < top + cells(ZOOM_BUTTONS.height)) {
    spot.x = Math.min(spot.x, left + width - cells(ZOOM_BUTTONS.width) - 0.3);
  }
  placed(pen, { ...spot, angle: bearing(spot, point) }, () => {
    stroke(pen, PINS[kind].outline, WHITE, 0.13);
    inked(pen, PINS[kind].outline, PINS[kind].colour);
  });
}
