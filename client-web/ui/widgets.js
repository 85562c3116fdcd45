// The controls that all pages share.
import { el } from '../lib/dom.js';
import { hasText, labelled, phrase, t, text } from '../lib/i18n.js';
import { playerName, setPlayerName } from '../lib/player-name.js';
import { icon } from './icons.js';

/** @import { Content } from '../lib/dom.js' */
/** @import { Values } from '../lib/i18n.js' */
/** @import { IconName } from './icons.js' */

const TOAST_MS = 4500;

/**
 * @param {string} key of its text
 * @param {() => void} onPress
 * @param {{ icon?: IconName, look?: 'primary' | 'danger' | 'quiet' | 'round' }} [style] `round` shows only the icon
 */
export function button(key, onPress, { icon: iconName, look } = {}) {
  const element = el('button', { type: 'button', class: `button ${look ?? ''}` });
  if (iconName) element.append(icon(iconName));
  if (look === 'round') labelled(element, key);
  else element.append(text(key));
  element.addEventListener('click', () => element.getAttribute('aria-disabled') === 'true' || onPress());
  return element;
}

/**
 * A link that looks like a button.
 * @type {(key: string, href: string, style?: { icon?: IconName, look?: 'primary' | 'quiet' }) => HTMLAnchorElement}
 */
export const linkButton = (key, href, { icon: iconName, look } = {}) =>
  el('a', { class: `button ${look ?? ''}`, href }, iconName ? icon(iconName) : '', text(key));

/** @type {(key: string, onChange: (checked: boolean) => void) => { element: HTMLElement, box: HTMLInputElement }} */
export function checkbox(key, onChange) {
  const box = el('input', { type: 'checkbox' });
  box.addEventListener('change', () => onChange(box.checked));
  return { element: el('label', { class: 'checkbox' }, box, text(key)), box };
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @type {(control: HTMLElement, enabled: boolean) => void}
 */
export const setEnabled = (control, enabled) => control.setAttribute('aria-disabled', String(!enabled));

/** @type {(key: string, control: HTMLElement) => HTMLElement} */
export const field = (key, control) => el('label', { class: 'field' }, text(key), control);

/** @param {string} name */
export function nameBox(name) {
  const input = el('input', { type: 'text', autocomplete: 'nickname', maxlength: '64', dir: 'auto' });
  input.value = name;
  return input;
}

/** A box for the name that new seats get, which is remembered as it is typed. */
export function nameField() {
  const input = nameBox(playerName);
  input.addEventListener('input', () => setPlayerName(input.value));
  return field('name.label', input);
}

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @type {(titleKey: string, ...content: Content[]) => HTMLDialogElement}
 */
export function openDialog(titleKey, ...content) {
  const dialog = labelled(el('dialog', { class: 'card' }), titleKey);
  const close = button('dialog.close', () => dialog.close(), { icon: 'close', look: 'round' });
  dialog.append(el('h2', {}, text(titleKey)), ...content, close);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before something that cannot be taken back. The texts are `key`.title, .body, .yes and perhaps .no.
 * @type {(key: string, proceed: () => void, values?: Values) => HTMLDialogElement} `values` go into the body
 */
export function confirmFirst(key, proceed, values) {
  const onYes = () => {
    dialog.close();
    proceed();
  };
  const no = button(hasText(`${key}.no`) ? `${key}.no` : 'dialog.keep_playing', () => dialog.close());
  const yes = button(`${key}.yes`, onYes, { look: 'danger' });
  const dialog = openDialog(
    `${key}.title`,
    el('p', {}, ...phrase(`${key}.body`, values)),
    el('div', { class: 'row' }, no, yes),
  );
  return dialog;
}

const toasts = el('div', { class: 'toasts', role: 'alert' });
document.body.append(toasts);

/**
 * Returns the toast, which may be removed before its time.
 * @param {...Content} message
 */
export function toast(...message) {
  const note = el('p', { class: 'toast' }, ...message);
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_MS);
  return note;
}

/**
 * Says why the server said no, also for a code that this client has never heard of.
 * @param {string | undefined} code
 * @param {string} [words] the game's own
 */
export function toastRefusal(code, words = '') {
  toast(words || t(hasText(`error.${code}`) ? `error.${code}` : 'error.other'));
}
