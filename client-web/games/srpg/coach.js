// Teaches a game one step at a time, by what the player is doing.
import { recall, remember } from '../../lib/storage.js';

/** @typedef {{ name: string, pointer?: import('./model.js').Cell }} Lesson */

/** @template Moment */
export class Coach {
  /** @type {Set<string>} */
  #shown;
  #learnt;
  #fitting;
  #storageName;

  /**
   * @param {(moment: Moment) => (Lesson | false)[]} fitting the lessons for a moment, most pressing first
   * @param {string} [storageName] with one, this browser is taught each lesson only once
   */
  constructor(fitting, storageName) {
    this.#fitting = fitting;
    this.#storageName = storageName;
    this.#shown = new Set(storageName ? Array.from(recall(storageName, [])) : []);
    this.#learnt = new Set(this.#shown);
  }

  /**
   * @param {Moment} moment
   * @returns {Lesson | undefined}
   */
  lesson(moment) {
    const lesson = this.#fitting(moment).find((each) => each && !this.#learnt.has(each.name)) || undefined;
    if (lesson) this.#shown.add(lesson.name);
    return lesson;
  }

  /** An action has been carried out, so whatever led up to it needs no repeating. */
  moveOn() {
    if (this.#storageName && this.#shown.size > this.#learnt.size)
      remember(this.#storageName, [...this.#shown]);
    this.#learnt = new Set(this.#shown);
  }
}
