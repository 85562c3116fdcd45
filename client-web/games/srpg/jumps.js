// The cells that a key sends the cursor to, one after another, so that nobody has to search for them.
import { armyOf, opponentOf } from './model.js';

/** @import { Cell, Side, State, Unit } from './model.js' */

/** @type {(a: Cell, b: Cell) => number} */
const stepsBetween = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** @type {(state: State, side: Side) => Cell[]} */
const enemyCells = (state, side) => armyOf(state, opponentOf(side)).map(({ at }) => at);

/**
 * Rows plus columns to the nearest flag, or failing one to that side's nearest enemy. With neither it is 0.
 * @type {(state: State, side: Side, cell: Cell) => number}
 */
export function stepsToAim(state, side, cell) {
  const aims = state.flags.length ? state.flags : enemyCells(state, side);
  return aims.length ? Math.min(...aims.map((aim) => stepsBetween(aim, cell))) : 0;
}

/**
 * The unit's range: nearest to its aim first, and then cheapest.
 * @type {(state: State, unit: Unit) => Cell[]}
 */
export const destinations = (state, { side, range }) =>
  range.map(({ at }) => at).sort((a, b) => stepsToAim(state, side, a) - stepsToAim(state, side, b));

/**
 * Those that can be attacked, or if there are none all the enemies, nearest to the unit first.
 * @type {(state: State, targets: Unit[], unit: Unit | undefined, from?: Cell) => Cell[]}
 */
export function targetCells(state, targets, unit, from = unit?.at) {
  if (targets.length) return targets.map(({ at }) => at);
  const cells = enemyCells(state, state.viewer ?? state.to_move ?? 'blue');
  return cells.sort((a, b) => (from ? stepsBetween(a, from) - stepsBetween(b, from) : 0));
}
