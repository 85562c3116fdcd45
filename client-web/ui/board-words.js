// A board in words, under headings. Screen readers always have it; the eye, only while it has the focus.
import { el } from '../lib/dom.js';
import { labelled, text } from '../lib/i18n.js';
import { button } from './widgets.js';

/**
 * @typedef {string | { label: string, choose: () => void }} Line the second kind is a button
 * @typedef {{ title: string, lines: Line[] }} Chapter one with no lines is left out
 */

/** @param {Line} line */
const labelOf = (line) => (typeof line === 'string' ? line : line.label);

export class BoardWords {
  element;
  #chapters = el('div');
  /** @type {Map<string, { key: string, lines: Line[], element: HTMLElement }>} By title. */
  #shown = new Map();
  #leave;

  /**
   * @param {string} key of its title; with `leave`, `key`.leave names the button for that
   * @param {() => void} [leave] takes the focus back to the board
   */
  constructor(key, leave) {
    this.#leave = leave;
    const heading = el('h2', {}, text(key));
    this.element = labelled(el('section', { class: 'board-words' }, heading, this.#chapters), key);
    if (!leave) return;
    this.element.append(button(`${key}.leave`, leave, { icon: 'close', look: 'round' }));
    this.element.addEventListener('keydown', (event) => {
      // The game's keys rest while this is being read.
      event.stopPropagation();
      if (event.key === 'Escape') leave();
    });
    this.element.addEventListener('focusin', () => this.#setTabStops(true));
    this.element.addEventListener('focusout', () => this.#setTabStops(false));
    this.#setTabStops(false);
  }

  open() {
    this.element.focus();
    this.element.scrollTop = 0;
  }

  /**
   * A chapter that reads the same stays as it is, so that a reader keeps their place.
   * @param {Chapter[]} chapters
   */
  render(chapters) {
    const before = this.#shown;
    this.#shown = new Map();
    for (const { title, lines } of chapters.filter((chapter) => chapter.lines.length)) {
      const key = lines.map(labelOf).join('\n');
      const old = before.get(title);
      const element = old?.key === key ? old.element : this.#chapter(title, lines);
      this.#shown.set(title, { key, lines, element });
    }
    const elements = [...this.#shown.values()].map(({ element }) => element);
    for (const { element } of before.values()) if (!elements.includes(element)) element.remove();
    elements.forEach((element, i) => {
      const there = this.#chapters.children[i] ?? null;
      if (there !== element) this.#chapters.insertBefore(element, there);
    });
  }

  /** @type {(title: string, lines: Line[]) => HTMLElement} */
  #chapter(title, lines) {
    const tabindex = this.element.contains(document.activeElement) ? '0' : '-1';
    const items = lines.map((line, i) => {
      if (typeof line === 'string') return el('li', {}, line);
      const choice = el('button', { type: 'button', tabindex }, line.label);
      choice.addEventListener('click', () => {
        const newest = this.#shown.get(title)?.lines[i];
        this.#leave?.();
        if (typeof newest === 'object') newest.choose();
      });
      return el('li', {}, choice);
    });
    return el('div', {}, el('h3', {}, title), el('ul', {}, ...items));
  }

  /**
   * Tab passes it by unless the focus is within.
   * @param {boolean} within
   */
  #setTabStops(within) {
    for (const stop of [this.element, ...this.element.querySelectorAll('button')]) {
      stop.tabIndex = within ? 0 : -1;
    }
  }
}
