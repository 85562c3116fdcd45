// A draft with its steps back and forth. The browser keeps it, and all its tabs work on the same one.
import { recall, remember } from '../../lib/storage.js';

const MOST_STEPS = 100;

/** @template T */
export class DraftHistory {
  /** @type {T | undefined} There is none until something has been changed. */
  present;
  /** @type {T[]} */
  #past = [];
  /** @type {T[]} */
  #future = [];
  #inStroke = false;
  #name;
  #isSound;

  /**
   * @param {string} name in the browser's storage
   * @param {(stored: unknown) => boolean} isSound
   * @param {() => void} reloaded another page may have changed the draft
   */
  constructor(name, isSound, reloaded) {
    this.#name = name;
    this.#isSound = isSound;
    this.#load();
    const reload = () => {
      this.#load();
      reloaded();
    };
    addEventListener('storage', ({ key }) => key?.includes(name) && reload());
    // A page that was kept for the Back button has heard nothing meanwhile.
    addEventListener('pageshow', ({ persisted }) => persisted && reload());
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * All changes until `endStroke` are one step.
   * @type {(from: T, to: T) => void}
   */
  change(from, to) {
    this.present = to;
    remember(this.#name, to);
    if (this.#inStroke) return;
    this.#inStroke = true;
    this.#past = [...this.#past, from].slice(-MOST_STEPS);
    this.#future = [];
    this.#saveSteps();
  }

  endStroke() {
    this.#inStroke = false;
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  /** @type {(from: T[], to: T[]) => void} */
  #step(from, to) {
    this.endStroke();
    if (!this.present || !from.length) return;
    to.push(this.present);
    this.present = from.pop();
    remember(this.#name, this.present);
    this.#saveSteps();
  }

  /** Apart from the draft, which is far smaller: it is written for each cell, and fits where they may not. */
  #saveSteps() {
    remember(`${this.#name}_steps`, { past: this.#past, future: this.#future });
  }

  #load() {
    const stored = recall(this.#name, /** @type {T | undefined} */ (undefined));
    if (!this.#isSound(stored)) return;
    const { past, future } = recall(`${this.#name}_steps`, { past: [], future: [] });
    this.present = stored;
    [this.#past, this.#future] = [past, future].map((steps) =>
      Array.isArray(steps) ? steps.filter(this.#isSound) : [],
    );
    this.endStroke();
  }
}
