// A box for a map as text. The server reads it; this only says what the server found wrong.
import { el } from '../../lib/dom.js';
import { hasText, labelled, t, text } from '../../lib/i18n.js';
import { button, openDialog } from '../../ui/widgets.js';
import { tryNewRoom } from './campaign.js';

/** @import { Refusal } from '../../net/api.js' */

/** What was last in the box, kept in case the dialog is closed by mistake. */
let typed = '';

/** @param {Refusal} refusal */
function explain({ code, reason, line }) {
  const key = [`srpg.fault.${reason}`, `srpg.fault.${code}`, `error.${code}`].find(hasText) ?? 'error.other';
  return line ? t('srpg.fault.at_line', { line, cause: t(key) }) : t(key);
}

/** @type {(box: HTMLTextAreaElement, line: number) => void} */
function selectLine(box, line) {
  const lines = box.value.split('\n');
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = ((line - 0.5) / lines.length) * box.scrollHeight - box.clientHeight / 2;
}

/** @type {(map: string[], speed: number) => void} */
export function openPasteDialog(map, speed) {
  const box = labelled(
    el('textarea', { class: 'srpg-paste', rows: '12', wrap: 'off', spellcheck: 'false', autofocus: '' }),
    'srpg.paste.box',
  );
  box.value = typed || map.join('\n');
  box.addEventListener('input', () => (typed = box.value));
  const fault = el('p', { class: 'srpg-fault', role: 'alert' });

  async function send() {
    const refusal = await tryNewRoom({ map: box.value, speed });
    if (!refusal) return;
    fault.textContent = explain(refusal);
    box.setAttribute('aria-invalid', 'true');
    if (refusal.line) selectLine(box, refusal.line);
  }

  openDialog(
    'srpg.paste.open',
    el('p', { class: 'srpg-note' }, text('srpg.paste.help')),
    box,
    fault,
    button('srpg.paste.play', send, { icon: 'play', look: 'primary' }),
  );
  box.select();
}
