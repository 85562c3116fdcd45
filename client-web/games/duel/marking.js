// What a duel marks on the map beside the orders: the picked recruit's prospects, or what the latest turn did.
import { drawTrails, drawWounds } from './art/trails.js';
import { drawBarred, drawFirstStride } from './art/zones.js';
import { freshTurn } from './recap.js';

/** @import { Marks } from '../srpg/art/scene.js' */
/** @import { Battle } from '../srpg/battle.js' */
/** @import { Reached } from '../srpg/model.js' */
/** @import { Deployment } from './deployment.js' */
/** @import { DuelState } from './model.js' */

/** @type {(battle: Battle, state: DuelState, deployment: Deployment) => Marks} */
export function duelMarks({ answers, orders, settled }, state, deployment) {
  const recruit = deployment.unit;
  if (recruit) {
    /** @type {Reached[]} */
    const range = answers.to({ kind: 'range', class: recruit.class, from: recruit.at })?.range ?? [];
    const [cells, { barred }] = [range.map(({ at }) => at), deployment];
    return {
      selected: recruit.at,
      under: (pen) => drawFirstStride(pen, cells),
      over: (pen) => drawBarred(pen, barred),
    };
  }
  const turn = settled && !orders.selected && freshTurn(state);
  if (!turn) return {};
  return { under: (pen) => drawTrails(pen, state, turn), over: (pen) => drawWounds(pen, state, turn) };
}
