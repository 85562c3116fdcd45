// The cells that a key sends the cursor to, one after another, so that nobody has to search for them.

/** @import { Cell, State, Unit } from './model.js' */

/** @type {(a: Cell, b: Cell) => number} */
const stepsBetween = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** @param {State} state */
const enemyCells = (state) => state.units.filter(({ side }) => side === 'enemy').map(({ at }) => at);

/**
 * Rows plus columns to the flag, or failing one to the nearest enemy. With neither it is 0.
 * @type {(state: State, cell: Cell) => number}
 */
export function stepsToAim(state, cell) {
  const aims = state.objective?.at ? [state.objective.at] : enemyCells(state);
  return aims.length ? Math.min(...aims.map((aim) => stepsBetween(aim, cell))) : 0;
}

/**
 * The unit's range: nearest to its aim first, and then cheapest.
 * @type {(state: State, unit: Unit) => Cell[]}
 */
export const destinations = (state, unit) =>
  unit.range.map(({ at }) => at).sort((a, b) => stepsToAim(state, a) - stepsToAim(state, b));

/**
 * Those that can be attacked, or if there are none all the enemies, nearest first.
 * @type {(state: State, targets: Unit[], from: Cell | undefined) => Cell[]}
 */
export function targetCells(state, targets, from) {
  if (targets.length) return targets.map(({ at }) => at);
  return enemyCells(state).sort((a, b) => (from ? stepsBetween(a, from) - stepsBetween(b, from) : 0));
}
