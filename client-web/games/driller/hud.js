// The dashboard: air, lives, depth, stage and score.
import { el } from '../../lib/dom.js';
import { labelled, t, text } from '../../lib/i18n.js';
import { airAt, CAPSULE_AIR, isOver, percentOfTank } from './model.js';

/** @import { Moment } from './scene.js' */

/** @param {number} value */
export const grouped = (value) => value.toLocaleString('en-US');

/** Frames come 60 times a second, and most change nothing here. @type {(node: Node, words: string) => void} */
function write(node, words) {
  if (node.textContent !== words) node.textContent = words;
}

/** @param {...HTMLElement} controls go beside the air gauge */
export function hud(...controls) {
  const figures = { depth: el('dd'), stage: el('dd'), score: el('dd'), lives: el('dd') };
  const readings = Object.entries(figures).map(([name, figure]) =>
    el('div', { 'data-reading': name }, el('dt', {}, text(`driller.${name}`)), figure),
  );
  const [level, percent, caption] = [el('i'), el('b'), el('span')];
  const gauge = labelled(
    el('div', { class: 'driller-air', role: 'meter' }, level, caption, percent),
    'driller.air',
  );
  gauge.style.setProperty('--capsule', `${percentOfTank(CAPSULE_AIR)}%`);
  let scored = -1;

  /** @param {Moment} moment */
  function show({ state, tick, depth }) {
    const air = percentOfTank(airAt(state, tick));
    if (percent.textContent !== `${air}%`) {
      percent.textContent = `${air}%`;
      level.style.scale = `${air / 100} 1`;
      gauge.setAttribute('aria-valuenow', String(air));
    }
    gauge.classList.toggle('danger', state.danger);
    gauge.classList.toggle('draining', state.status === 'playing');
    write(caption, t(state.danger && !isOver(state) ? 'driller.air.low' : 'driller.air'));
    write(figures.depth, t('driller.metres', { count: depth }));
    write(figures.stage, `${state.stage}/${state.stages}`);
    write(figures.lives, String(state.lives));
    if (scored !== state.score) figures.score.textContent = grouped((scored = state.score));
  }

  return {
    element: el('div', { class: 'driller-hud' }, gauge, ...controls, el('dl', {}, ...readings)),
    show,
  };
}
