// What the server says of a round that somebody wins: protocol/contests.md.

/** @import { Clock, ContestFields, Outcome, TimeControl } from '../net/protocol.js' */

/** @param {Outcome} outcome */
export function winnersOf({ ranks }) {
  const best = Math.min(...Object.values(ranks));
  return Object.keys(ranks).filter((seat) => ranks[seat] === best);
}

export class Contest {
  /** False only while a contest of turns waits for its players. */
  begun = true;
  /** @type {string[] | undefined} The seats that have to act, in a contest of turns. */
  waitsFor;
  /** @type {Outcome | undefined} */
  outcome;
  /** @type {Record<string, string> | undefined} Who played, once there is an outcome. */
  names;
  /** @type {Record<string, number>} The rounds that each seat has won in this run of rematches. */
  score = {};
  /** @type {TimeControl | undefined} */
  timeControl;
  /** @type {Clock | undefined} */
  clock;
  /** @type {number | undefined} What was left of a real-time contest's countdown at the last message. */
  countdownMs;
  #clockReadAt = 0;
  #isUnderWay = false;

  /** Whether a contest has begun, and is not over. */
  get isOn() {
    return (this.waitsFor ? this.begun : this.#isUnderWay) && !this.outcome;
  }

  /** The seats that rank first: several in a tie, and none unless the round was played out. */
  get winners() {
    return this.outcome ? winnersOf(this.outcome) : [];
  }

  /**
   * On that seat's clock now, in milliseconds.
   * @param {string} seat
   */
  timeLeft(seat) {
    const spent = this.clock?.running.includes(seat) ? performance.now() - this.#clockReadAt : 0;
    return Math.max(0, (this.clock?.left_ms[seat] ?? 0) - spent);
  }

  /**
   * @param {ContestFields} message a `welcome` or an `update`
   * @param {boolean} isUnderWay as the game reads it from the state, where there are no turns
   */
  notePosition(message, isUnderWay) {
    this.#isUnderWay = isUnderWay;
    this.countdownMs = message.countdown_ms;
    ({ waits_for: this.waitsFor, outcome: this.outcome, names: this.names } = message);
    this.begun = message.begun ?? true;
    this.timeControl = message.time_control ?? this.timeControl;
    this.noteFigures(message);
  }

  /** @param {ContestFields} message those, or `members` */
  noteFigures({ score, clock }) {
    this.score = score ?? this.score;
    if (!clock) return;
    this.clock = clock;
    this.#clockReadAt = performance.now();
  }
}
