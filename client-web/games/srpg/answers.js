// The server's answers about the present state. Whoever draws may ask as often as it likes.

/** @import { Session } from '../../play/session.js' */

export class Answers {
  /** @type {Map<string, any>} */
  #known = new Map();
  #seq = -1;
  #session;
  #arrived;

  /**
   * @param {Session} session
   * @param {() => void} arrived an answer has
   */
  constructor(session, arrived) {
    this.#session = session;
    this.#arrived = arrived;
  }

  /** Whether some question has not been answered yet. */
  get awaited() {
    return this.#seq === this.#session.seq && [...this.#known.values()].includes(undefined);
  }

  /**
   * The answer if it is here. If not, it is asked for.
   * @param {{ kind: string } & Record<string, unknown>} query
   */
  to(query) {
    if (this.#seq !== this.#session.seq) [this.#seq, this.#known] = [this.#session.seq, new Map()];
    const [known, key] = [this.#known, JSON.stringify(query)];
    if (!known.has(key) && this.#session.link === 'up') {
      known.set(key, undefined);
      this.#session.ask(query).then((result) => {
        if (!result) return known.delete(key);
        known.set(key, result);
        this.#arrived();
      });
    }
    return known.get(key);
  }
}
