// Plays a game's updates in order, as timed steps. It may drop them at any moment: the state is the truth.
import { pictureTime } from './tempo.js';

/**
 * @typedef {object} Step
 * @property {number} ms
 * @property {(time: number) => void} [begin] gets the time at which the step was due
 * @property {(share: number) => void} [run] called for each frame, and last with 1
 */

/** With more updates than this unfinished, the viewer is behind and the picture jumps to the newest. */
const LONGEST_QUEUE = 3;

/** @template State, Event */
export class Timeline {
  /** @type {{ events: Event[], state: State, played: number }[]} */
  #queue = [];
  /** @type {Step[]} What is left of the event being played. */
  #steps = [];
  #stepStart = 0;
  #stepBegun = false;
  #stepsFor;
  #arrive;
  #longestQueue;

  /**
   * @param {(event: Event, update: Event[], after: State) => Step[]} stepsFor called when the event's turn has come
   * @param {(state: State, events: Event[], skipped: boolean) => void} arrive an update has been shown
   */
  constructor(stepsFor, arrive, longestQueue = LONGEST_QUEUE) {
    this.#longestQueue = longestQueue;
    this.#stepsFor = stepsFor;
    this.#arrive = arrive;
    // A hidden page gets no frames.
    document.addEventListener('visibilitychange', () => document.hidden && this.skip());
  }

  /** How many updates are unfinished. */
  get backlog() {
    return this.#queue.length;
  }

  get busy() {
    return this.#queue.length > 0;
  }

  /** @type {(events: Event[], state: State) => void} */
  push(events, state) {
    if (!this.busy) this.#stepStart = pictureTime();
    this.#queue.push({ events, state, played: 0 });
    if (document.hidden || this.#queue.length > this.#longestQueue) this.skip();
  }

  /** @param {State} state */
  jumpTo(state) {
    this.#queue.push({ events: [], state, played: 0 });
    this.skip();
  }

  skip() {
    const newest = this.#queue.at(-1);
    this.#queue = [];
    this.#steps = [];
    this.#stepBegun = false;
    if (newest) this.#arrive(newest.state, newest.events, true);
  }

  /** @param {number} now */
  advance(now) {
    while (this.busy) {
      const update = this.#queue[0];
      if (this.#steps.length) {
        if (!this.#runStep(this.#steps[0], now)) return;
        this.#steps.shift();
      } else if (update.played < update.events.length) {
        this.#steps = this.#stepsFor(update.events[update.played++], update.events, update.state);
      } else {
        this.#queue.shift();
        this.#arrive(update.state, update.events, false);
      }
    }
  }

  /**
   * Returns whether the step is over. The next starts when this one was due to end, so late frames
   * do not add up.
   * @type {(step: Step, now: number) => boolean}
   */
  #runStep(step, now) {
    if (!this.#stepBegun) step.begin?.(this.#stepStart);
    const elapsed = now - this.#stepStart;
    const over = elapsed >= step.ms;
    step.run?.(over ? 1 : elapsed / step.ms);
    this.#stepBegun = !over;
    if (over) this.#stepStart += step.ms;
    return over;
  }
}
