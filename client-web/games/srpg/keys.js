// The list of a battle's keys, for the menu and for the map in words.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';

/**
 * Those that always work, around the game's own. A name is the key of a text, or its end after srpg.key.
 * @param {string[]} names
 */
export const keyLines = (names) =>
  ['cursor', 'choose', ...names, 'board', 'list', 'zoom'].map((name) =>
    t(name.includes('.') ? name : `srpg.key.${name}`),
  );

/** @param {string[]} lines */
export function keyList(lines) {
  const items = lines.map((line) => {
    const [key, meaning] = line.split(/: |：/);
    return el('li', {}, el('kbd', {}, key), ' ', meaning);
  });
  return el('ul', { class: 'srpg-keys' }, ...items);
}
