// The bar above the map: the kind of level, Undo and Redo, and the menu.
import { el } from '../lib/dom.js';
import { labelled } from '../lib/i18n.js';
import { keyName } from '../lib/keys.js';
import { KINDS } from '../maps/kinds.js';
import { button, setEnabled } from '../ui/widgets.js';
import { openMenu } from './menu.js';

/** @import { Bench } from '../play/levels.js' */
/** @import { Desk } from './desk.js' */

/**
 * A dialog, and a box for text, keep these keys to themselves.
 * @param {KeyboardEvent} event
 */
function stepAskedBy(event) {
  const { ctrlKey, metaKey, altKey, shiftKey, target } = event;
  if (!(ctrlKey || metaKey) || altKey || document.querySelector('dialog[open]')) return;
  if (target instanceof HTMLInputElement && target.type === 'text') return;
  if (keyName(event) === 'z') return shiftKey ? 'redo' : 'undo';
  if (keyName(event) === 'y' && ctrlKey) return 'redo';
}

/** @type {(desk: Desk, bench: Bench) => { element: HTMLElement, render: () => void }} */
export function editorBar(desk, bench) {
  const kinds = KINDS.map((kind) =>
    button(`level.${kind.name}.name`, () => desk.change(kind.furnish({ ...desk.draft, kind: kind.name }))),
  );
  const undo = button('editor.undo', () => desk.step('undo'), { icon: 'undo', look: 'round' });
  const redo = button('editor.redo', () => desk.step('redo'), { icon: 'undo', look: 'round' });
  undo.setAttribute('aria-keyshortcuts', 'Control+Z');
  redo.setAttribute('aria-keyshortcuts', 'Control+Shift+Z');
  redo.classList.add('editor-redo');
  const menu = button('editor.menu', () => openMenu(desk, bench), { icon: 'menu' });
  menu.classList.add('editor-to-menu');

  addEventListener('keydown', (event) => {
    const way = stepAskedBy(event);
    if (!way) return;
    event.preventDefault();
    desk.step(way);
  });

  const kindSwitch = labelled(el('div', { class: 'segments', role: 'group' }, ...kinds), 'editor.kind');
  return {
    element: el('div', { class: 'editor-bar' }, kindSwitch, undo, redo, menu),
    render() {
      kinds.forEach((choice, i) => choice.setAttribute('aria-pressed', String(KINDS[i] === desk.kind)));
      setEnabled(undo, desk.history.canUndo);
      setEnabled(redo, desk.history.canRedo);
    },
  };
}
