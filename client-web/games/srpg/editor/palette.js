// The brushes and their settings, in groups. A small screen shows one group, and tabs for the others.
import { el } from '../../../lib/dom.js';
import { labelled, text } from '../../../lib/i18n.js';

/** @import { Group } from './kind.js' */
/** @import { Workbench } from './workbench.js' */

/** @type {(onPress: () => void, ...content: HTMLElement[]) => HTMLElement} */
function choice(onPress, ...content) {
  const control = el('button', { type: 'button' }, ...content);
  control.addEventListener('click', onPress);
  return control;
}

/** @type {(bench: Workbench, group: Group) => { tab: HTMLElement, section: HTMLElement, render: () => void }} */
function groupView(bench, group) {
  const tab = choice(() => bench.pick(group), text(group.key));
  const brushes = group.brushes.map((brush) =>
    choice(() => bench.pick(group, brush), brush.picture, text(brush.key)),
  );
  const section = el(
    'div',
    { class: 'srpg-group', role: 'group' },
    el('h2', {}, text(group.key)),
    brushes.length ? el('div', { class: 'srpg-brushes' }, ...brushes) : '',
    group.settings.length ? el('div', { class: 'srpg-settings' }, ...group.settings) : '',
  );
  return {
    tab,
    section: labelled(section, group.key),
    render() {
      const isOpen = group === bench.group;
      tab.setAttribute('aria-pressed', String(isOpen));
      section.classList.toggle('open', isOpen);
      brushes.forEach((control, i) =>
        control.setAttribute('aria-pressed', String(group.brushes[i] === bench.brush)),
      );
      group.render?.();
    },
  };
}

/** @type {(bench: Workbench) => { element: HTMLElement, render: () => void }} */
export function palette(bench) {
  /** @type {Map<Group, ReturnType<typeof groupView>>} */
  const views = new Map();
  const tabs = labelled(el('div', { class: 'srpg-tabs', role: 'group' }), 'srpg.edit.tools');
  const sections = el('div', { class: 'srpg-groups' });
  let shown = '';
  return {
    element: el('div', { class: 'srpg-palette' }, tabs, sections),
    render() {
      const current = bench.groups.map((group) => {
        const view = views.get(group) ?? groupView(bench, group);
        views.set(group, view);
        view.render();
        return view;
      });
      if (shown === bench.kind.name) return;
      shown = bench.kind.name;
      tabs.replaceChildren(...current.map(({ tab }) => tab));
      sections.replaceChildren(...current.map(({ section }) => section));
    },
  };
}
