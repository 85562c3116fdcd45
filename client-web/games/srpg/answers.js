// The server's answers about the present state. Whoever draws may ask as often as it likes.

/** @import { Sight } from './sight.js' */

export class Answers {
  /** @type {Map<string, any>} */
  #known = new Map();
  /** @type {unknown} The state that they are about. */
  #about;
  #sight;
  #arrived;

  /**
   * @param {Sight} sight
   * @param {() => void} arrived an answer has
   */
  constructor(sight, arrived) {
    this.#sight = sight;
    this.#arrived = arrived;
  }

  /** Whether some question has not been answered yet. */
  get awaited() {
    return this.#about === this.#sight.state && [...this.#known.values()].includes(undefined);
  }

  /**
   * The answer if it is here. If not, it is asked for.
   * @param {{ kind: string } & Record<string, unknown>} query
   */
  to(query) {
    if (this.#about !== this.#sight.state) [this.#about, this.#known] = [this.#sight.state, new Map()];
    const [known, key] = [this.#known, JSON.stringify(query)];
    if (!known.has(key) && this.#sight.online) {
      known.set(key, undefined);
      this.#sight.ask(query).then((result) => {
        if (!result) return known.delete(key);
        known.set(key, result);
        this.#arrived();
      });
    }
    return known.get(key);
  }
}
