// What every page begins with.
import { el } from '../lib/dom.js';
import { reloadSoon } from '../lib/reload.js';

/** @param {number} size */
export function logo(size) {
  const src = document.querySelector('link[rel=icon]')?.getAttribute('href') ?? '';
  return el('img', { src, alt: '', width: String(size), height: String(size) });
}

/** @param {...HTMLElement} parts */
export function showPage(...parts) {
  // The script runs once its stylesheet has come, or has failed to.
  if (!getComputedStyle(document.documentElement).getPropertyValue('--ink')) reloadSoon();
  document.querySelector('.unloaded')?.remove();
  document.body.prepend(...parts);
}
