// A duel as this browser sees it. Red's player may have the board turned half round, to begin at the bottom.
import { Sight } from '../srpg/sight.js';
import { readDuel, SIDES } from './model.js';
import { isTurned } from './zone-shape.js';

/** @import { Action } from '../../net/protocol.js' */
/** @import { Session } from '../../play/session.js' */
/** @import { DuelState } from './model.js' */

/** The fields that hold a cell or a list of cells, in states, events, actions, queries and answers. */
const CELL_FIELDS = ['at', 'via', 'from', 'to', 'path', 'flags', ...SIDES];

/**
 * Turning twice gives the value back, so this serves both ways.
 * @type {(map: string[], value: any, field?: string) => any}
 */
function turned(map, value, field = '') {
  if (!value || typeof value !== 'object') return value;
  if (field === 'map') return map.map((row) => [...row].reverse().join('')).reverse();
  if (!Array.isArray(value))
    return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, turned(map, inner, name)]));
  if (!CELL_FIELDS.includes(field) || typeof value[0] !== 'number')
    return value.map((item) => turned(map, item, field));
  return [map.length - 1 - value[0], map[0].length - 1 - value[1]];
}

/** @extends {Sight<DuelState>} */
export class DuelSight extends Sight {
  /** @param {Session} session */
  constructor(session) {
    super(session, (state, seats) =>
      readDuel(isTurned(state.zones, seats) ? turned(state.map, state) : state, seats),
    );
  }

  /**
   * From the server's cells to this browser's, or back.
   * @template T
   * @param {T} value
   * @returns {T}
   */
  orient(value) {
    const { seats, state } = this.session;
    return isTurned(state.zones, seats) ? turned(state.map, value) : value;
  }

  /** @param {Action} action */
  act(action) {
    return super.act(this.orient(action));
  }

  /** @param {Action} query */
  async ask(query) {
    return this.orient(await super.ask(this.orient(query)));
  }
}
