// The box that says where the game stands and what to do next.
import { el, setContent } from '../../lib/dom.js';
import { hasText, t } from '../../lib/i18n.js';
import { glyph } from './icons.js';
import { unitName } from './inspector.js';
import { digitAt, readyUnits, unitAt } from './model.js';

/** @import { Lesson } from './coach.js' */
/** @import { Cell, Forecast, Side, State } from './model.js' */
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
 * @property {Cell} [spokenCell] for screen readers
 */

/** @param {Report} report */
function headline({ state, side, editing }) {
  if (state.mode === 'explore') {
    if (editing) return [t('srpg.edit.title'), `${state.map[0].length} × ${state.map.length}`];
    return [t('srpg.mode.explore'), t('srpg.head.speed', { speed: state.units[0].speed })];
  }
  const kind = `srpg.objective.${state.objective?.kind}`;
  const objective = t(hasText(kind) ? kind : 'srpg.objective.rout');
  return [t(`srpg.head.${side}`, { turn: state.turn }), objective];
}

/** @param {Forecast} forecast */
function inWords({ strike, counter }) {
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

/** @type {(state: State, cell: Cell) => string} */
function describeCell(state, cell) {
  const unit = unitAt(state, cell);
  const terrain = t(`srpg.terrain.${digitAt(state, cell)}`);
  const place = t('srpg.cell', { row: cell[0] + 1, col: cell[1] + 1, terrain });
  return unit ? `${place} ${unitName(unit)} ${unit.hp ?? ''}` : place;
}

export function statusBox() {
  const [head, advice] = [el('div', { class: 'srpg-head' }), el('p')];
  const spoken = el('p', { class: 'spoken', 'aria-live': 'polite' });
  const element = el('div', { class: 'srpg-status' }, el('div', { role: 'status' }, head, advice), spoken);
  return {
    element,
    /** @param {Report} report */
    render(report) {
      const { state, orders, lesson, spokenCell } = report;
      const [title, aside] = headline(report);
      const complaint = orders.complaint?.();
      const usual = state.mode === 'explore' ? exploreAdvice(report) : battleAdvice(report);
      element.dataset.side = report.side;
      element.dataset.tone = complaint ? 'bad' : lesson ? 'coach' : 'plain';
      setContent(head, el('strong', {}, title), ' ', el('span', {}, aside));
      if (lesson && !complaint) setContent(advice, glyph('bulb'), t(`srpg.coach.${lesson.name}`));
      else setContent(advice, complaint ?? usual);
      setContent(spoken, spokenCell ? describeCell(state, spokenCell) : '');
    },
  };
}
