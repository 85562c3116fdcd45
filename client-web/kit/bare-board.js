// The board of a game that has none yet: its state as text, and a box for an action.
import { el } from '../lib/dom.js';
import { addTexts, t } from '../lib/i18n.js';
import { field, toast } from '../ui/widgets.js';

addTexts({
  'kit.bare.action': { en: 'An action, as JSON', ja: 'アクション（JSON）' },
  'kit.bare.send': { en: 'Send', ja: '送信' },
  'kit.bare.not_json': { en: 'That is not JSON.', ja: 'JSON ではありません。' },
});

let typed = '{"kind": ""}';

/** @type {import('./board.js').Board['draw']} */
export function draw({ state, seat, act, control }) {
  const input = el('input', { type: 'text', spellcheck: 'false', autocapitalize: 'off', value: typed });
  input.addEventListener('input', () => (typed = input.value));
  function send() {
    try {
      act(JSON.parse(typed));
    } catch {
      toast(t('kit.bare.not_json'));
    }
  }
  const sender = control({ does: send }, t('kit.bare.send'));
  input.addEventListener('keydown', ({ key }) => key === 'Enter' && sender.click());
  const lines = Object.entries(state).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return el(
    'div',
    { class: 'kit-bare card' },
    el('pre', { tabindex: '0' }, lines.join('\n')),
    seat ? el('div', { class: 'row' }, field('kit.bare.action', input), sender) : '',
  );
}

/** @param {object} event */
export const tell = (event) => JSON.stringify(event);
