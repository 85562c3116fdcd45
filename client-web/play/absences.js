// The others who have gone from their seats: for good, or for long enough to be done without.

/** @import { Member, Members } from '../net/protocol.js' */

export class Absences {
  /** @type {string[]} Seats whose holders have been gone long enough to be freed. */
  abandoned = [];
  /** @type {Map<string, Member>} By seat, those who have left one that is still free. */
  leavers = new Map();
  /** @type {number[]} */
  #timers = [];
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @type {(before: Members, now: Members, ownSeats: string[]) => void} */
  noteLeavers(before, now, ownSeats) {
    for (const [seat, held] of Object.entries(before.seats)) {
      if (now.seats[seat]) this.leavers.delete(seat);
      else if (held && !ownSeats.includes(seat)) this.leavers.set(seat, held);
    }
  }

  /** @param {Record<string, number>} freeIn as the server sends it */
  countDown(freeIn) {
    this.#timers.forEach(clearTimeout);
    const absent = Object.keys(freeIn);
    this.abandoned = absent.filter((seat) => freeIn[seat] === 0);
    this.#timers = absent.map((seat) =>
      setTimeout(() => {
        this.abandoned = [...new Set([...this.abandoned, seat])];
        this.#changed();
      }, freeIn[seat]),
    );
  }
}
