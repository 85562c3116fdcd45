// The line that says whether the level can be played, and if not, why and where.
import { el, setContent } from '../lib/dom.js';
import { hasText, t } from '../lib/i18n.js';
import { icon } from '../ui/icons.js';
import { button } from '../ui/widgets.js';

/** @import { Bench } from '../play/levels.js' */
/** @import { Desk } from './desk.js' */

/** @type {(desk: Desk) => { tone: 'good' | 'bad' | 'unknown', words: string }} */
function verdictOf({ checker: { answer }, fault, kind, draft }) {
  if (!answer) return { tone: 'unknown', words: t('editor.verdict.checking') };
  if (fault) return { tone: 'bad', words: kind.explain(fault, draft) };
  if (!answer.code) return { tone: 'good', words: t('editor.verdict.good') };
  const key = `editor.verdict.${answer.code}`;
  return { tone: 'unknown', words: t(hasText(key) ? key : 'editor.verdict.unknown') };
}

/** @type {(desk: Desk, bench: Bench) => { element: HTMLElement, render: () => void }} */
export function verdictLine(desk, bench) {
  const sign = el('span', { class: 'sign', 'aria-hidden': 'true' });
  const line = el('p', { role: 'status' });
  const showCell = () => desk.fault?.at && bench.show(desk.fault.at);
  const show = button('editor.verdict.show', showCell, { icon: 'crosshair', look: 'round' });
  const element = el('div', { class: 'editor-verdict' }, sign, line, show);
  return {
    element,
    render() {
      const { tone, words } = verdictOf(desk);
      Object.assign(element.dataset, { tone, fresh: desk.checker.isFresh });
      setContent(sign, tone === 'good' ? icon('check') : tone === 'bad' ? '!' : '?');
      setContent(line, words);
      show.hidden = !desk.fault?.at;
    },
  };
}
