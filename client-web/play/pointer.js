// Tells the others which cell is selected. Of points that come in quick succession, the first and the last are sent.

/** @typedef {[number, number] | null} Point */

/** Points share the room's rate limit with moves, and must leave enough of it. */
const INTERVAL_MS = 350;

export class Pointer {
  #send;
  #timer = 0;
  /** @type {Point | undefined} */
  #unsent;

  /** @param {(at: Point) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Point} at */
  point(at) {
    this.#unsent = at;
    if (!this.#timer) this.#flush();
  }

  dropUnsent() {
    this.#unsent = undefined;
  }

  #flush() {
    const at = this.#unsent;
    this.dropUnsent();
    this.#timer = 0;
    if (at === undefined) return;
    this.#send(at);
    this.#timer = setTimeout(() => this.#flush(), INTERVAL_MS);
  }
}
