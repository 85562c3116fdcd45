// One thing that needs the player's attention, and the card on which all such things show together.
import { el } from '../lib/dom.js';
import { phrase } from '../lib/i18n.js';
import { button } from '../ui/widgets.js';

/** @import { Content } from '../lib/dom.js' */
/** @import { Values } from '../lib/i18n.js' */

/**
 * @typedef {object} Notice
 * @property {'calm' | 'ask' | 'alarm'} tone
 * @property {Content[]} words
 * @property {HTMLElement[]} buttons
 * @property {string} [look] a class for its card
 */

const MOST_BUTTONS = 4;

/** The most urgent first. */
const TONES = ['alarm', 'ask', 'calm'];

/** @type {(tone: Notice['tone'], key: string, values: Values, ...buttons: (HTMLElement | false)[]) => Notice} */
export const notice = (tone, key, values, ...buttons) => ({
  tone,
  words: phrase(key, values),
  buttons: buttons.flatMap((one) => one || []),
});

/** @type {(key: string, onPress: () => void) => HTMLElement} */
export const mainButton = (key, onPress) => button(key, onPress, { look: 'primary' });

/**
 * Marks a button that gives way when the card is crowded.
 * @param {HTMLElement} control
 */
export function spare(control) {
  control.classList.add('spare');
  return control;
}

/**
 * A small screen has room for one card, so notices that are true together share it.
 * @param {(Notice | undefined)[]} candidates
 * @returns {Content}
 */
export function noticeCard(...candidates) {
  const notices = candidates.flatMap((one) => one ?? []);
  if (!notices.length) return '';
  const tone = TONES.find((name) => notices.some((one) => one.tone === name));
  const all = notices.flatMap((one) => one.buttons);
  const surplus = all
    .filter((one) => one.matches('.spare'))
    .reverse()
    .slice(0, Math.max(0, all.length - MOST_BUTTONS));
  const buttons = all.filter((one) => !surplus.includes(one));
  for (const lesser of buttons.filter((one) => one.matches('.primary')).slice(1))
    lesser.classList.remove('primary');
  return el(
    'div',
    {
      class: ['notice', tone, ...notices.flatMap(({ look }) => look ?? [])].join(' '),
      'data-subject': 'notice',
    },
    el('p', {}, ...notices.flatMap(({ words }) => (words.length ? [' ', ...words] : [])).slice(1)),
    el('div', { class: 'row' }, ...buttons),
  );
}
