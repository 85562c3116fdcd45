// A battle as the client has it, and ways to look things up in it. It is the state of protocol/srpg.md, with the
// sides named by their colours, and with who is looking.

/**
 * @typedef {[number, number]} Cell
 * @typedef {'blue' | 'red'} Side
 * @typedef {{ at: Cell, left: number, via: Cell | null }} Reached
 *
 * @typedef {object} Unit The fields from `hp` on come only in a battle.
 * @property {number} id
 * @property {Side} side
 * @property {'own' | 'enemy' | Side} called how the words tell its side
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
 * @typedef {object} UnitClass
 * @property {string} name
 * @property {number} hp
 * @property {number} attack
 * @property {number} defence
 * @property {number} speed
 * @property {[number, number]} reach
 * @property {(number | null)[]} costs
 * @property {boolean} takes_cover
 *
 * @typedef {object} State
 * @property {'explore' | 'battle'} mode
 * @property {string} status
 * @property {Side | null} viewer the side that the words take; none for somebody who is on both or neither
 * @property {Side[]} held the sides that this browser plays
 * @property {Side | null} to_move
 * @property {string} [title]
 * @property {string[]} map
 * @property {{ name: string, cost: number, cover: number }[]} terrain
 * @property {Cell[]} flags
 * @property {Unit[]} units
 * @property {number} turn
 * @property {UnitClass[]} [classes]
 *
 * @typedef {{ damage: number, hp: number, attack: number, defence: number, cover: number }} Blow
 * @typedef {{ target: number, strike: Blow, counter: Blow | null }} Forecast
 * @typedef {{ at: Cell, by: number[] }} Threat
 *
 * @typedef {{ kind: 'unit_moved', unit: number, path: Cell[] }} Moved
 * @typedef {{ kind: 'unit_struck', unit: number, target: number, damage: number, hp: number, counter: boolean }} Struck
 * @typedef {Moved | Struck | { kind: 'unit_fell', unit: number, at: Cell }} UnitEvent
 * @typedef {{ kind: string }} GameEvent a unit's, or one of the game's own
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

/** @type {(side: Side) => Side} */
export const opponentOf = (side) => (side === 'blue' ? 'red' : 'blue');

/** @type {(viewer: Side | null, side: Side) => Unit['called']} */
export const calledBy = (viewer, side) => (!viewer ? side : side === viewer ? 'own' : 'enemy');

/** @type {(state: State, side: Side | null) => Unit[]} */
export const armyOf = (state, side) => state.units.filter((unit) => unit.side === side);

/** @param {State} state */
export const readyUnits = (state) => armyOf(state, state.to_move).filter(({ acted }) => !acted);

/** @type {(event: GameEvent) => event is UnitEvent} */
export const isUnitEvent = (event) => 'unit' in event;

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
