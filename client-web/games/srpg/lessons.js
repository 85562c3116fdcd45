// What the coach teaches in SRPG's first scenario.
import { hasText, t } from '../../lib/i18n.js';
import { readyUnits } from './model.js';

/** @import { Lesson } from './coach.js' */
/** @import { Orders } from './orders.js' */
/** @import { SoloState } from './solo.js' */

/** @typedef {{ state: SoloState, orders: Orders, showsThreats: boolean }} Moment */

/**
 * The lessons that fit the moment, most pressing first. Their texts are srpg.coach.NAME.
 * @param {Moment} moment
 * @returns {(Lesson | false)[]}
 */
export function soloLessons({ state, orders, showsThreats }) {
  if (state.scenario !== 1) return [];
  const unit = orders.commanded;
  const ready = readyUnits(state);
  const [target] = orders.targets;
  if (orders.targetId !== undefined) return [{ name: 'forecast' }];
  if (unit && orders.to) return [target ? { name: 'attack', pointer: target.at } : { name: 'confirm' }];
  if (unit) {
    const wood = unit.range.slice(1).find(({ at }) => state.map[at[0]][at[1]] === '2');
    return [
      Boolean(target) && { name: 'attack', pointer: target.at },
      { name: 'move' },
      unit.class === 'archer' && { name: 'archer' },
      Boolean(wood) && { name: 'cover', pointer: wood?.at },
    ];
  }
  if (orders.selected) return [];
  const striker = ready.find(({ attacks }) => attacks?.length);
  return [
    { name: 'select', pointer: (striker ?? ready[0])?.at },
    state.units.some(({ acted }) => acted) && { name: 'others', pointer: (striker ?? ready[0])?.at },
    !showsThreats && { name: 'threats' },
    { name: 'inspect', pointer: state.units.find(({ called }) => called === 'enemy')?.at },
  ];
}

/**
 * For screen readers, as the coach's own words point at colours and arrows.
 * @param {Lesson} lesson
 */
export const spokenTip = ({ name }) =>
  t(hasText(`srpg.tip.${name}`) ? `srpg.tip.${name}` : `srpg.coach.${name}`);
