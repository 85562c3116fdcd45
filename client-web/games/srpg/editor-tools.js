// The editor's controls, apart from the brushes: the speed, undo and redo, a fresh start, and pasting.
import { el } from '../../lib/dom.js';
import { labelled, text } from '../../lib/i18n.js';
import { keyName } from '../../lib/keys.js';
import { button, openDialog, setEnabled } from '../../ui/widgets.js';
import { emptied, limits } from './draft.js';
import { openPasteDialog } from './paste-dialog.js';

/** @import { Draft } from './draft.js' */
/** @import { Editor } from './editor.js' */

/** @param {Editor} editor */
function offerFreshStart(editor) {
  /** @type {(key: string, draft: Draft) => HTMLElement} */
  const choice = (key, draft) =>
    button(key, () => {
      dialog.close();
      editor.change(draft);
    });
  const dialog = openDialog(
    'srpg.edit.afresh',
    el('p', {}, text('srpg.edit.afresh.help')),
    el(
      'div',
      { class: 'row' },
      choice('srpg.edit.afresh.room', editor.roomsOwn),
      choice('srpg.edit.afresh.empty', emptied(editor.roomsOwn)),
    ),
  );
}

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

/**
 * @param {Editor} editor
 * @returns {{ bar: HTMLElement, buttons: HTMLElement[], render: () => void }}
 */
export function editorTools(editor) {
  const slider = el('input', { type: 'range', min: '0', max: String(limits().most_speed) });
  slider.addEventListener('input', () => editor.change({ ...editor.current, speed: slider.valueAsNumber }));
  const readout = el('b');
  const undo = button('srpg.edit.undo', () => editor.step('undo'), { icon: 'undo', look: 'round' });
  const redo = button('srpg.edit.redo', () => editor.step('redo'), { icon: 'undo', look: 'round' });
  undo.setAttribute('aria-keyshortcuts', 'Control+Z');
  redo.setAttribute('aria-keyshortcuts', 'Control+Shift+Z');
  redo.classList.add('srpg-redo');
  const speed = el(
    'label',
    { class: 'srpg-speed' },
    text('srpg.stat.speed'),
    labelled(slider, 'srpg.stat.speed'),
    readout,
  );
  const bar = el('div', { class: 'srpg-editor-bar' }, speed, undo, redo);
  const buttons = [
    button('srpg.edit.afresh', () => offerFreshStart(editor), { icon: 'restart' }),
    button('srpg.paste.open', () => openPasteDialog(editor), { icon: 'copy' }),
  ];

  addEventListener('keydown', (event) => {
    const way = editor.draft && stepAskedBy(event);
    if (!way) return;
    event.preventDefault();
    editor.step(way);
  });

  function render() {
    for (const part of [bar, ...buttons]) part.hidden = !editor.draft;
    if (!editor.draft) return;
    readout.textContent = slider.value = String(editor.current.speed);
    setEnabled(undo, editor.history.canUndo);
    setEnabled(redo, editor.history.canRedo);
  }
  return { bar, buttons, render };
}
