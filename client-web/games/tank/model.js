// Tank Change as the server describes it, and ways to look things up in that description.
import { choicesOf } from '../../play/choices.js';

/**
 * @typedef {[number, number]} Cell row, column
 * @typedef {'blue' | 'red'} Side
 * @typedef {{ side: Side, at: Cell, safe: Cell[], exposed: Cell[] }} Tank
 * @typedef {{ from: Cell, to: Cell }} Move
 * @typedef {Move & { left: number }} Hint
 * @typedef {{ start: { side: Side, at: Cell }[], moves: Move[] }} Solution
 *
 * @typedef {object} State
 * @property {string} board
 * @property {number} [puzzle] its step on the ladder
 * @property {string} [difficulty]
 * @property {string} [daily] its date
 * @property {string[]} places a letter a cell, and `.` where there is no place
 * @property {'playing' | 'stuck' | 'solved' | 'gave_up'} status
 * @property {Side} turn
 * @property {number} moves
 * @property {number} par
 * @property {Tank[]} tanks
 * @property {[Cell, Cell][]} fire
 * @property {boolean} can_undo
 * @property {Solution} [solution]
 *
 * @typedef {object} Choices
 * @property {Record<string, { par: number, places: string[] }>} boards
 * @property {Record<string, Side | undefined>} goals by a place's letter
 * @property {{ idea?: string }[]} puzzles
 * @property {string[]} difficulties the easiest first
 * @property {string[]} week the daily puzzles' difficulties, from Monday
 *
 * @typedef {({ kind: 'tank_moved' | 'tank_returned' | 'undone', side: Side } & Move)
 *   | ({ kind: 'hint' } & Hint)
 *   | { kind: 'tank_shot', at: Cell, by: Cell[] }
 *   | { kind: 'solved' | 'stuck' | 'gave_up' | 'restarted' }} GameEvent
 */

/** @type {Choices} */
export const CHOICES = choicesOf('tank');

/** @type {(a: Cell | null | undefined, b: Cell | null | undefined) => boolean} */
export const sameCell = (a, b) => Boolean(a && b && a[0] === b[0] && a[1] === b[1]);

/** @type {(state: State, cell: Cell | null) => Tank | undefined} */
export const tankAt = (state, cell) => state.tanks.find((tank) => sameCell(tank.at, cell));

/**
 * Where the tank on `cell` can drive. Safe and exposed places are mixed: telling them apart is the puzzle.
 * @type {(state: State, cell: Cell | null) => Cell[]}
 */
export function reachFrom(state, cell) {
  const tank = tankAt(state, cell);
  return tank ? [...tank.safe, ...tank.exposed] : [];
}

/** @type {(places: string[], cell: Cell) => boolean} */
export const isPlace = (places, [row, col]) => (places[row]?.[col] ?? '.') !== '.';

/** @type {(places: string[]) => Cell[]} */
export const allCells = (places) =>
  places.flatMap((letters, row) => [...letters].map((_, col) => /** @type {Cell} */ ([row, col])));

/**
 * The side that must end on `cell`, if any.
 * @type {(places: string[], cell: Cell) => Side | undefined}
 */
export const goalOf = (places, [row, col]) => CHOICES.goals[places[row]?.[col]];

/** @type {(side: Side) => Side} */
export const otherSide = (side) => (side === 'blue' ? 'red' : 'blue');

/** @type {(state: State) => boolean} */
export const inPlay = (state) => state.status === 'playing' || state.status === 'stuck';
