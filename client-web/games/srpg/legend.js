// The six terrains with what each costs, and the cover that it gives.
import { el, setContent } from '../../lib/dom.js';
import { labelled, t, text } from '../../lib/i18n.js';
import { glyph } from './icons.js';
import { sample } from './pictures.js';

/** @import { State, Unit } from './model.js' */

/** @param {number} cover */
export const signed = (cover) => (cover < 0 ? `−${-cover}` : `+${cover}`);

/** @type {(name: 'boot' | 'shield', key: string, value: string) => HTMLElement} */
const figure = (name, key, value) =>
  el('span', { title: t(key) }, glyph(name), el('span', { class: 'spoken' }, t(key)), value);

/** @param {State} state */
export function legend({ terrain }) {
  const entries = terrain.map((_, digit) => {
    const figures = el('div');
    return { figures, item: el('li', {}, sample(digit), text(`srpg.terrain.${digit}`), figures) };
  });
  return {
    element: labelled(el('ul', { class: 'srpg-legend' }, ...entries.map(({ item }) => item)), 'srpg.legend'),
    /** @type {(state: State, unit: Unit | undefined, current: number | undefined) => void} */
    render(state, unit, current) {
      const kind = state.classes?.find(({ name }) => name === unit?.class);
      entries.forEach(({ item, figures }, digit) => {
        const { cost, cover } = state.terrain[digit];
        const covers = state.mode === 'battle' && cover !== 0 && kind?.takes_cover !== false;
        item.setAttribute('aria-current', String(digit === current));
        setContent(
          figures,
          figure('boot', 'srpg.stat.cost', String(kind ? (kind.costs[digit] ?? '×') : cost)),
          covers ? figure('shield', 'srpg.stat.cover', signed(cover)) : '',
        );
      });
    },
  };
}
