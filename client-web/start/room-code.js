// The box that takes a room's code or link, as people really type and paste them.
import { el, setContent } from '../lib/dom.js';
import { addTexts, text } from '../lib/i18n.js';
import { roomId, watchUrl } from '../net/addresses.js';
import { readRoom } from '../net/api.js';
import { icon } from '../ui/icons.js';
import { button, field } from '../ui/widgets.js';

addTexts({
  'code.title': { en: 'Got a code?', ja: 'コードで入る' },
  'code.label': { en: 'Room code or link', ja: '部屋コードまたはリンク' },
  'code.go': { en: 'Go', ja: '入る' },
  'code.malformed': {
    en: 'A code has 10 letters and digits, like 7K3QD-9XM2P. A link works too.',
    ja: 'コードは英数字10文字です（例：7K3QD-9XM2P）。リンクも使えます。',
  },
  'code.unknown': {
    en: 'There is no such room here. Check the code.',
    ja: 'その部屋は見つかりません。コードを確かめてください。',
  },
});

const ID = /^[0-9A-HJKMNP-TV-Z]{10}$/;

/** Each finds candidates for the id, and for what follows it in a link. The surest comes first. */
const SHAPES = [
  /(?:^|\/)r\/(?<id>(?:[a-z\d-]|%20)+)(?<page>\/replay)?\/?(?<query>\?[\w=&%-]*)?(?<fragment>#[\w=&,%-]*[\w-])?/gi,
  /^(?<id>[a-z\d\s-]+)$/gi,
  /\b(?<id>[a-z\d]{5}[ -]?[a-z\d]{5})(?<fragment>#[\w=&,%-]*[\w-])/gi,
  // In a sentence. Without a hyphen or a digit, only capitals tell a code from a word.
  /\b(?<id>[a-z\d]{5}-[a-z\d]{5}|(?=[a-z]*\d)[a-z\d]{10})\b/gi,
  /\b(?<id>[A-Z\d]{5} ?[A-Z\d]{5})\b/g,
];

/**
 * The room that a text names, and the address to go to. A link's host is ignored: one server has many names.
 * @type {(typed: string) => { room: string, href: string } | undefined}
 */
export function destinationOf(typed) {
  const plain = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    // A Japanese keyboard types a long vowel for a hyphen.
    .replace(/[\p{Pd}−ー]/gu, '-')
    .trim();
  for (const { groups = {} } of SHAPES.flatMap((shape) => [...plain.matchAll(shape)])) {
    const { id, page, query = '', fragment = '' } = groups;
    const room = roomId(id);
    if (ID.test(room)) return { room, href: watchUrl(room) + (page ? `/replay${query}` : fragment) };
  }
}

export function codeBox() {
  const box = el('input', {
    type: 'text',
    inputmode: 'url',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
    'aria-describedby': 'code-fault',
  });
  const fault = el('p', { class: 'fault', id: 'code-fault', role: 'alert' });
  const go = button('code.go', () => {});
  go.type = 'submit';
  const form = el('form', { class: 'row' }, field('code.label', box), go);

  /** @param {string} [key] */
  function complain(key) {
    setContent(fault, key ? text(key) : '');
    box.setAttribute('aria-invalid', String(Boolean(key)));
    if (key) box.focus();
  }

  box.addEventListener('input', () => complain());
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const destination = destinationOf(box.value);
    if (!destination) return complain('code.malformed');
    // Asking first leaves a mistyped code in the box, where it can be mended.
    if ((await readRoom(destination.room)).code === 'no_such_room') return complain('code.unknown');
    box.value = '';
    location.assign(destination.href);
  });
  return el('section', { class: 'panel card' }, el('h2', {}, icon('door'), text('code.title')), form, fault);
}
