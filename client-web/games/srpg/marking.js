// Decides what to mark on the map, from the orders so far and the switches.
import { sameCell } from './model.js';

/** @import { Marks } from './art/scene.js' */
/** @import { Battle } from './battle.js' */
/** @import { Side, Threat } from './model.js' */

/**
 * One unit's threat while it is inspected; otherwise that of each side which is switched on.
 * @type {(battle: Battle) => { side: Side, cells: Threat[] }[]}
 */
export function threatsShown({ sight: { state }, orders, answers, variant }) {
  if (state.mode !== 'battle' || !state.to_move) return [];
  const unit = orders.inspected && variant.threatsOf(orders.inspected.side) && orders.inspected;
  return (unit ? [unit.side] : variant.threatening()).flatMap((side) => {
    const query = { kind: 'threats', ...variant.threatsOf(side), without: orders.commanded?.id };
    /** @type {Threat[] | undefined} */
    const cells = answers.to(query)?.cells;
    return cells ? { side, cells: cells.filter(({ by }) => !unit || by.includes(unit.id)) } : [];
  });
}

/** @type {(battle: Battle) => Marks} */
export function marksFor(battle) {
  const { sight, orders, plan } = battle;
  const unit = orders.selected;
  /** @type {Marks} */
  const marks = {
    rangeOf: unit?.range.length ? unit : undefined,
    threats: threatsShown(battle),
    selected: sight.state.mode === 'battle' ? (orders.to ?? unit?.at) : undefined,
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
