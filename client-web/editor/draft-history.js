// A draft with its steps back and forth. The browser keeps it, and all its tabs work on the same one.
import { recall, remember } from '../lib/storage.js';

const MOST_STEPS = 100;

/** @template T */
export class DraftHistory {
  /** @type {T | undefined} There is none in a browser that has never had one. */
  present;
  /** @type {T[]} */
  #past = [];
  /** @type {T[]} */
  #future = [];
  #inStroke = false;
  #name;
  #read;

  /**
   * @param {string} name in the browser's storage
   * @param {(stored: unknown) => T | undefined} read gives none for what is damaged
   * @param {() => void} reloaded another page may have changed the draft
   */
  constructor(name, read, reloaded) {
    this.#name = name;
    this.#read = read;
    this.#load();
    const reload = () => {
      this.#load();
      reloaded();
    };
    addEventListener('storage', ({ key }) => key?.includes(`.${name}`) && reload());
    // A page that was kept for the Back button has heard nothing meanwhile.
    addEventListener('pageshow', ({ persisted }) => persisted && reload());
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** The drafts of all steps. */
  get all() {
    return [...this.#past, ...(this.present ? [this.present] : []), ...this.#future];
  }

  /**
   * All changes until `endStroke` are one step.
   * @param {T} to
   */
  change(to) {
    const from = this.present;
    this.present = to;
    remember(this.#name, to);
    if (this.#inStroke || !from) return;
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
    const stored = this.#read(recall(this.#name, undefined));
    if (!stored) return;
    const { past, future } = recall(`${this.#name}_steps`, { past: [], future: [] });
    this.present = stored;
    [this.#past, this.#future] = [past, future].map((steps) =>
      Array.isArray(steps) ? steps.flatMap((step) => this.#read(step) ?? []) : [],
    );
    this.endStroke();
  }
}
