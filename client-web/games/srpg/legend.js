// The six terrains with what each costs, and the cover that it gives. In the editor they are the brushes.
import { el, setContent } from '../../lib/dom.js';
import { labelled, t, text } from '../../lib/i18n.js';
import { glyph } from './icons.js';
import { mascot, sample } from './pictures.js';

/** @import { Editor } from './editor.js' */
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

/**
 * The key of its text.
 * @param {number | 'start'} brush
 */
export const brushName = (brush) => (brush === 'start' ? 'srpg.edit.start' : `srpg.terrain.${brush}`);

/** @type {(state: State, editor: Editor) => { element: HTMLElement, render: () => void }} */
export function palette({ terrain }, editor) {
  /** @type {(number | 'start')[]} */
  const brushes = [...terrain.keys(), 'start'];
  const buttons = brushes.map((brush) => {
    const picture = brush === 'start' ? mascot() : sample(brush);
    const choice = el('button', { type: 'button' }, picture, text(brushName(brush)));
    choice.addEventListener('click', () => editor.pick(brush));
    return choice;
  });
  return {
    element: labelled(el('div', { class: 'srpg-legend', role: 'group' }, ...buttons), 'srpg.edit.brushes'),
    render: () =>
      buttons.forEach((choice, i) =>
        choice.setAttribute('aria-pressed', String(brushes[i] === editor.brush)),
      ),
  };
}
