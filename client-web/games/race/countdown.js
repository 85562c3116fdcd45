// Counts down to the start, aloud, from what the server says is left.
import { SOUNDS } from '../driller/sounds.js';
import { sound } from '../driller/volume.js';

/** @import { State } from './model.js' */

const BEAT_MS = 1000;
const GO_MS = 600;

export class Countdown {
  /** @type {number | undefined} The number showing, and 0 for a moment after the start. */
  count;
  #timer = 0;
  #beat;

  /** @param {() => void} beat the number has changed */
  constructor(beat) {
    this.#beat = beat;
  }

  /** @type {(status: State['status'], msLeft: number | undefined) => void} */
  hear(status, msLeft = 0) {
    if (status === 'countdown') this.#countFrom(msLeft);
    else if (status !== 'playing') this.#show(undefined);
    else if (this.count) this.#show(0, GO_MS, () => this.#show(undefined));
  }

  /**
   * The last number stays until the server has started the race.
   * @param {number} ms
   */
  #countFrom(ms) {
    const count = Math.max(1, Math.ceil(ms / BEAT_MS));
    const rest = (count - 1) * BEAT_MS;
    this.#show(count, ms - rest, () => rest && this.#countFrom(rest));
  }

  /** @type {(count: number | undefined, ms?: number, then?: () => void) => void} */
  #show(count, ms, then) {
    clearTimeout(this.#timer);
    if (then) this.#timer = setTimeout(then, ms);
    if (count === this.count) return;
    this.count = count;
    if (count !== undefined) sound(count ? SOUNDS.count : SOUNDS.go);
    this.#beat();
  }
}
