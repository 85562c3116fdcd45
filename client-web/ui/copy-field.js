// A link with a button that copies it, and one that shares it where the browser can.
import { el } from '../lib/dom.js';
import { addTexts, labelled, text } from '../lib/i18n.js';
import { icon } from './icons.js';
import { button } from './widgets.js';

addTexts({
  'copy.button': { en: 'Copy', ja: 'コピー' },
  'copy.done': { en: 'Copied', ja: 'コピー済み' },
  'copy.failed': { en: 'Copy it by hand', ja: '手動でコピーしてください' },
  'copy.share': { en: 'Send with an app', ja: 'アプリで送る' },
});

/**
 * Resolves to whether it worked. If not, the text is left selected, for the user to copy.
 * @param {HTMLInputElement} input
 */
async function copyFrom(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // On plain http there is no clipboard API, but the old command works.
    input.focus();
    input.setSelectionRange(0, input.value.length);
    return document.execCommand('copy');
  }
}

/**
 * The texts are `key`.label and `key`.help.
 * @type {(key: string, link: string, look?: 'primary', kind?: 'url' | 'text') => HTMLElement}
 */
export function copyField(key, link, look, kind = 'url') {
  const input = labelled(el('input', { type: 'text', readonly: '', value: link }), `${key}.label`);
  input.addEventListener('click', () => input.select());
  const onPress = async () => {
    const copied = await copyFrom(input);
    copy.replaceChildren(icon(copied ? 'check' : 'copy'), text(copied ? 'copy.done' : 'copy.failed'));
  };
  const copy = button('copy.button', onPress, { icon: 'copy', look });
  copy.setAttribute('aria-live', 'polite');
  copy.autofocus = look === 'primary';
  // Closing the browser's sheet without sending is reported as a failure.
  const onShare = () => navigator.share({ [kind]: link }).catch(() => {});
  const share = 'share' in navigator ? button('copy.share', onShare, { icon: 'share', look: 'round' }) : '';
  return el(
    'section',
    { class: 'copy-field' },
    el('h3', {}, text(`${key}.label`)),
    el('p', {}, text(`${key}.help`)),
    el('div', { class: 'row' }, input, copy, share),
  );
}
