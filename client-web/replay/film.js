// A round's frames. Pages are fetched one at a time, as they are asked for, and only the latest used are kept.
//
// A question is answered at once or not at all. Whoever got no answer asks again at the next `changed`, so
// dragging the slider fetches only where it is by then.
import { fetchPage } from './fetch-page.js';

/** @import { Page, Query, Source, Trouble } from './fetch-page.js' */
/** @import { Frame } from '../play/game-replay.js' */

const PAGES_KEPT = 8;
/** A real-time game has a frame each second, so a page from this much earlier has the one that is showing. */
const LEAD_IN_MS = 2000;

export class Film {
  /** @type {Omit<Page, 'frames'> | undefined} As the first page had it, though a live round grows. */
  round;
  /** @type {Trouble | undefined} Why the last page did not come. */
  trouble;
  /** @type {Page[]} The one used last comes first. */
  #pages = [];
  #fetching = false;
  #failures = 0;
  #lastIndex = Infinity;
  #source;
  #changed;

  /**
   * @param {Source} source
   * @param {() => void} changed a page has come, or failed to, or may be asked for again
   */
  constructor(source, changed) {
    this.#source = source;
    this.#changed = changed;
  }

  /** @type {(index: number) => Frame | undefined} */
  frame(index) {
    if (index < 0 || index > this.#lastIndex) return undefined;
    const page = this.#pageWith(index);
    if (!page) return void this.#fetch({ from: index });
    if (page !== this.#pages[0]) this.#keep(page);
    return page.frames[index - page.from];
  }

  /**
   * The last frame that is due by that time.
   * @type {(ms: number) => Frame | undefined}
   */
  frameAt(ms) {
    const [due] = this.#pages
      .flatMap(({ frames }) => frames.filter((frame) => frame.ms <= ms).slice(-1))
      .sort((a, b) => b.index - a.index);
    if (!due || ms - due.ms > LEAD_IN_MS) return void this.#fetch({ at: Math.max(0, ms - LEAD_IN_MS) });
    return this.isLast(due) || this.frame(due.index + 1) ? due : undefined;
  }

  /** @param {Frame} frame */
  isLast(frame) {
    return frame.index >= this.#lastIndex;
  }

  /**
   * From the middle of a page on, fetches the next, so that it is here before it is needed.
   * @param {Frame} frame
   */
  readAhead({ index }) {
    const page = this.#pageWith(index);
    if (page?.next && index >= (page.from + page.next) / 2) this.frame(page.next);
  }

  /** @param {number} index */
  #pageWith(index) {
    return this.#pages.find(({ from, frames }) => index >= from && index < from + frames.length);
  }

  /** @param {Page} page */
  #keep(page) {
    this.#pages = [page, ...this.#pages.filter(({ from }) => from !== page.from)].slice(0, PAGES_KEPT);
  }

  /** @param {Query} query */
  async #fetch(query) {
    if (this.#fetching || this.trouble?.final) return;
    this.#fetching = true;
    const { page, trouble } = await fetchPage(this.#source, query, this.#failures);
    const news = page && !this.#pages.some(({ from, next }) => from === page.from && next === page.next);
    this.trouble = trouble;
    this.#failures = trouble ? this.#failures + 1 : 0;
    if (page) this.#add(page);
    if (!news) {
      // Asking again at once would only get the same answer.
      this.#changed();
      await new Promise((resolve) => setTimeout(resolve, trouble?.retryMs ?? 1000));
    }
    this.#fetching = false;
    this.#changed();
  }

  /** @param {Page} page */
  #add(page) {
    const { frames, ...round } = page;
    this.round ??= round;
    // Should the room go on to another round, this one is still the one that is meant.
    this.#source = { ...this.#source, round: page.round };
    if (page.next === null) this.#lastIndex = Math.min(this.#lastIndex, page.from + frames.length - 1);
    this.#keep(page);
  }
}
