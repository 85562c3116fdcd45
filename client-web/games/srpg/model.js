// The server's view of SRPG, as protocol/srpg.md describes it, and ways to look things up in it.

/**
 * @typedef {[number, number]} Cell
 * @typedef {'player' | 'enemy'} Side
 * @typedef {{ at: Cell, left: number, via: Cell | null }} Reached
 *
 * @typedef {object} Unit The fields from `hp` on come only in a battle.
 * @property {number} id
 * @property {Side} side
 * @property {string} class
 * @property {Cell} at
 * @property {number} speed
 * @property {Reached[]} range
 * @property {number} hp
 * @property {number} max_hp
 * @property {number} attack
 * @property {number} defence
 * @property {[number, number]} reach
 * @property {boolean} [leader]
 * @property {boolean} [acted]
 * @property {string} [stance]
 * @property {number} [advances_on]
 * @property {Reached[]} [through]
 * @property {{ target: number, from: Cell[] }[]} [attacks]
 *
 * @typedef {object} State The fields from `scenario` on come only in a battle.
 * @property {'explore' | 'battle'} mode
 * @property {'playing' | 'won' | 'lost'} status
 * @property {string[]} map
 * @property {{ name: string, cost: number, cover: number }[]} terrain
 * @property {Unit[]} units
 * @property {number} scenario
 * @property {number} scenario_count
 * @property {number} turn
 * @property {number} losses
 * @property {{ kind: string, at?: Cell }} [objective]
 * @property {{ name: string, costs: (number | null)[], takes_cover: boolean }[]} [classes]
 *
 * @typedef {{ damage: number, hp: number, attack: number, defence: number, cover: number }} Blow
 * @typedef {{ target: number, strike: Blow, counter: Blow | null }} Forecast
 * @typedef {{ at: Cell, by: number[] }} Threat
 *
 * @typedef {{ kind: 'unit_moved', unit: number, path: Cell[] }} Moved
 * @typedef {{ kind: 'unit_struck', unit: number, target: number, damage: number, hp: number, counter: boolean }} Struck
 * @typedef {Moved | Struck
 *   | { kind: 'unit_fell', unit: number }
 *   | { kind: 'turn_began', side: Side, turn: number }
 *   | { kind: 'won' | 'lost', turns: number, losses: number }
 *   | { kind: 'restarted' }} GameEvent
 */

/** @type {(a: Cell | null | undefined, b: Cell | null | undefined) => boolean} */
export const sameCell = (a, b) => Boolean(a && b && a[0] === b[0] && a[1] === b[1]);

/** @param {Cell} cell */
export const centreOf = ([row, col]) => ({ x: col + 0.5, y: row + 0.5 });

/** @type {(map: string[], cell: Cell) => boolean} */
export const onMap = (map, [row, col]) => map[row]?.[col] !== undefined;

/** @type {(state: State, cell: Cell) => number} */
export const digitAt = (state, [row, col]) => Number(state.map[row][col]);

/** @type {(state: State, cell: Cell | null) => Unit | undefined} */
export const unitAt = (state, cell) => state.units.find((unit) => sameCell(unit.at, cell));

/** @type {(state: State, id: number | undefined) => Unit | undefined} */
export const unitById = (state, id) => state.units.find((unit) => unit.id === id);

/** @param {State} state */
export const readyUnits = (state) =>
  state.status === 'playing' ? state.units.filter((unit) => unit.side === 'player' && !unit.acted) : [];

/**
 * The way that a unit would walk to a cell of its range, and what that costs.
 * @type {(unit: Unit, to: Cell | null) => { path: Cell[], cost: number } | undefined}
 */
export function routeTo(unit, to) {
  const end = unit.range.find(({ at }) => sameCell(at, to));
  if (!end) return;
  const passable = [...unit.range, ...(unit.through ?? [])];
  const path = [end.at];
  for (let { via } = end; via; via = passable.find(({ at }) => sameCell(at, path[0]))?.via ?? null) {
    path.unshift(via);
  }
  return { path, cost: unit.speed - end.left };
}

/** @type {(state: State, id: number, at: Cell) => State} */
export const withUnitAt = (state, id, at) => ({
  ...state,
  units: state.units.map((unit) => (unit.id === id ? { ...unit, at } : unit)),
});
