// Changes to an arena of one's own. While it is symmetric, each is made on the other half too.
import { onMap, opponentOf } from '../../srpg/model.js';
import { among, broughtOnto, cellsOf, inOrder, resized, sizeOf } from '../../srpg/editor/terrain.js';

/** @import { Cell, Side } from '../../srpg/model.js' */
/** @import { Size } from '../../srpg/editor/terrain.js' */
/** @typedef {{ map: string[], zones: Record<Side, Cell[]>, flags: Cell[], symmetric?: boolean }} Arena */

/** Of a zone that nobody has painted yet. */
const ZONE = { rows: 2, cols: 5 };

/** @type {(map: string[], cells: Cell[]) => Cell[]} */
const turned = (map, cells) => cells.map(([row, col]) => [map.length - 1 - row, map[0].length - 1 - col]);

/** @type {(cells: Cell[], gone: Cell[]) => Cell[]} */
const without = (cells, gone) => cells.filter((cell) => !among(gone, cell));

/** @type {(cells: Cell[], by: number[]) => Cell[]} */
const shifted = (cells, [down, right]) => cells.map(([row, col]) => [row + down, col + right]);

/** @type {(arena: Arena, cells: Cell[]) => Cell[]} */
export const spread = ({ map, symmetric }, cells) => (symmetric ? [...cells, ...turned(map, cells)] : cells);

/** @param {Arena} arena */
export function isSymmetric({ map, zones, flags }) {
  /** @type {(a: Cell[], b: Cell[]) => boolean} */
  const mirrors = (a, b) => String(inOrder(turned(map, a))) === String(inOrder(b));
  const digits = map.join('');
  return digits === [...digits].reverse().join('') && mirrors(zones.blue, zones.red) && mirrors(flags, flags);
}

/**
 * The lower half stays, with blue's zone, and the upper half becomes its like.
 * @type {(arena: Arena) => Arena}
 */
export function mirrored({ map, zones, flags }) {
  const { rows, cols } = sizeOf(map);
  /** @param {Cell} cell */
  const isKept = ([row, col]) => (row * cols + col) * 2 >= rows * cols - 1;
  const kept = flags.some(isKept) ? flags.filter(isKept) : flags;
  const blue = zones.blue.length ? zones.blue : turned(map, zones.red);
  const own = without(blue, turned(map, blue));
  return {
    map: map.map((digits, row) =>
      [...digits]
        .map((digit, col) => (isKept([row, col]) ? digit : map[rows - 1 - row][cols - 1 - col]))
        .join(''),
    ),
    zones: { blue: own, red: inOrder(turned(map, own)) },
    flags: inOrder([...kept, ...turned(map, kept)]),
    symmetric: true,
  };
}

/**
 * A cell belongs to one zone at most.
 * @type {(arena: Arena, side: Side, cells: Cell[], isAdded: boolean) => Arena['zones']}
 */
export function zoned({ map, zones, symmetric }, side, cells, isAdded) {
  const other = opponentOf(side);
  const twins = symmetric ? turned(map, cells) : [];
  const gone = [...cells, ...twins];
  const added = isAdded ? without(cells, twins) : [];
  return {
    ...zones,
    [side]: inOrder([...without(zones[side], gone), ...added]),
    [other]: inOrder([...without(zones[other], gone), ...(symmetric ? turned(map, added) : [])]),
  };
}

/** @type {(arena: Arena, gone: Cell[], added: Cell[]) => Cell[]} */
export const flagged = (arena, gone, added) =>
  inOrder([...without(arena.flags, spread(arena, gone)), ...spread(arena, added)]);

/**
 * A zone that reaches over the edge moves in as a whole, and loses what still does not fit.
 * @type {(map: string[], zone: Cell[]) => Cell[]}
 */
function zoneOnto(map, zone) {
  const inwards = [map.length, map[0].length].map((length, axis) => {
    const places = zone.map((cell) => cell[axis]);
    return Math.max(0, -Math.min(0, ...places)) || Math.min(0, length - 1 - Math.max(0, ...places));
  });
  return shifted(zone, inwards).filter((cell) => onMap(map, cell));
}

/** @type {(arena: Arena) => Arena} */
function gathered({ map, zones, flags }) {
  const posts = broughtOnto(
    map,
    flags.map((at) => ({ at })),
  );
  return {
    map,
    zones: { blue: zoneOnto(map, zones.blue), red: zoneOnto(map, zones.red) },
    flags: inOrder(posts.map(({ at }) => at)),
  };
}

/**
 * A symmetric arena grows and shrinks about its middle.
 * @type {(arena: Arena, size: Size) => Arena}
 */
export function withSize(arena, size) {
  const { map, zones, flags, symmetric } = arena;
  if (!symmetric) return gathered({ ...arena, map: resized(map, size) });
  /** @type {Cell} */
  const corner = [Math.ceil((size.rows - map.length) / 2), Math.ceil((size.cols - map[0].length) / 2)];
  const moved = { blue: shifted(zones.blue, corner), red: shifted(zones.red, corner) };
  return mirrored(gathered({ map: resized(map, size, corner), zones: moved, flags: shifted(flags, corner) }));
}

/**
 * Zones at the bottom and at the top, and flags between them.
 * @type {(map: string[]) => Pick<Arena, 'zones' | 'flags'>}
 */
function firstLayout(map) {
  const { rows, cols } = sizeOf(map);
  const [row, col] = [Math.floor(rows / 2), Math.floor(cols / 2)];
  const depth = Math.min(ZONE.rows, row);
  const blue = cellsOf(map).filter(
    (cell) => cell[0] >= rows - depth && Math.abs(cell[1] - col) * 2 < ZONE.cols,
  );
  /** @type {Cell[]} */
  const flags = [[row, Math.floor(cols / 5)]];
  if (rows % 2 && cols % 2) flags.push([row, col]);
  return {
    zones: { blue, red: inOrder(turned(map, blue)) },
    flags: inOrder([...flags, ...turned(map, flags)]),
  };
}

/**
 * It counts as symmetric only if it is so already: no terrain changes here.
 * @type {(arena: Partial<Arena> & { map: string[] }) => Arena}
 */
export function furnished({ map, zones, flags, symmetric = true }) {
  const arena = gathered({ map, ...(zones && flags ? { zones, flags } : firstLayout(map)) });
  return { ...arena, symmetric: symmetric && isSymmetric(arena) };
}
