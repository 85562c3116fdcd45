// Decides what to mark on the map, from the orders so far and the switches.
import { sameCell } from './model.js';

/** @import { Answers } from './answers.js' */
/** @import { Marks } from './art/scene.js' */
/** @import { State, Threat } from './model.js' */
/** @import { Orders, Plan } from './orders.js' */
/** @import { Switches } from './switches.js' */

/** @typedef {{ state: State, orders: Orders, plan?: Plan, answers: Answers, switches: Switches }} Situation */

/**
 * One enemy's threat while it is inspected; otherwise all of it, if that is switched on.
 * @param {Situation} situation
 */
export function threatsShown({ state, orders, answers, switches }) {
  const enemy = orders.selected?.side === 'enemy' ? orders.selected : undefined;
  if (state.mode !== 'battle' || state.status !== 'playing' || !(enemy || switches.threats.on)) return;
  /** @type {Threat[] | undefined} */
  const cells = answers.to({ kind: 'threats', without: orders.commanded?.id })?.cells;
  return cells?.filter(({ by }) => !enemy || by.includes(enemy.id));
}

/** @type {(situation: Situation) => Marks} */
export function marksFor(situation) {
  const { state, orders, plan, switches } = situation;
  const unit = orders.selected;
  /** @type {Marks} */
  const marks = {
    rangeOf: unit?.range.length ? unit : undefined,
    pointsLeft: switches.points.on,
    threats: threatsShown(situation)?.map(({ at }) => at),
    selected: state.mode === 'battle' ? (orders.to ?? unit?.at) : undefined,
    targets: orders.targets.map(({ at }) => at),
  };
  if (!plan) return marks;
  const { path, to, cost, target, forecast } = plan;
  marks.path = path;
  marks.aim = target?.at;
  if (!target && !sameCell(to, plan.unit.at)) marks.tag = { at: to, words: `${cost}/${plan.unit.speed}` };
  if (forecast) {
    marks.hpAfter = {
      [forecast.target]: forecast.strike.hp,
      [plan.unit.id]: forecast.counter?.hp ?? plan.unit.hp,
    };
  }
  return marks;
}
