// Light or dark: as the system is, unless the visitor has chosen the other.
// Not every browser holds its first paint for this, so the pages' markup applies that choice too.
import { forget, recall, remember } from './storage.js';

export const systemDark = matchMedia('(prefers-color-scheme: dark)');

const root = document.documentElement;
root.dataset.theme = recall('theme', '');

export const isDark = () => (root.dataset.theme ? root.dataset.theme === 'dark' : systemDark.matches);

/**
 * Choosing what the system has goes back to following the system.
 * @param {boolean} dark
 */
export function setDark(dark) {
  const theme = dark ? 'dark' : 'light';
  const follows = dark === systemDark.matches;
  root.dataset.theme = follows ? '' : theme;
  if (follows) forget('theme');
  else remember('theme', theme);
}
