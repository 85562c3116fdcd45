// The box that says where the game stands and what to do next.
import { el, setContent } from '../../lib/dom.js';
import { hasText, t } from '../../lib/i18n.js';
import { glyph } from './icons.js';
import { digitAt, readyUnits } from './model.js';

/** @import { Lesson } from './coach.js' */
/** @import { Forecast, Side, State } from './model.js' */
/** @import { Orders, Plan } from './orders.js' */

/**
 * @typedef {object} Report
 * @property {State} state as it is on the screen
 * @property {Side} side
 * @property {boolean} editing
 * @property {boolean} seated
 * @property {Orders} orders
 * @property {Plan} [plan]
 * @property {Lesson} [lesson]
 */

/** @param {State} state */
export function objectiveOf({ objective }) {
  const kind = `srpg.objective.${objective?.kind}`;
  return t(hasText(kind) ? kind : 'srpg.objective.rout');
}

/** @param {Report} report */
function headline({ state, side, editing }) {
  if (state.mode === 'explore') {
    if (editing) return [t('srpg.edit.title'), `${state.map[0].length} × ${state.map.length}`];
    return [t('srpg.mode.explore'), t('srpg.head.speed', { speed: state.units[0].speed })];
  }
  return [t(`srpg.head.${side}`, { turn: state.turn }), objectiveOf(state)];
}

/** @param {Forecast} forecast */
export function inWords({ strike, counter }) {
  if (!strike.hp) return t('srpg.say.defeats', { damage: strike.damage });
  if (!counter) return t('srpg.say.unanswered', { damage: strike.damage });
  return t(counter.hp ? 'srpg.say.trade' : 'srpg.say.fatal', { damage: strike.damage, back: counter.damage });
}

/** @param {Report} report */
function exploreAdvice({ state, editing, seated, orders, plan }) {
  if (editing) return t('srpg.say.edit');
  if (!plan?.cost) return t(seated ? 'srpg.say.explore' : 'srpg.say.watching_walk');
  const terrain = t(`srpg.terrain.${digitAt(state, plan.to)}`);
  const cost = t('srpg.say.cost', { terrain, cost: plan.cost, left: plan.unit.speed - plan.cost });
  return orders.to && !orders.sending ? `${cost} ${t('srpg.say.tap_again')}` : cost;
}

/** @param {Report} report */
function battleAdvice({ state, side, seated, orders, plan }) {
  if (state.status !== 'playing') return t(`srpg.finish.${state.status}`);
  if (side === 'enemy') return t('srpg.say.enemy_turn');
  if (plan?.forecast) return inWords(plan.forecast);
  if (orders.to) return t(orders.targets.length ? 'srpg.say.target_or_wait' : 'srpg.say.wait');
  if (orders.commanded) return t(orders.targets.length ? 'srpg.say.move_or_target' : 'srpg.say.move');
  if (orders.selected?.side === 'enemy') return t('srpg.say.enemy');
  if (!seated) return t('srpg.say.watching');
  const choose = t('srpg.say.select', { count: readyUnits(state).length });
  const led = state.units.some((unit) => unit.side === 'player' && unit.leader);
  return led ? `${choose} ${t('srpg.say.leader')}` : choose;
}

export function statusBox() {
  const [head, advice] = [el('div', { class: 'srpg-head' }), el('p')];
  // It is not read aloud as it changes: voice.js has words that do not depend on the picture.
  const words = el('div', { role: 'status', 'aria-live': 'off' }, head, advice);
  const element = el('div', { class: 'srpg-status' }, words);
  return {
    element,
    /** @param {Report} report */
    render(report) {
      const { state, orders, lesson } = report;
      const [title, aside] = headline(report);
      const complaint = orders.complaint?.();
      const usual = state.mode === 'explore' ? exploreAdvice(report) : battleAdvice(report);
      element.dataset.side = report.side;
      element.dataset.tone = complaint ? 'bad' : lesson ? 'coach' : 'plain';
      setContent(head, el('strong', {}, title), ' ', el('span', {}, aside));
      if (lesson && !complaint) setContent(advice, glyph('bulb'), t(`srpg.coach.${lesson.name}`));
      else setContent(advice, complaint ?? usual);
    },
  };
}
