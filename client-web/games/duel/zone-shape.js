// Where a zone lies. On a map of one's own it may be any cells at all.

/** @import { Cell, Side } from '../srpg/model.js' */

const SIGN_GAP = 1.8;

/** @type {(a: Cell, b: Cell) => number} */
const gap = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(zone: Cell[], measure: (...values: number[]) => number) => Cell} */
const byAxis = (zone, measure) => [
  measure(...zone.map(([row]) => row)),
  measure(...zone.map(([, col]) => col)),
];

/** @param {Cell[]} zone */
const meanOf = (zone) => byAxis(zone, (...values) => values.reduce((a, b) => a + b) / values.length);

/** @param {Cell[]} zone */
export const cornersOf = (zone) => [byAxis(zone, Math.min), byAxis(zone, Math.max)];

/** @param {Cell[]} zone */
export function isRectangle(zone) {
  const [[top, left], [bottom, right]] = cornersOf(zone);
  return zone.length === (bottom - top + 1) * (right - left + 1);
}

/**
 * Whether all the cells that a point between cells touches are in the zone.
 * @type {(zone: Cell[], point: Cell) => boolean}
 */
const covers = (zone, [row, col]) =>
  zone.filter(([r, c]) => Math.abs(r - row) < 1 && Math.abs(c - col) < 1).length ===
  (Number.isInteger(row) ? 1 : 2) * (Number.isInteger(col) ? 1 : 2);

/**
 * Its middle, or the cell nearest to that if it is not on the zone.
 * @param {Cell[]} zone
 */
function heartOf(zone) {
  const mean = meanOf(zone);
  return covers(zone, mean)
    ? mean
    : zone.reduce((best, cell) => (gap(cell, mean) < gap(best, mean) ? cell : best));
}

/**
 * Where a cloud over the zone has its signs: at its heart first, and then beside that, or all over an odd shape.
 * @param {Cell[]} zone
 */
export function markedSpots(zone) {
  const [row, col] = heartOf(zone);
  /** @type {Cell[]} */
  const [heart, ...beside] = [0, -SIGN_GAP, SIGN_GAP].map((step) => [row, col + step]);
  if (isRectangle(zone)) return [heart, ...beside.filter((spot) => covers(zone, spot))];
  const spots = [heart];
  for (const cell of zone) if (spots.every((spot) => gap(spot, cell) > SIGN_GAP)) spots.push(cell);
  return spots;
}

/**
 * Red's player has the board turned half round if that brings red to the bottom. Blue's has it as it was made.
 * @type {(zones: Record<Side, Cell[]>, seats: string[]) => boolean}
 */
export function isTurned({ blue, red }, seats) {
  if (seats.join() !== 'red') return false;
  const [[blueRow, blueCol], [redRow, redCol]] = [meanOf(blue), meanOf(red)];
  return blueRow - redRow > Math.abs(blueCol - redCol) / 2;
}
