// A game's voice, for screen readers alone.
import { el } from '../lib/dom.js';
import { language, onLanguageChange } from '../lib/i18n.js';

/** @typedef {string | false | null | undefined} Sentence one that is no text is left out */

const LINES_KEPT = 40;

/** @param {...Sentence} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(' ');

/**
 * In English the items have commas of their own.
 * @param {string[]} items
 */
export const listOf = (items) => items.join(language === 'ja' ? '、' : '; ');

export class Narrator {
  #log = el('div', { role: 'log', 'aria-live': 'polite', 'aria-relevant': 'additions' });
  #reply = el('div', { 'aria-live': 'polite', 'aria-atomic': 'true' });
  /** It must not lie within an element that is `aria-busy`, which would silence it. */
  element = el('div', { class: 'narrator spoken' }, this.#log, this.#reply);
  #latest = '';

  constructor() {
    onLanguageChange(() => {
      this.#latest = '';
      for (const region of [this.#log, this.#reply]) region.replaceChildren();
    });
  }

  /**
   * What has happened. The lines stay, to be read again at leisure.
   * @param {...Sentence} lines
   */
  tell(...lines) {
    this.#latest = sentences(...lines) || this.#latest;
    this.#reply.replaceChildren();
    for (const line of lines) if (line) this.#log.append(el('p', {}, line));
    while (this.#log.childElementCount > LINES_KEPT) this.#log.firstElementChild?.remove();
  }

  /**
   * The reply to a key or a choice, which takes the place of the one before.
   * @param {string} words
   */
  answer(words) {
    // VoiceOver passes over a text that is the same as before.
    const fresh = words === this.#reply.textContent ? `${words}\u00a0` : words;
    this.#reply.replaceChildren(el('p', {}, fresh));
  }

  /**
   * Any key cuts a screen reader short, so what was told last can be had again.
   * @param {string} otherwise
   */
  repeat(otherwise) {
    this.answer(this.#latest || otherwise);
  }
}
