// A box for a map as text. The server reads it after each change, and this shows what came of it: the map,
// or what is wrong. The buttons wait for that answer, and take the rows that are shown rather than the text.
import { el, setContent } from '../../lib/dom.js';
import { hasText, labelled, t } from '../../lib/i18n.js';
import { readOptions } from '../../net/api.js';
import { button, openDialog, setEnabled } from '../../ui/widgets.js';
import { tryNewRoom } from './campaign.js';
import { limits, withMap } from './draft.js';
import { mapPreview } from './map-preview.js';
import { sameCell } from './model.js';

/** @import { Refusal } from '../../net/api.js' */
/** @import { Draft } from './draft.js' */
/** @import { Editor } from './editor.js' */

const TYPING_PAUSE_MS = 250;

/** What was typed and never used, in case the dialog was closed by mistake. */
let typed = '';

/** @param {Refusal} refusal */
function explain({ code, reason, line }) {
  const key = [`srpg.fault.${reason}`, `srpg.fault.${code}`, `error.${code}`].find(hasText) ?? 'error.other';
  const cause = t(key, limits().map);
  return line ? t('srpg.fault.at_line', { line, cause }) : cause;
}

/** @type {(box: HTMLTextAreaElement, line: number) => void} */
function selectLine(box, line) {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = ((line - 0.5) / lines.length) * box.scrollHeight - box.clientHeight / 2;
}

/** @type {(draft: Draft, map: string[]) => string | undefined} */
function startWarning(draft, map) {
  const { start } = withMap(draft, map);
  if (!sameCell(start, draft.start))
    return t('srpg.paste.start_moves', { row: start[0] + 1, col: start[1] + 1 });
}

/** @param {Editor} editor */
export function openPasteDialog(editor) {
  const fault = el('p', { id: 'srpg-paste-fault', class: 'srpg-fault', role: 'alert' });
  const box = labelled(
    el('textarea', { class: 'srpg-paste', rows: '8', wrap: 'off', spellcheck: 'false', autofocus: '' }),
    'srpg.paste.box',
  );
  box.setAttribute('aria-describedby', fault.id);
  box.value = editor.current.map.join('\n');
  const preview = mapPreview();
  const playButton = button('srpg.paste.play', play, { look: 'primary' });
  const editButton = button('srpg.paste.edit', () => take() && dialog.close());
  const restoreButton = button('srpg.paste.restore', restore);
  restoreButton.hidden = !typed;

  /** @type {{ options?: { map: string[] } } & Refusal} */
  let shown = {};
  let changes = 0;
  let timer = 0;

  /** @param {Refusal} refusal with no code, none */
  function showFault(refusal) {
    setContent(fault, ...(refusal.code ? [explain(refusal)] : []));
    box.ariaInvalid = refusal.code === 'bad_options' ? 'true' : null;
  }

  /** @param {number} delayMs */
  function read(delayMs) {
    const change = ++changes;
    for (const waiting of [playButton, editButton]) setEnabled(waiting, false);
    preview.element.ariaBusy = 'true';
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const answer = await readOptions('srpg', { map: box.value });
      if (change !== changes) return;
      shown = answer;
      preview.element.ariaBusy = null;
      const map = answer.options?.map;
      preview.show(map, map && startWarning(editor.current, map));
      showFault(answer);
      for (const waiting of [playButton, editButton]) setEnabled(waiting, true);
    }, delayMs);
  }

  /** Makes the map that is shown the editor's, and returns whether there was one. */
  function take() {
    if (shown.options) {
      editor.change(withMap(editor.current, shown.options.map));
      typed = '';
    } else if (shown.line) selectLine(box, shown.line);
    else read(0);
    return Boolean(shown.options);
  }

  async function play() {
    if (take()) showFault((await tryNewRoom(editor.session, editor.current)) ?? {});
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
    'srpg.paste.open',
    el('p', { class: 'srpg-note' }, t('srpg.paste.help', limits().map)),
    box,
    el('div', { class: 'srpg-paste-result' }, preview.element, fault),
    el('div', { class: 'row' }, playButton, editButton, restoreButton),
  );
  dialog.classList.add('srpg-paste-dialog');
  dialog.addEventListener('close', () => clearTimeout(timer));
  // Back leads to the editor, which by then has the map.
  addEventListener('pagehide', () => dialog.close(), { once: true });
  box.select();
  read(0);
}
