// Estimates the server's tick from when its updates arrive, as two smooth clocks.
//
// The shaft's clock runs with the later arrivals, so that an update is nearly always here when it is due.
// The figure's runs a round trip ahead of the usual arrival: it shows the tick in which a key that is
// pressed now will act. So a turn is taken where the player sees the figure.
import { clamp } from '../../art/motion.js';
import { STEP_TICKS, TICKS_PER_MS } from './model.js';

/** @import { State } from './model.js' */
/** @typedef {{ shaft: number, figure: number }} Ticks */

const MOST_TICKS_AHEAD = STEP_TICKS;
const MOST_TICKS_HELD_BACK = 5;
/** The clocks correct themselves by running this much faster or slower, which the eye does not notice. */
const SLEW = 0.08;
/** An update further off than this is no jitter, and the clocks jump to it. */
const JUMP = { early: 14, late: 30 };
/** The server speaks every 60 ticks. After longer, it is better to stand still than to guess. */
const LONGEST_SILENCE = 75;
const KEPT = { arrivals: 15, roundTrips: 7 };

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1] ?? 0;

export class TickClock {
  /** Whether this page steers. One that watches has nothing to be ahead for. */
  leads = false;
  /** @type {number[]} For each recent update, its tick less the page's time in ticks. Empty while stopped. */
  #arrivals = [];
  /** @type {number[]} */
  #roundTrips = [];
  /** @type {Ticks} What is added to the page's time. */
  #offsets = { shaft: 0, figure: 0 };
  #lastHeard = 0;
  #lastRead = 0;

  get running() {
    return this.#arrivals.length > 0;
  }

  /** @param {number} ms */
  noteRoundTrip(ms) {
    this.#roundTrips = [...this.#roundTrips, ms * TICKS_PER_MS].slice(-KEPT.roundTrips);
  }

  /** @type {(state: State, now: number) => void} */
  hear({ status, tick }, now) {
    this.#lastHeard = tick;
    if (status !== 'playing') return this.stop();
    const arrival = tick - now * TICKS_PER_MS;
    const early = arrival - this.#offsets.shaft;
    if (early > JUMP.early || -early > JUMP.late) this.stop();
    this.#arrivals = [...this.#arrivals, arrival].slice(-KEPT.arrivals);
    if (this.#arrivals.length === 1) [this.#offsets, this.#lastRead] = [this.#goals(), now];
  }

  stop() {
    this.#arrivals = [];
  }

  /** @type {(now: number) => Ticks} */
  read(now) {
    if (!this.running) return { shaft: this.#lastHeard, figure: this.#lastHeard };
    const goals = this.#goals();
    const reach = (now - this.#lastRead) * TICKS_PER_MS * SLEW;
    this.#lastRead = now;
    /** @param {keyof Ticks} name */
    const follow = (name) => {
      this.#offsets[name] += clamp(goals[name] - this.#offsets[name], -reach, reach);
      return Math.min(now * TICKS_PER_MS + this.#offsets[name], this.#lastHeard + LONGEST_SILENCE);
    };
    return { shaft: follow('shaft'), figure: follow('figure') };
  }

  #goals() {
    const usual = median(this.#arrivals);
    const shaft = Math.max(Math.min(...this.#arrivals), usual - MOST_TICKS_HELD_BACK);
    // An action first acts in the tick after the one in which it arrives.
    const ahead = Math.min(median(this.#roundTrips) + 1, MOST_TICKS_AHEAD);
    return { shaft, figure: this.leads ? usual + ahead : shaft };
  }
}

/** In a replay there is nothing to estimate: the viewer says what the tick is. */
export class SetClock extends TickClock {
  tick = 0;
  moving = false;

  get running() {
    return this.moving;
  }

  hear() {}

  read() {
    return { shaft: this.tick, figure: this.tick };
  }
}
