// Chunky shapes with ink outlines. Lengths are in cells: the caller scales the canvas.
import { TURN } from './motion.js';
import { INK } from './palette.js';

/** @import { Point } from './motion.js' */
/** @typedef {CanvasRenderingContext2D} Pen */

export const OUTLINE = 0.026;

/** @type {(x: number, y: number, radiusX: number, radiusY: number) => Path2D} */
export function oval(x, y, radiusX, radiusY) {
  const path = new Path2D();
  path.ellipse(x, y, Math.max(0, radiusX), Math.max(0, radiusY), 0, 0, TURN);
  path.closePath();
  return path;
}

/** @type {(x: number, y: number, radius: number) => Path2D} */
export const disc = (x, y, radius) => oval(x, y, radius, radius);

/** @type {(x: number, y: number, width: number, height: number, corner?: number) => Path2D} */
export function box(x, y, width, height, corner = 0) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, corner);
  return path;
}

/**
 * An open line through x, y, x, y, …
 * @param {...number} coordinates
 */
export function polyline(...coordinates) {
  const path = new Path2D();
  for (let i = 0; i < coordinates.length; i += 2) path.lineTo(coordinates[i], coordinates[i + 1]);
  return path;
}

/** @param {...number} coordinates */
export function polygon(...coordinates) {
  const path = polyline(...coordinates);
  path.closePath();
  return path;
}

/** @type {(from: Point, to: Point) => Path2D} */
export const segment = (from, to) => polyline(from.x, from.y, to.x, to.y);

/** @type {(tips: number, outer: number, inner: number) => Path2D} */
export function star(tips, outer, inner) {
  const corners = Array.from({ length: tips * 2 }, (_, i) => {
    const [angle, radius] = [(i * TURN) / (tips * 2), i % 2 ? inner : outer];
    return [Math.sin(angle) * radius, -Math.cos(angle) * radius];
  });
  return polygon(...corners.flat());
}

/** @param {Path2D[]} paths */
export function union(paths) {
  const all = new Path2D();
  for (const path of paths) all.addPath(path);
  return all;
}

/** @type {(pen: Pen, path: Path2D, colour: string) => void} */
export function fill(pen, path, colour) {
  pen.fillStyle = colour;
  pen.fill(path);
}

/** @type {(pen: Pen, path: Path2D, colour: string, width: number, dashes?: number[]) => void} */
export function stroke(pen, path, colour, width, dashes = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = pen.lineCap = 'round';
  pen.setLineDash(dashes);
  pen.stroke(path);
}

/**
 * Fills a shape and inks around it. Overlapping parts get one outline, as the ink goes on first.
 * @type {(pen: Pen, path: Path2D, colour: string, outline?: number) => void}
 */
export function inked(pen, path, colour, outline = OUTLINE) {
  stroke(pen, path, INK, outline * 2);
  fill(pen, path, colour);
}

/** @type {(pen: Pen, path: Path2D, colour: string, width: number, dashes?: number[]) => void} */
export function inkedLine(pen, path, colour, width, dashes) {
  stroke(pen, path, INK, width + OUTLINE * 1.7, dashes);
  stroke(pen, path, colour, width, dashes);
}

/**
 * Draws with the origin moved, and then puts the pen back as it was.
 * @param {Pen} pen
 * @param {Point & { scale?: number, angle?: number, alpha?: number }} where
 * @param {() => void} draw
 */
export function placed(pen, { x, y, scale = 1, angle = 0, alpha = 1 }, draw) {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(scale, scale);
  pen.globalAlpha *= alpha;
  draw();
  pen.restore();
}

/** @type {(pen: Pen, path: Path2D, draw: () => void) => void} */
export function within(pen, path, draw) {
  pen.save();
  pen.clip(path);
  draw();
  pen.restore();
}

/**
 * A solid with the given ground plan, seen from above and a little in front. It can turn to any angle,
 * since its walls are the plan stacked up the screen.
 * @param {Pen} pen
 * @param {Path2D} plan
 * @param {{ angle?: number, base: number, height: number, wall: string, top: string }} solid
 * @param {() => void} [decorate] draws on the top face, in the plan's coordinates
 */
export function block(pen, plan, { angle = 0, base, height, wall, top }, decorate) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const layers = Math.ceil(height / 0.018);
  const walls = new Path2D();
  for (let layer = 0; layer <= layers; layer++) {
    walls.addPath(plan, { a: cos, b: sin, c: -sin, d: cos, e: 0, f: -base - (height * layer) / layers });
  }
  inked(pen, walls, wall);
  placed(pen, { x: 0, y: -base - height, angle }, () => {
    fill(pen, plan, top);
    if (decorate) within(pen, plan, decorate);
  });
}
