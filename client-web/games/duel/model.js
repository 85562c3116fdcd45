// A duel as the client has it: protocol/duel.md, on top of a battle.
import { calledBy, opponentOf } from '../srpg/model.js';

/** @import { Cell, Side, State, Unit, UnitClass, UnitEvent } from '../srpg/model.js' */

/**
 * @typedef {{ class: string, at: Cell, leader: boolean }} Recruit
 * @typedef {Recruit & { id: number, side: Side }} Soldier
 * @typedef {{ side: Side, turn: number, events: UnitEvent[] }} Turn
 *
 * @typedef {object} Duel
 * @property {'deploying' | 'playing' | 'over'} status
 * @property {string | null} arena_name null on a map of one's own
 * @property {UnitClass[]} classes
 * @property {{ hp: number, attack: number, defence: number }} leader_bonus
 * @property {Record<Side, Cell[]>} zones
 * @property {(Side | null)[]} flag_holders
 * @property {number} army_size
 * @property {number} most_of_a_class
 * @property {number} points_to_win
 * @property {number} turn_limit
 * @property {Side} first
 * @property {Record<Side, boolean>} deployed
 * @property {Record<Side, number>} points
 * @property {Recruit[]} [suggested]
 * @property {Soldier[]} fallen
 * @property {Turn | null} last_turn
 * @property {Turn | null} this_turn
 * @property {boolean} [isRewound] its units stand as the latest turn found them
 *
 * @typedef {Omit<State, 'classes'> & Duel} DuelState
 *
 * @typedef {{ kind: 'deployed', side: Side }
 *   | { kind: 'turn_began', side: Side, turn: number }
 *   | { kind: 'point_scored', side: Side, points: number }
 *   | { kind: 'armies_revealed' | 'ended' | 'restarted' }} DuelEvent
 */

/** @type {Side[]} */
export const SIDES = ['blue', 'red'];

/** @type {(state: any, seats?: string[]) => DuelState} */
export function readDuel(state, seats = []) {
  const held = SIDES.filter((side) => seats.includes(side));
  const viewer = held.length === 1 ? held[0] : null;
  const units = state.units.map((/** @type {Unit} */ unit) => ({
    ...unit,
    called: calledBy(viewer, unit.side),
  }));
  return { ...state, mode: 'battle', viewer, held, units };
}

/** @type {(state: DuelState, name: string) => UnitClass} */
export const classOf = ({ classes }, name) => classes.find((each) => each.name === name) ?? classes[0];

/**
 * A unit that the state does not have: one that is yet to be deployed, or has fallen.
 * @type {(state: DuelState, soldier: Soldier) => Unit}
 */
export function standIn(state, soldier) {
  const { speed, reach, ...kind } = classOf(state, soldier.class);
  /** @param {'hp' | 'attack' | 'defence'} name */
  const figure = (name) => kind[name] + (soldier.leader ? state.leader_bonus[name] : 0);
  const [hp, attack, defence] = [figure('hp'), figure('attack'), figure('defence')];
  const called = calledBy(state.viewer, soldier.side);
  return { ...soldier, called, hp, max_hp: hp, attack, defence, speed, reach, range: [] };
}

/** @type {(state: DuelState, side: Side) => number} */
export const flagsOf = (state, side) => state.flag_holders.filter((holder) => holder === side).length;

/** @param {DuelState} state */
export const aheadOnFlags = (state) =>
  SIDES.find((side) => flagsOf(state, side) > flagsOf(state, opponentOf(side)));

/** @type {(state: DuelState, side: Side) => boolean} */
export const hasMatchPoint = (state, side) =>
  state.status === 'playing' && state.points[side] === state.points_to_win - 1;

/**
 * Whether the side that waits will win as its turn begins, unless the flags change hands.
 * @param {DuelState} state
 */
export function isLastChance(state) {
  const ahead = aheadOnFlags(state);
  return Boolean(ahead && ahead !== state.to_move && hasMatchPoint(state, ahead));
}

/** @type {(state: DuelState, side: Side) => Unit | undefined} */
export const leaderOf = (state, side) => state.units.find((unit) => unit.side === side && unit.leader);

/**
 * Whether some enemy that has yet to act could attack that side's leader.
 * @type {(state: DuelState, side: Side) => boolean}
 */
export function isLeaderInReach(state, side) {
  const id = leaderOf(state, side)?.id;
  return state.units.some(({ attacks }) => attacks?.some(({ target }) => target === id));
}
