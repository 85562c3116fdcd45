// An army that is being put together. The limits are those that the state gives, and the server has the last word.
import { digitAt, sameCell } from '../srpg/model.js';
import { classOf } from './model.js';

/** @import { Cell, Side } from '../srpg/model.js' */
/** @import { DuelState, Recruit } from './model.js' */

/** @type {(state: DuelState, name: string, cell: Cell) => boolean} */
export const canStand = (state, name, cell) => classOf(state, name).costs[digitAt(state, cell)] !== null;

/** @type {(state: DuelState, side: Side, cell: Cell) => boolean} */
export const inZone = (state, side, cell) => state.zones[side].some((each) => sameCell(each, cell));

/** @type {(army: Recruit[], name: string) => number} */
export const countOf = (army, name) => army.filter((recruit) => recruit.class === name).length;

/**
 * Whoever stands there takes the recruit's old place.
 * @type {(army: Recruit[], index: number, cell: Cell) => Recruit[]}
 */
export const withMove = (army, index, cell) =>
  army.map((recruit, i) => {
    if (i === index) return { ...recruit, at: cell };
    return sameCell(recruit.at, cell) ? { ...recruit, at: army[index].at } : recruit;
  });

/** @type {(army: Recruit[], index: number, name: string) => Recruit[]} */
export const withClass = (army, index, name) =>
  army.map((recruit, i) => (i === index ? { ...recruit, class: name } : recruit));

/** @type {(army: Recruit[], index: number) => Recruit[]} */
export const withLeader = (army, index) => army.map((recruit, i) => ({ ...recruit, leader: i === index }));

/**
 * Why the army cannot be so, if it cannot: the end of a text's key after duel.why, and who is at fault.
 * @type {(state: DuelState, side: Side, army: Recruit[]) => { reason: string, recruit: Recruit } | undefined}
 */
export function flawIn(state, side, army) {
  for (const recruit of army) {
    if (countOf(army, recruit.class) > state.most_of_a_class) return { reason: 'too_many', recruit };
    if (!inZone(state, side, recruit.at)) return { reason: 'outside_zone', recruit };
    if (!canStand(state, recruit.class, recruit.at)) return { reason: 'impassable', recruit };
  }
}
