// What the coach explains in a first duel, each as it comes to matter.
import { opponentOf } from '../srpg/model.js';
import { isLeaderInReach, leaderOf } from './model.js';

/** @import { Lesson } from '../srpg/coach.js' */
/** @import { Orders } from '../srpg/orders.js' */
/** @import { DuelState } from './model.js' */

/**
 * Those that fit the moment, most pressing first. Their texts are duel.coach.NAME.
 * @type {(moment: { state: DuelState, orders: Orders, showsThreats: boolean }) => (Lesson | false)[]}
 */
export function duelLessons({ state, orders, showsThreats }) {
  const { to_move: side, flags, turn } = state;
  if (!side || orders.to || orders.inspected) return [];
  const [ours, theirs] = [leaderOf(state, side), leaderOf(state, opponentOf(side))];
  const isLeaderChosen = Boolean(orders.commanded?.leader);
  const middleFlag = flags[Math.floor(flags.length / 2)];
  return [
    !orders.selected && { name: 'flag', pointer: middleFlag },
    (isLeaderChosen || (!orders.selected && isLeaderInReach(state, side))) && {
      name: 'leader',
      pointer: ours?.at,
    },
    orders.targets.some(({ leader }) => leader) && { name: 'their_leader', pointer: theirs?.at },
    !orders.selected && turn > 1 && !showsThreats && { name: 'threats' },
  ];
}
