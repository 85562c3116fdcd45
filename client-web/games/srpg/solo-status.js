// What SRPG's status box and inspector say of a scenario or a walk.
import { el } from '../../lib/dom.js';
import { hasText, t } from '../../lib/i18n.js';
import { armyOf, digitAt } from './model.js';
import { isLed, objectiveOf } from './solo.js';
import { orderAdvice } from './status.js';
import { battleTitle } from './summary.js';

/** @import { Battle } from './battle.js' */
/** @import { Lesson } from './coach.js' */
/** @import { SoloState } from './solo.js' */
/** @import { Status } from './status.js' */

/** @type {(battle: Battle, state: SoloState) => string[]} */
function headline({ board }, state) {
  if (state.mode === 'explore')
    return [state.title ?? t('srpg.mode.explore'), t('srpg.head.speed', { speed: state.units[0].speed })];
  const key = board.side === 'red' ? 'srpg.head.enemy' : 'srpg.head.turn';
  return [t(key, { turn: state.turn }), objectiveOf(state)];
}

/** @type {(battle: Battle, state: SoloState) => string} */
function exploreAdvice({ sight, orders, plan }, state) {
  if (!plan?.cost) return t(sight.state.held.length ? 'srpg.say.explore' : 'srpg.say.watching_walk');
  const terrain = t(`srpg.terrain.${digitAt(state, plan.to)}`);
  const cost = t('srpg.say.cost', { terrain, cost: plan.cost, left: plan.unit.speed - plan.cost });
  return orders.to && !orders.sending ? `${cost} ${t('srpg.say.tap_again')}` : cost;
}

/** @type {(battle: Battle, state: SoloState) => string} */
function battleAdvice(battle, state) {
  const { sight, board } = battle;
  if (state.status !== 'playing') return t(`srpg.finish.${state.status}`);
  if (board.side === 'red') return t('srpg.say.enemy_turn');
  const choose = t('srpg.say.select', { count: sight.ready.length });
  if (!sight.state.held.length) return orderAdvice(battle) ?? t('srpg.say.watching');
  return orderAdvice(battle) ?? (isLed(state) ? `${choose} ${t('srpg.say.leader')}` : choose);
}

/**
 * @param {Battle} battle
 * @param {SoloState} state as it is on the screen
 * @param {Lesson | undefined} lesson
 * @returns {Status}
 */
export function soloStatus(battle, state, lesson) {
  const [title, aside] = headline(battle, state);
  return {
    side: battle.board.side,
    head: [el('strong', {}, title), ' ', el('span', {}, aside)],
    advice: state.mode === 'explore' ? exploreAdvice(battle, state) : battleAdvice(battle, state),
    lesson: lesson && t(`srpg.coach.${lesson.name}`),
    complaint:
      battle.orders.complaint?.words() ??
      (state.hopeless && !orderAdvice(battle) ? t('srpg.say.hopeless') : undefined),
  };
}

/** @param {SoloState} state */
function waysToWin(state) {
  const isEnemyLed = armyOf(state, 'red').some(({ leader }) => leader);
  const kind = state.objective?.kind;
  return t(`srpg.brief.${kind === 'seize' ? kind : 'rout'}${isEnemyLed ? '_or_leader' : ''}`);
}

/** @param {SoloState} state */
export function briefing(state) {
  const key = `srpg.scenario.${state.scenario}.brief`;
  return [battleTitle(state), hasText(key) ? t(key) : waysToWin(state)];
}
