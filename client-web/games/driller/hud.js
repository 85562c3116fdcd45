// The dashboard: the air gauge, and figures such as the depth.
import { el } from '../../lib/dom.js';
import { labelled, t, text } from '../../lib/i18n.js';
import { airAt, CAPSULE_AIR, isOver, percentOfTank } from './model.js';

/** @import { Moment } from './scene.js' */

/** @typedef {Record<string, (moment: Moment) => string>} Readings by the key of their caption */

/** @type {(value: number) => string} */
export const grouped = new Intl.NumberFormat('en-US').format;

/** @param {number} count */
export const metres = (count) => t('driller.metres', { count });

/** @satisfies {Readings} */
export const READINGS = {
  'driller.depth': ({ depth }) => metres(depth),
  'driller.stage': ({ state }) => `${state.stage}/${state.stages}`,
  'driller.score': ({ state }) => grouped(state.score),
  'driller.lives': ({ state }) => String(state.lives),
};

/** Frames come 60 times a second, and most change nothing here. @type {(node: Node, words: string) => void} */
export function write(node, words) {
  if (node.textContent !== words) node.textContent = words;
}

/**
 * @param {Readings} readings
 * @param {...HTMLElement} controls go beside the air gauge
 */
export function hud(readings, ...controls) {
  const figures = Object.entries(readings).map(([key, read]) => ({ key, read, figure: el('dd') }));
  const items = figures.map(({ key, figure }) =>
    el('div', { 'data-reading': key.split('.')[1] }, el('dt', {}, text(key)), figure),
  );
  const [level, percent, caption] = [el('i'), el('b'), el('span')];
  const gauge = labelled(
    el('div', { class: 'driller-air', role: 'meter' }, level, caption, percent),
    'driller.air',
  );
  gauge.style.setProperty('--capsule', `${percentOfTank(CAPSULE_AIR)}%`);

  /** @param {Moment} moment */
  function show(moment) {
    const { state, tick } = moment;
    const air = percentOfTank(airAt(state, tick));
    if (percent.textContent !== `${air}%`) {
      percent.textContent = `${air}%`;
      level.style.scale = `${air / 100} 1`;
      gauge.setAttribute('aria-valuenow', String(air));
    }
    gauge.classList.toggle('danger', state.danger);
    gauge.classList.toggle('draining', state.status === 'playing');
    write(caption, t(state.danger && !isOver(state) ? 'driller.air.low' : 'driller.air'));
    for (const { read, figure } of figures) write(figure, read(moment));
  }

  return {
    element: el('div', { class: 'driller-hud' }, gauge, ...controls, el('dl', {}, ...items)),
    show,
  };
}
