// The four direction buttons, which a thumb may slide across.
//
// Up and Down lie between Left and Right. A thumb that slides onto them from the side may be only passing, and
// so counts once it slows down, turns up or down, or lifts. All else counts at once.
import { el } from '../../lib/dom.js';
import { labelled } from '../../lib/i18n.js';
import { icon } from '../../ui/icons.js';
import { HEADINGS } from './model.js';

/** @import { Hands } from './hands.js' */
/** @import { Direction } from './model.js' */
/** @typedef {{ x: number, y: number, since: number, timer: number }} Crossing where the thumb last was in motion */
/** @typedef {{ dir: Direction, crossing?: Crossing }} Thumb */

/** @type {Direction[]} */
const DIRECTIONS = ['left', 'up', 'down', 'right'];
/** A thumb has slowed down when it takes this long for these pixels. */
const SLOW = { pixels: 3, ms: 40 };
/** A thumb that stops dead sends no event. */
const SILENCE_MS = 100;

export class Pad {
  element = labelled(el('div', { class: 'driller-pad', role: 'group' }), 'driller.pad');
  #buttons = DIRECTIONS.map((dir) => {
    const button = el(
      'button',
      { type: 'button', class: 'button', 'data-dir': dir, tabindex: '-1' },
      icon('play'),
    );
    return { dir, button: labelled(button, `driller.dir.${dir}`) };
  });
  /** @type {Map<number, Thumb>} By pointer. */
  #thumbs = new Map();
  #hands;
  #pressed;

  /**
   * @param {Hands} hands
   * @param {() => void} pressed
   */
  constructor(hands, pressed) {
    this.#hands = hands;
    this.#pressed = pressed;
    const pad = this.element;
    pad.append(...this.#buttons.map(({ button }) => button));
    pad.addEventListener('pointerdown', (event) => {
      if (event.button) return;
      pad.setPointerCapture(event.pointerId);
      this.#press(event.pointerId, this.#nearestButton(event));
    });
    pad.addEventListener('pointermove', (event) => this.#slide(event));
    for (const end of /** @type {const} */ (['pointerup', 'pointercancel', 'lostpointercapture']))
      pad.addEventListener(end, (event) => this.#lift(event));
    // A long press must not open a menu, nor a double tap zoom, which Safari does despite `touch-action`.
    // And a mouse must leave the focus on the shaft.
    for (const gesture of ['contextmenu', 'touchstart', 'mousedown'])
      pad.addEventListener(gesture, (event) => event.preventDefault(), { passive: false });
  }

  /** Lights the direction that counts, and any button that a thumb is crossing. */
  render() {
    const crossed = [...this.#thumbs.values()].map(({ dir, crossing }) => crossing && dir);
    for (const { dir, button } of this.#buttons)
      button.classList.toggle('held', dir === this.#hands.direction || crossed.includes(dir));
  }

  /** @type {(pointer: number, dir: Direction) => void} */
  #press(pointer, dir) {
    clearTimeout(this.#thumbs.get(pointer)?.crossing?.timer);
    this.#thumbs.set(pointer, { dir });
    this.#hands.press(pointer, dir);
    this.#pressed();
    this.render();
  }

  /** @param {PointerEvent} event */
  #slide(event) {
    const { pointerId: pointer, clientX: x, clientY: y, timeStamp: now } = event;
    const thumb = this.#thumbs.get(pointer);
    if (!thumb) return;
    const { crossing } = thumb;
    const dir = this.#nearestButton(event);
    if (!crossing && dir === thumb.dir) return;
    if (HEADINGS[dir].x || !(crossing || HEADINGS[thumb.dir].x)) return this.#press(pointer, dir);
    if (crossing) {
      const [across, along] = [Math.abs(x - crossing.x), Math.abs(y - crossing.y)];
      const hasMoved = Math.hypot(across, along) >= SLOW.pixels;
      if (hasMoved ? along > across : now - crossing.since >= SLOW.ms) return this.#press(pointer, dir);
      if (!hasMoved && dir === thumb.dir) return;
      clearTimeout(crossing.timer);
    }
    const timer = setTimeout(() => this.#press(pointer, dir), SILENCE_MS);
    this.#thumbs.set(pointer, { dir, crossing: { x, y, since: now, timer } });
    this.#hands.release(pointer);
    this.render();
  }

  /** @param {PointerEvent} event */
  #lift({ type, pointerId: pointer }) {
    const thumb = this.#thumbs.get(pointer);
    if (thumb?.crossing && type === 'pointerup') this.#press(pointer, thumb.dir);
    clearTimeout(thumb?.crossing?.timer);
    this.#thumbs.delete(pointer);
    this.#hands.release(pointer);
    this.render();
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
}
