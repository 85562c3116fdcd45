// What every page begins with.
import { el } from '../lib/dom.js';
import { shieldCompositions } from '../lib/keys.js';
import { reloadSoon } from '../lib/reload.js';
import { ignoreStrayPresses } from './stray-presses.js';

const LOGO = document.querySelector('link[rel=icon]')?.getAttribute('href') ?? '';

/** @param {number} size */
export const logo = (size) => el('img', { src: LOGO, alt: '', width: String(size), height: String(size) });

/** @param {...HTMLElement} parts */
export function showPage(...parts) {
  // The script runs once its stylesheet has come, or has failed to.
  if (!getComputedStyle(document.documentElement).getPropertyValue('--ink')) reloadSoon();
  shieldCompositions();
  document.querySelector('.unloaded')?.remove();
  ignoreStrayPresses();
  document.body.prepend(...parts);
}
