// The buttons. Some change with the moment, and stay the same elements so that they keep the focus.
import { el, setContent } from '../../lib/dom.js';
import { text } from '../../lib/i18n.js';
import { button, setEnabled } from '../../ui/widgets.js';
import { glyph, withGlyph } from './icons.js';

/** @import { GlyphName } from './icons.js' */
/** @import { Switch } from './switches.js' */

/**
 * @typedef {object} Command
 * @property {string} key of its text
 * @property {GlyphName} glyph
 * @property {() => void} run
 * @property {boolean} [primary]
 * @property {boolean} [disabled]
 */

export function changingButton() {
  /** @type {Command | undefined} */
  let current;
  const element = el('button', { type: 'button', class: 'button srpg-command' });
  element.addEventListener('click', () => current?.disabled || current?.run());
  return {
    element,
    /** @param {Command | undefined} command */
    show(command) {
      current = command;
      element.hidden = !command;
      if (!command) return;
      setContent(element, glyph(command.glyph), text(command.key));
      setEnabled(element, !command.disabled);
      element.classList.toggle('primary', Boolean(command.primary));
    },
  };
}

/**
 * @param {{ threats: Switch, points: Switch }} switches
 * @param {{ menu: () => void }} open
 */
export function controls({ threats, points }, open) {
  const menu = withGlyph(button('srpg.menu', open.menu), 'menu');
  const changing = [changingButton(), changingButton(), changingButton()];
  for (const lesser of [menu, points.element]) lesser.classList.add('srpg-lesser');
  return {
    element: el('div', {}, menu, threats.element, points.element, ...changing.map(({ element }) => element)),
    /** @type {(mode: 'explore' | 'battle', commands: (Command | undefined)[]) => void} */
    render(mode, commands) {
      threats.element.hidden = mode !== 'battle';
      changing.forEach(({ show }, i) => show(commands[i]));
    },
  };
}
