// The card beside the map: a unit's numbers, or the forecast of an attack.
import { el, setContent } from '../../lib/dom.js';
import { hasText, t } from '../../lib/i18n.js';
import { glyph } from './icons.js';
import { signed } from './legend.js';
import { portrait } from './pictures.js';

/** @import { GlyphName } from './icons.js' */
/** @import { Blow, Forecast, Unit } from './model.js' */
/** @import { Plan } from './orders.js' */

/** @param {Unit} unit */
const className = (unit) =>
  hasText(`srpg.class.${unit.class}`) ? t(`srpg.class.${unit.class}`) : unit.class;

/** @param {Unit} unit */
export function unitName(unit) {
  const name = className(unit);
  const titled = unit.leader ? t('srpg.unit.leader', { name }) : name;
  return unit.called === 'own' ? titled : t(`srpg.unit.${unit.called}`, { name: titled });
}

/** @type {(unit: Unit, after: number) => HTMLElement} */
function gauge({ side, hp, max_hp: most }, after) {
  const bar = el('span', { class: 'srpg-gauge', 'data-side': side });
  bar.style.setProperty('--now', `${(hp / most) * 100}%`);
  bar.style.setProperty('--after', `${(after / most) * 100}%`);
  return bar;
}

/** @param {Unit} unit */
export function remarkOn(unit) {
  if (unit.acted) return t('srpg.unit.acted');
  if (unit.stance === 'hold') return t('srpg.stance.hold');
  if (unit.stance === 'wait') {
    return unit.advances_on ? t('srpg.stance.wait_until', { turn: unit.advances_on }) : t('srpg.stance.wait');
  }
  return hasText(`srpg.class.${unit.class}.help`) ? t(`srpg.class.${unit.class}.help`) : '';
}

/** @param {Unit} unit */
function unitFacts(unit) {
  /** @type {(picture: GlyphName, name: string, value: number | string) => HTMLElement} */
  const stat = (picture, name, value) =>
    el('li', {}, glyph(picture), el('small', {}, t(`srpg.stat.${name}`)), ' ', el('b', {}, String(value)));
  const stats = [
    stat('sword', 'attack', unit.attack),
    stat('shield', 'defence', unit.defence),
    stat('boot', 'speed', unit.speed),
    stat('crosshair', 'reach', [...new Set(unit.reach)].join('–')),
  ];
  const health = el('b', { title: t('srpg.stat.hp') }, `${unit.hp}/${unit.max_hp}`);
  return [
    el('div', { class: 'srpg-name' }, el('strong', {}, unitName(unit)), gauge(unit, unit.hp), health),
    el('ul', { class: 'srpg-stats' }, ...stats),
    el('p', { class: 'srpg-note' }, remarkOn(unit)),
  ];
}

/** @type {(unit: Unit, taken: Blow | null) => HTMLElement} */
function outcome(unit, taken) {
  const after = taken?.hp ?? unit.hp;
  const sum = taken && { ...taken, cover: signed(-taken.cover).replace(/./, '$& ') };
  return el(
    'div',
    { class: 'srpg-outcome', 'data-side': unit.side },
    el('strong', {}, className(unit)),
    el('b', { class: after ? '' : 'fatal' }, taken ? `${unit.hp} → ${after}` : String(unit.hp)),
    gauge(unit, after),
    el('small', {}, sum ? t(taken.cover ? 'srpg.sum.covered' : 'srpg.sum.plain', sum) : t('srpg.sum.none')),
  );
}

/** @type {(unit: Unit, target: Unit, forecast: Forecast) => HTMLElement} */
const exchange = (unit, target, { strike, counter }) =>
  el('div', { class: 'srpg-forecast' }, outcome(unit, counter), glyph('sword'), outcome(target, strike));

/** @param {string[]} briefing */
const introduction = ([title, note]) => [
  el('strong', { class: 'srpg-title' }, title),
  el('p', { class: 'srpg-note' }, note),
];

/** @param {() => string[]} briefing a title and a note, for while there is no unit to show */
export function inspector(briefing) {
  /** @type {(Unit | undefined)[]} */
  let sitters = [];
  const portraits = [0, 1].map((i) => portrait(() => sitters[i]));
  const facts = el('div');
  const element = el('div', { class: 'srpg-inspector' }, portraits[0].canvas, facts, portraits[1].canvas);
  return {
    element,
    /** @type {(unit: Unit | undefined, plan: Plan | undefined) => void} */
    render(unit, plan) {
      if (plan?.target && plan.forecast) {
        sitters = [plan.unit, plan.target];
        setContent(facts, exchange(plan.unit, plan.target, plan.forecast));
      } else {
        sitters = [unit];
        setContent(facts, ...(unit ? unitFacts(unit) : introduction(briefing())));
      }
      element.dataset.shows = sitters[1] ? 'forecast' : (unit?.side ?? 'nothing');
      portraits.forEach((picture, i) => {
        picture.canvas.hidden = !sitters[i];
        picture.redraw();
      });
    },
  };
}
