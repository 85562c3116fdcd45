// What is drawn over the terrain to explain it: ranges, paths, threats, targets and the goal.
import { bearing, clamp, TURN } from '../../../art/motion.js';
import { BLUE, GOLD, INK, RED, VIOLET, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, inkedLine, oval, placed } from '../../../art/shapes.js';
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
  const colours = side === 'enemy' ? RED : BLUE;
  const outline = outlineOf(cells, 0.02, 0.2);
  pen.fillStyle = 'rgb(24 24 84 / 0.13)';
  pen.fill(union([box(-RIM, -RIM, map[0].length + RIM * 2, map.length + RIM * 2, 0.42), outline]), 'evenodd');
  const tiles = cells.map(([row, col]) => box(col + 0.05, row + 0.05, 0.9, 0.9, 0.16));
  fill(pen, union(tiles), side === 'enemy' ? 'rgb(255 170 150 / 0.4)' : 'rgb(205 235 255 / 0.33)');
  stroke(pen, outline, colours.dark, 0.125);
  stroke(pen, outline, WHITE, 0.055);
}

/** @type {(pen: Pen, range: Reached[]) => void} */
export function drawPointsLeft(pen, range) {
  for (const { at, left } of range.slice(1)) letter(pen, left, centreOf(at), 0.42, WHITE);
}

/** @type {(pen: Pen, map: string[], cells: Cell[]) => void} */
export function drawThreats(pen, map, cells) {
  const outline = outlineOf(cells, 0.07, 0.16);
  const rows = map.length;
  const stripes = Array.from({ length: (rows + map[0].length) * 3 }, (_, i) =>
    polyline(i / 3, 0, i / 3 - rows, rows),
  );
  fill(pen, outline, 'rgb(240 82 62 / 0.16)');
  within(pen, outline, () => stroke(pen, union(stripes), 'rgb(214 40 57 / 0.42)', 0.06));
  stroke(pen, outline, '#c92a3a', 0.05);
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
export function drawGoal(pen, cell) {
  placed(pen, centreOf(cell), () => {
    inked(pen, oval(0, 0.2, 0.44, 0.24), GOLD.light);
    stroke(pen, oval(0, 0.2, 0.32, 0.15), GOLD.dark, 0.035, [0.07, 0.08]);
    inkedLine(pen, polyline(0.22, 0.2, 0.22, -0.85), WHITE, 0.04);
    inked(pen, polygon(0.25, -0.85, 0.78, -0.85, 0.66, -0.66, 0.78, -0.47, 0.25, -0.47), GOLD.main);
    placed(pen, { x: 0.45, y: -0.65 }, () => fill(pen, star(5, 0.13, 0.06), INK));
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

/**
 * Small arrows at the edge of the view, towards the units that are beyond it.
 * @type {(pen: Pen, view: Area, units: Iterable<Point & { side: Side }>) => void}
 */
export function drawOutOfSight(pen, { left, top, width, height }, units) {
  for (const unit of units) {
    const [x, y] = [clamp(unit.x, left, left + width), clamp(unit.y, top, top + height)];
    if (x === unit.x && y === unit.y) continue;
    const spot = { x: clamp(x, left + 0.3, left + width - 0.3), y: clamp(y, top + 0.3, top + height - 0.3) };
    placed(pen, { ...spot, angle: bearing(spot, unit) }, () => {
      const enemy = unit.side === 'enemy';
      const pin = enemy
        ? polygon(0.2, 0, -0.17, 0.17, -0.08, 0, -0.17, -0.17)
        : union([polygon(0, -0.12, 0.2, 0, 0, 0.12), disc(-0.04, 0, 0.13)]);
      stroke(pen, pin, WHITE, 0.13);
      inked(pen, pin, (enemy ? RED : BLUE).main);
    });
  }
}
