// The player's keys and thumbs, as one direction: that of the latest press that is still held.
import { el } from '../../lib/dom.js';
import { labelled } from '../../lib/i18n.js';
import { icon } from '../../ui/icons.js';

/** @import { Direction } from './model.js' */

/**
 * @typedef {object} HandsListener
 * @property {() => boolean} playing a spectator's keys are left to the page, as are all after the round
 * @property {(dir: Direction | null) => void} turned
 * @property {() => void} pressed a direction was, as opposed to let go
 * @property {(mayResume: boolean) => void} toggled a key that pauses was pressed
 */

/** @type {Record<string, Direction | undefined>} By place on the keyboard, whatever its layout. */
const KEYS = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyD: 'right',
  KeyW: 'up',
  KeyS: 'down',
};

/** @type {Direction[]} */
const BUTTONS = ['left', 'up', 'down', 'right'];

/** Controls that have their own use for letters and arrows. */
export const FIELDS = 'input, textarea, select';

export class Hands {
  /** @type {Direction | null} */
  direction = null;
  pad = labelled(el('div', { class: 'driller-pad', role: 'group' }), 'driller.pad');
  /** @type {Map<string | number, Direction>} By key code or pointer id, oldest first. */
  #held = new Map();
  #buttons = BUTTONS.map((dir) => {
    const button = el(
      'button',
      { type: 'button', class: 'button', 'data-dir': dir, tabindex: '-1' },
      icon('play'),
    );
    return { dir, button: labelled(button, `driller.dir.${dir}`) };
  });
  #listener;

  /** @param {HandsListener} listener */
  constructor(listener) {
    this.#listener = listener;
    addEventListener('keydown', (event) => this.#keyDown(event));
    addEventListener('keyup', ({ code }) => this.#set(code, undefined));

    const { pad } = this;
    pad.append(...this.#buttons.map(({ button }) => button));
    pad.addEventListener('pointerdown', (event) => {
      if (event.button) return;
      pad.setPointerCapture(event.pointerId);
      this.#set(event.pointerId, this.#nearestButton(event));
    });
    pad.addEventListener('pointermove', (event) => {
      if (this.#held.has(event.pointerId)) this.#set(event.pointerId, this.#nearestButton(event));
    });
    for (const end of /** @type {const} */ (['pointerup', 'pointercancel', 'lostpointercapture']))
      pad.addEventListener(end, ({ pointerId }) => this.#set(pointerId, undefined));
    // A long press must not open a menu, nor a double tap zoom, which Safari does despite `touch-action`.
    for (const gesture of ['contextmenu', 'touchstart'])
      pad.addEventListener(gesture, (event) => event.preventDefault(), { passive: false });
  }

  /** Forgets all that is held: a page without the focus is not told of releases. */
  letGo() {
    this.#held.clear();
    this.#announce();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    // On a Mac, keys that come up while Command is down are never reported.
    if (event.metaKey) this.letGo();
    if (event.metaKey || event.ctrlKey || event.altKey || document.querySelector('dialog[open]')) return;
    const { code, target } = event;
    const on = (/** @type {string} */ selector) => target instanceof Element && target.matches(selector);
    if (!this.#listener.playing() || on(FIELDS)) return;
    const onControl = on('a, summary, button:not([data-dir])');
    const toggles = code === 'KeyP' || (!onControl && (code === 'Space' || code === 'Enter'));
    const dir = KEYS[code];
    if (!dir && !toggles && code !== 'Escape') return;
    event.preventDefault();
    if (event.repeat) return;
    if (dir) this.#set(code, dir);
    else this.#listener.toggled(toggles);
  }

  /**
   * A thumb in a gap, or just off the pad, still counts.
   * @param {PointerEvent} event
   */
  #nearestButton({ clientX: x, clientY: y }) {
    const gaps = this.#buttons.map(({ button }) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
    });
    return this.#buttons[gaps.indexOf(Math.min(...gaps))].dir;
  }

  /** @type {(source: string | number, dir: Direction | undefined) => void} */
  #set(source, dir) {
    if (this.#held.get(source) === dir) return;
    this.#held.delete(source);
    if (dir) this.#held.set(source, dir);
    this.#announce();
    if (dir) this.#listener.pressed();
  }

  #announce() {
    const direction = [...this.#held.values()].at(-1) ?? null;
    if (direction === this.direction) return;
    this.direction = direction;
    for (const { dir, button } of this.#buttons) button.classList.toggle('held', dir === direction);
    this.#listener.turned(direction);
  }
}
