// Every text on the pages comes from one table, to which each game adds its rows.
//
// In a text, {name} is a value, and {name|one|many} picks a word by the number in that value. {site} is always
// the site's name.
import { TEXTS } from '../texts.js';
import { el } from './dom.js';
import { SITE_NAME } from './site.js';
import { recall, remember } from './storage.js';

/** @import { Content } from './dom.js' */
/** @typedef {'en' | 'ja'} Language */
/** @typedef {Record<string, Record<Language, string>>} TextTable */
/** @typedef {Record<string, Content | number>} Values */

/** @type {TextTable} */
export const table = { ...TEXTS };

/** @type {Set<() => void>} */
const listeners = new Set();

/** @type {Language} */
export let language =
  [recall('language', ''), ...navigator.languages]
    .map((tag) => String(tag).toLowerCase().split('-')[0])
    .find((code) => code === 'en' || code === 'ja') ?? 'en';
document.documentElement.lang = language;

/** @param {TextTable} texts */
export const addTexts = (texts) => Object.assign(table, texts);

/** @param {string} key */
export const hasText = (key) => Object.hasOwn(table, key);

/**
 * The text in pieces, so that a value may be an element.
 * @type {(key: string, values?: Values) => Content[]}
 */
export function phrase(key, values = {}) {
  if (!hasText(key)) throw new Error(`no text for ${key}`);
  return table[key][language].split(/\{(.+?)\}/).map((piece, i) => {
    if (i % 2 === 0) return piece;
    const [name, one, many] = piece.split('|');
    const value = name === 'site' ? SITE_NAME : values[name];
    if (one) return value === 1 ? one : many;
    return typeof value === 'number' ? String(value) : value;
  });
}

/** @type {(key: string, values?: Record<string, string | number>) => string} */
export const t = (key, values) => phrase(key, values).join('');

/**
 * A fixed text that follows the language by itself.
 * @param {string} key
 */
export const text = (key) => el('span', { 'data-text': key }, t(key));

/**
 * Names an element for screen readers, and follows the language by itself.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} key
 */
export function labelled(element, key) {
  element.dataset.label = key;
  element.setAttribute('aria-label', t(key));
  if (element instanceof HTMLButtonElement) element.title = t(key);
  return element;
}

/** @param {() => void} listener */
export const onLanguageChange = (listener) => listeners.add(listener);

/** @param {Language} chosen */
export function setLanguage(chosen) {
  document.documentElement.lang = language = chosen;
  remember('language', chosen);
  for (const element of document.querySelectorAll('[data-text], [data-label]')) {
    if (!(element instanceof HTMLElement)) continue;
    if (element.dataset.text) element.textContent = t(element.dataset.text);
    if (element.dataset.label) labelled(element, element.dataset.label);
  }
  for (const listener of listeners) listener();
}
