// The two aids that can be switched on. The browser remembers them.
import { recall, remember } from '../../lib/storage.js';
import { button } from '../../ui/widgets.js';
import { withGlyph } from './icons.js';

/** @typedef {ReturnType<typeof makeSwitches>} Switches */

/** @type {(name: string, picture: import('./icons.js').GlyphName, changed: () => void) => { on: boolean, element: HTMLElement }} */
function makeSwitch(name, picture, changed) {
  const element = withGlyph(button(`srpg.show.${name}`, flip), picture);
  const aid = { on: Boolean(recall(`srpg_${name}`, false)), element };
  function flip() {
    aid.on = !aid.on;
    remember(`srpg_${name}`, aid.on);
    element.setAttribute('aria-checked', String(aid.on));
    changed();
  }
  element.setAttribute('role', 'switch');
  element.setAttribute('aria-checked', String(aid.on));
  return aid;
}

/** @param {() => void} changed */
export const makeSwitches = (changed) => ({
  threats: makeSwitch('threats', 'danger', changed),
  points: makeSwitch('points', 'numbers', changed),
});
