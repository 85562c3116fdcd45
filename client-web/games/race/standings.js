// The order of a race as it is shown. Racers who are neck and neck pass each other with every step, so the order
// changes only for a clear lead, and news of a new leader keeps its distance from the last.

/** @import { Racer, State } from './model.js' */

const CLEAR_LEAD_ROWS = 2;
const NEWS_APART_TICKS = 90;

/** Among finishers the time counts, and whoever has resigned is behind all. @param {Racer} racer */
const meritOf = ({ finished, resigned, depth }) =>
  resigned ? -1 : finished === null ? depth : Number.MAX_SAFE_INTEGER - finished;

/** @param {Racer} racer */
const isSettled = ({ finished, resigned }) => finished !== null || resigned;

export class Standings {
  /** @type {Racer[]} The first is the leader. */
  order = [];
  /** @type {string | undefined} The leader, as last told. */
  leader;
  #toldAt = -Infinity;
  /** Until somebody has pulled ahead, nobody has a place. */
  #hasSpread = false;
  #isOver = false;

  /**
   * Returns the seat that has taken the lead, if that is news.
   * @type {(state: State, isCut: boolean) => string | undefined} `isCut` after a gap, across which nothing is news
   */
  hear({ racers, status, tick }, isCut) {
    if (isCut) [this.order, this.leader, this.#toldAt, this.#hasSpread] = [[], undefined, -Infinity, false];
    this.#isOver = status === 'over';
    this.#sort(racers, isCut || this.#isOver);
    const [first, last] = [this.order[0], this.order.at(-1)];
    if (!last) return;
    this.#hasSpread ||= this.#isOver || meritOf(first) - meritOf(last) >= CLEAR_LEAD_ROWS;
    if (!this.#hasSpread || first.seat === this.leader) return;
    const isQuiet = isCut || isSettled(first);
    const isClear = this.leader || meritOf(first) - meritOf(this.order[1]) >= CLEAR_LEAD_ROWS;
    if (!isQuiet && (!isClear || tick < this.#toldAt + NEWS_APART_TICKS)) return;
    this.leader = first.seat;
    if (isQuiet) return;
    this.#toldAt = tick;
    return first.seat;
  }

  /**
   * From 1. Only those whose race is run can tie.
   * @param {string} seat
   */
  placeOf(seat) {
    const racer = this.order.find((one) => one.seat === seat);
    if (!racer || !this.#hasSpread) return undefined;
    const mayTie = this.#isOver || isSettled(racer);
    return 1 + this.order.findIndex((one) => one === racer || (mayTie && meritOf(one) === meritOf(racer)));
  }

  /** @type {(racers: Racer[], isExact: boolean) => void} */
  #sort(racers, isExact) {
    const before = this.order.map(({ seat }) => seat);
    const order = [...racers].sort((a, b) => before.indexOf(a.seat) - before.indexOf(b.seat));
    /** @type {(racer: Racer, rival: Racer) => boolean} */
    const passes = (racer, rival) =>
      meritOf(racer) - meritOf(rival) >=
      (isExact || isSettled(racer) || isSettled(rival) ? 1 : CLEAR_LEAD_ROWS);
    this.order = [];
    for (const racer of order) {
      const place = this.order.findIndex((rival) => passes(racer, rival));
      this.order.splice(place < 0 ? this.order.length : place, 0, racer);
    }
  }
}
