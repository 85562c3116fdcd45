// Keeps the picture from falling behind the game, above all while the viewer's own clock runs.
import { setTempo } from '../../art/tempo.js';

/** @import { Session } from '../../play/session.js' */
/** @import { Board } from '../srpg/board.js' */

/** The picture goes this much faster for each update that waits behind the one on show. */
const HASTE_PER_UPDATE = 0.6;
const ON_THE_CLOCK = { tempo: 3, longestLagMs: 1000 };

export class Pace {
  #timer = 0;
  #session;
  #board;

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
  }

  /**
   * An update has been handed to the board.
   * @param {{ kind: string }[]} events
   */
  hurry(events) {
    const { seats, contest } = this.#session;
    const waiting = Math.max(0, this.#board.backlog - 1);
    const isOnTheClock = contest.clock?.running.some((seat) => seats.includes(seat));
    const beginsOwnTime = isOnTheClock && events.some(({ kind }) => kind === 'turn_began');
    const isReveal = events.some(({ kind }) => kind === 'armies_revealed');
    if (beginsOwnTime && !isReveal) {
      setTempo(ON_THE_CLOCK.tempo);
      this.#timer ||= setTimeout(() => this.#board.skip(), ON_THE_CLOCK.longestLagMs);
    } else if (!this.#timer) setTempo(1 + waiting * HASTE_PER_UPDATE);
  }

  /** After any change to the picture. */
  relax() {
    if (this.#board.busy) return;
    clearTimeout(this.#timer);
    this.#timer = 0;
    setTempo(1);
  }
}
