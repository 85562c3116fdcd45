// What the editor makes: the options of a room that is not there yet. A change gives a new draft.
import { choicesOf } from '../../play/choices.js';
import { onMap, withUnitAt } from './model.js';

/** @import { Cell, State } from './model.js' */
/** @typedef {{ map: string[], start: Cell, speed: number }} Draft */

const GRASS = '1';

/** @returns {{ map: { most_rows: number, most_cols: number }, most_speed: number }} */
export const limits = () => choicesOf('srpg');

/** @type {(state: State) => Draft} */
export const draftOf = ({ map, units: [{ at, speed }] }) => ({ map, start: at, speed });

/** @type {(state: State, draft: Draft) => State} */
export const stateWith = (state, { map, start }) => ({ ...withUnitAt(state, state.units[0].id, start), map });

/** @type {(a: Draft, b: Draft) => boolean} */
export const sameDraft = (a, b) => String([a.map, a.start, a.speed]) === String([b.map, b.start, b.speed]);

/** @type {(draft: Draft, cells: Cell[], digit: number) => Draft} */
export function painted(draft, cells, digit) {
  const map = [...draft.map];
  for (const [row, col] of cells) map[row] = map[row].slice(0, col) + digit + map[row].slice(col + 1);
  return { ...draft, map };
}

/**
 * A start that the new map lacks moves to the nearest cell.
 * @type {(draft: Draft, map: string[]) => Draft}
 */
export function withMap({ start: [row, col], speed }, map) {
  return { map, start: [Math.min(row, map.length - 1), Math.min(col, map[0].length - 1)], speed };
}

/** @type {(draft: Draft) => Draft} */
export const emptied = (draft) => ({ ...draft, map: draft.map.map((row) => GRASS.repeat(row.length)) });

/**
 * Whether something that was stored can be drawn.
 * @type {(stored: any, terrains: number) => boolean}
 */
export function isDraft(stored, terrains) {
  const { map, start, speed } = stored ?? {};
  if (!Array.isArray(map) || !Array.isArray(start)) return false;
  const row = new RegExp(`^[0-${terrains - 1}]{${map[0]?.length}}$`);
  return (
    map.every((digits) => typeof digits === 'string' && row.test(digits)) &&
    [start[0], start[1], speed].every(Number.isInteger) &&
    onMap(map, [start[0], start[1]])
  );
}
