// The box that says where a battle stands and what to do next.
import { el, setContent } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { glyph } from './icons.js';

/** @import { Content } from '../../lib/dom.js' */
/** @import { Battle } from './battle.js' */
/** @import { Forecast, Side } from './model.js' */

/**
 * @typedef {object} Status
 * @property {Side | null} side whose colour the box takes
 * @property {Content[]} head
 * @property {string} advice
 * @property {string} [lesson] takes the place of the advice
 * @property {string} [complaint] takes the place of both
 */

/** @param {Forecast} forecast */
export function inWords({ strike, counter }) {
  if (!strike.hp) return t('srpg.say.defeats', { damage: strike.damage });
  if (!counter) return t('srpg.say.unanswered', { damage: strike.damage });
  return t(counter.hp ? 'srpg.say.trade' : 'srpg.say.fatal', { damage: strike.damage, back: counter.damage });
}

/**
 * What to make of the orders so far, if there are any.
 * @param {Battle} battle
 */
export function orderAdvice({ orders, plan, variant }) {
  if (plan?.forecast) return inWords(plan.forecast);
  if (orders.to) return t(orders.targets.length ? 'srpg.say.target_or_wait' : 'srpg.say.wait');
  if (orders.commanded) return t(orders.targets.length ? 'srpg.say.move_or_target' : 'srpg.say.move');
  if (orders.inspected && variant.threatsOf(orders.inspected.side)) return t('srpg.say.enemy');
}

export function statusBox() {
  const [head, line] = [el('div', { class: 'srpg-head' }), el('p')];
  // It is not read aloud as it changes: voice.js has words that do not depend on the picture.
  const words = el('div', { role: 'status', 'aria-live': 'off' }, head, line);
  const element = el('div', { class: 'srpg-status' }, words);
  return {
    element,
    /** @param {Status} status */
    render({ side, advice, lesson, complaint, head: heading }) {
      element.dataset.side = side ?? '';
      element.dataset.tone = complaint ? 'bad' : lesson ? 'coach' : 'plain';
      setContent(head, ...heading);
      if (lesson && !complaint) setContent(line, glyph('bulb'), lesson);
      else setContent(line, complaint ?? advice);
    },
  };
}
