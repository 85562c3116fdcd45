// The aids that can be switched on. The browser remembers them.
import { recall, remember } from '../../lib/storage.js';
import { button } from '../../ui/widgets.js';
import { withGlyph } from './icons.js';

/** @typedef {{ key: string, on: boolean, element: HTMLElement }} Switch */

/**
 * Its text is `game`.show.`name`.
 * @type {(game: string, name: string, picture: import('./icons.js').GlyphName, changed: () => void) => Switch}
 */
export function makeSwitch(game, name, picture, changed) {
  const key = `${game}.show.${name}`;
  const element = withGlyph(button(key, flip), picture);
  const aid = { key, on: Boolean(recall(`${game}_${name}`, false)), element };
  function flip() {
    aid.on = !aid.on;
    remember(`${game}_${name}`, aid.on);
    element.setAttribute('aria-checked', String(aid.on));
    changed();
  }
  element.setAttribute('role', 'switch');
  element.setAttribute('aria-checked', String(aid.on));
  return aid;
}
