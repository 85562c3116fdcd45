// Asks the server whether a level can be played, while it is being made.
import { readOptions } from '../net/api.js';

/** @import { Level } from '../maps/kinds.js' */
/** @import { Refusal } from '../net/api.js' */

const PAUSE_MS = 300;
/** An address may make 30 requests a second, and forty keen painters behind one stay under that. */
const LEAST_GAP_MS = 1500;
const RETRY_MS = 8000;
const ANSWERS_KEPT = 100;

export class Checker {
  /** @type {Refusal | undefined} The latest: with no `code` if the level can be played. */
  answer;
  /** Whether that is about the level as it is now. */
  isFresh = false;
  /** @type {Map<string, Refusal>} By level, so that Undo needs no request. */
  #answers = new Map();
  /** @type {Level | undefined} */
  #level;
  #timer = 0;
  #askedAt = -Infinity;
  #answered;

  /** @param {() => void} answered */
  constructor(answered) {
    this.#answered = answered;
    addEventListener('online', () => this.#answers.has(this.#subject) || this.#askIn(0));
  }

  get #subject() {
    return JSON.stringify(this.#level);
  }

  /** @param {Level} level */
  check(level) {
    if (JSON.stringify(level) === this.#subject) return;
    const isFirst = !this.#level;
    this.#level = level;
    const known = this.#answers.get(this.#subject);
    this.isFresh = Boolean(known);
    this.answer = known ?? this.answer;
    if (known) clearTimeout(this.#timer);
    else this.#askIn(isFirst ? 0 : PAUSE_MS);
  }

  /**
   * An answer may also come with a refusal to play or to save.
   * @type {(level: Level, answer: Refusal) => void}
   */
  hear(level, answer) {
    const subject = JSON.stringify(level);
    const isVerdict = !answer.code || answer.code === 'bad_options';
    if (isVerdict) this.#answers.set(subject, answer);
    if (this.#answers.size > ANSWERS_KEPT) this.#answers.delete([...this.#answers.keys()][0]);
    if (subject !== this.#subject) return;
    this.answer = this.#answers.get(subject) ?? answer;
    this.isFresh = true;
    if (this.#answers.has(subject)) clearTimeout(this.#timer);
    else this.#askIn(Math.max(RETRY_MS, answer.retry_ms ?? 0));
    this.#answered();
  }

  /** @param {number} ms */
  #askIn(ms) {
    const ask = async () => {
      const level = this.#level;
      this.#askedAt = performance.now();
      if (level) this.hear(level, await readOptions(level.game, level.options));
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(ask, Math.max(ms, this.#askedAt + LEAST_GAP_MS - performance.now()));
  }
}
