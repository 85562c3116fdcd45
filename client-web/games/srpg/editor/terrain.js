// Changes to a map's terrain, and ways to keep cells on it. A change gives a new map.
import { onMap, sameCell } from '../model.js';

/** @import { Cell } from '../model.js' */
/** @typedef {{ rows: number, cols: number }} Size */

export const TERRAINS = [0, 1, 2, 3, 4, 5];
const GRASS = '1';
/** No kind has more, and the art could not draw them. */
const LONGEST_SIDE = 64;

/** @type {(map: string[]) => Size} */
export const sizeOf = (map) => ({ rows: map.length, cols: map[0].length });

/** @type {(map: string[]) => Cell[]} */
export const cellsOf = (map) =>
  map.flatMap((digits, row) => [...digits].map((_, col) => /** @type {Cell} */ ([row, col])));

/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const among = (cells, cell) => cells.some((each) => sameCell(each, cell));

/**
 * Each once, by row and then column.
 * @type {(cells: Cell[]) => Cell[]}
 */
export const inOrder = (cells) =>
  [...new Map(cells.map((cell) => [String(cell), cell])).values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);

/** @type {(map: any) => map is string[]} */
export function isMap(map) {
  if (!Array.isArray(map) || !map[0]?.length || Math.max(map.length, map[0].length) > LONGEST_SIDE)
    return false;
  const row = new RegExp(`^[${TERRAINS.join('')}]{${map[0].length}}$`);
  return map.every((digits) => typeof digits === 'string' && row.test(digits));
}

/** @type {(map: string[], cell: any) => cell is Cell} */
export const isCellOf = (map, cell) =>
  Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger) && onMap(map, [cell[0], cell[1]]);

/** @type {(map: string[], cells: Cell[], digit: number) => string[]} */
export function painted(map, cells, digit) {
  const rows = [...map];
  for (const [row, col] of cells) rows[row] = rows[row].slice(0, col) + digit + rows[row].slice(col + 1);
  return rows;
}

/** @param {string[]} map */
export const emptied = (map) => map.map((row) => GRASS.repeat(row.length));

/**
 * The cells of one terrain that join up with that cell, side by side.
 * @type {(map: string[], start: Cell) => Cell[]}
 */
export function regionAt(map, start) {
  const digit = map[start[0]][start[1]];
  const found = new Map([[String(start), start]]);
  for (const [row, col] of found.values()) {
    for (const way of [-1, 1]) {
      if (map[row + way]?.[col] === digit) found.set(`${row + way},${col}`, [row + way, col]);
      if (map[row][col + way] === digit) found.set(`${row},${col + way}`, [row, col + way]);
    }
  }
  return [...found.values()];
}

/**
 * What is new is grass.
 * @type {(map: string[], size: Size, corner?: Cell) => string[]} `corner` is where the old first cell goes
 */
export const resized = (map, { rows, cols }, [top, left] = [0, 0]) =>
  [...Array(rows).keys()].map((row) =>
    Array.from({ length: cols }, (_, col) => map[row - top]?.[col - left] ?? GRASS).join(''),
  );

/**
 * There is none on a map that is full.
 * @type {(map: string[], cell: Cell, taken?: Cell[]) => Cell | undefined}
 */
export function nearestFree(map, cell, taken = []) {
  if (onMap(map, cell) && !among(taken, cell)) return cell;
  /** @param {Cell} other */
  const steps = ([row, col]) => Math.abs(row - cell[0]) + Math.abs(col - cell[1]);
  return cellsOf(map)
    .sort((a, b) => steps(a) - steps(b))
    .find((other) => !among(taken, other));
}

/**
 * What lies off the map moves to the nearest free cell. The rest stays as it is.
 * @template {{ at: Cell }} T
 * @param {string[]} map
 * @param {T[]} things
 * @returns {T[]}
 */
export function broughtOnto(map, things) {
  const taken = things.map(({ at }) => at).filter((at) => onMap(map, at));
  return things.flatMap((thing) => {
    if (onMap(map, thing.at)) return thing;
    const at = nearestFree(map, thing.at, taken);
    if (at) taken.push(at);
    return at ? { ...thing, at } : [];
  });
}
