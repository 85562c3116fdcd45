// The player's keys and thumbs, as one direction: that of the latest press that is still held.
//
// The server takes a step for every direction that it is sent, however briefly. A press is sent at once. But a
// direction that merely remains, when a later one is let go, waits a moment: it may be on its way up too.

/** @import { Direction } from './model.js' */

/** Two fingers that let go together are less than this apart. */
const TOGETHER_MS = 70;

export class Hands {
  /** @type {Direction | null} */
  direction = null;
  /** @type {Map<string | number, Direction>} By key code or pointer id, oldest first. */
  #held = new Map();
  #timer = 0;
  #turned;

  /** @param {(dir: Direction | null) => void} turned */
  constructor(turned) {
    this.#turned = turned;
  }

  /** @param {string | number} source */
  holds(source) {
    return this.#held.has(source);
  }

  /** @type {(source: string | number, dir: Direction) => void} */
  press(source, dir) {
    this.#held.delete(source);
    this.#held.set(source, dir);
    this.#turn(dir);
  }

  /** @param {string | number} source */
  release(source) {
    if (!this.#held.delete(source)) return;
    const remaining = [...this.#held.values()].at(-1);
    if (remaining === this.direction) return;
    this.#turn(null);
    if (remaining) this.#timer = setTimeout(() => this.#turn(remaining), TOGETHER_MS);
  }

  /** Forgets all that is held: a page without the focus is not told of releases. */
  letGo() {
    this.#held.clear();
    this.#turn(null);
  }

  /** @param {Direction | null} direction */
  #turn(direction) {
    clearTimeout(this.#timer);
    if (direction === this.direction) return;
    this.direction = direction;
    this.#turned(direction);
  }
}
