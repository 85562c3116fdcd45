// A box for a map as text. The server reads it after each change, and this shows what came of it: the map,
// or what is wrong. The button waits for that answer, and takes the rows that are shown rather than the text.
import { el, setContent } from '../../../lib/dom.js';
import { labelled, t } from '../../../lib/i18n.js';
import { button, openDialog, setEnabled } from '../../../ui/widgets.js';
import { onMap } from '../model.js';
import { explainGrid } from './faults.js';
import { walkLimits } from './limits.js';
import { mapPreview } from './map-preview.js';
import { readGrid, withMap } from './pasted.js';

/** @import { Refusal } from '../../../net/api.js' */
/** @import { Desk } from '../../../play/levels.js' */
/** @import { MapKind } from './kind.js' */

const TYPING_PAUSE_MS = 250;

/** What was typed and never used, in case the dialog was closed by mistake. */
let typed = '';

/** @type {(box: HTMLTextAreaElement, line: number) => void} */
function selectLine(box, line) {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = ((line - 0.5) / lines.length) * box.scrollHeight - box.clientHeight / 2;
}

/** @type {(desk: Desk, map: string[]) => string | undefined} */
function warningOf(desk, map) {
  const next = withMap(desk, map);
  if (next.kind !== desk.draft.kind) return t('srpg.paste.only_explore');
  const { units, flags } = /** @type {MapKind} */ (desk.kind).layoutOf(desk.draft);
  if (![...units.map(({ at }) => at), ...flags].every((cell) => onMap(map, cell)))
    return t('srpg.paste.pieces_move');
}

/** @param {Desk} desk */
export function openPasteDialog(desk) {
  const fault = el('p', { id: 'srpg-paste-fault', class: 'srpg-fault', role: 'alert' });
  const box = labelled(
    el('textarea', { class: 'srpg-paste', rows: '8', wrap: 'off', spellcheck: 'false', autofocus: '' }),
    'srpg.paste.box',
  );
  box.setAttribute('aria-describedby', fault.id);
  box.value = desk.draft.map.join('\n');
  const preview = mapPreview();
  const useButton = button('srpg.paste.use', take, { look: 'primary' });
  const restoreButton = button('srpg.paste.restore', restore);
  restoreButton.hidden = !typed;

  /** @type {{ map?: string[] } & Refusal} */
  let shown = {};
  let changes = 0;
  let timer = 0;

  /** @param {number} delayMs */
  function read(delayMs) {
    const change = ++changes;
    setEnabled(useButton, false);
    preview.element.ariaBusy = 'true';
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const answer = await readGrid(box.value);
      if (change !== changes) return;
      shown = answer;
      preview.element.ariaBusy = null;
      preview.show(answer.map, answer.map && warningOf(desk, answer.map));
      setContent(fault, ...(answer.code ? [explainGrid(answer)] : []));
      box.ariaInvalid = answer.code === 'bad_options' ? 'true' : null;
      setEnabled(useButton, true);
    }, delayMs);
  }

  function take() {
    if (!shown.map) return shown.line ? selectLine(box, shown.line) : read(0);
    desk.change(withMap(desk, shown.map));
    typed = '';
    dialog.close();
  }

  function restore() {
    box.value = typed;
    box.focus();
    restoreButton.hidden = true;
    read(0);
  }

  box.addEventListener('input', (event) => {
    typed = box.value;
    restoreButton.hidden = true;
    read(event instanceof InputEvent && event.inputType === 'insertFromPaste' ? 0 : TYPING_PAUSE_MS);
  });
  const dialog = openDialog(
    'editor.paste',
    el('p', { class: 'srpg-note' }, t('srpg.paste.help', walkLimits())),
    box,
    el('div', { class: 'srpg-paste-result' }, preview.element, fault),
    el('div', { class: 'row' }, useButton, restoreButton),
  );
  dialog.classList.add('srpg-paste-dialog');
  dialog.addEventListener('close', () => clearTimeout(timer));
  box.select();
  read(0);
}
