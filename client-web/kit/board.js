// The kit makes a whole client of two files of a game of one's own: texts.json, and a board.js that draws a state.
// This is the border to that board.js, which docs/games.md describes. No page of the default build has any of it.
import { tempo } from '../art/tempo.js';
import { play } from '../lib/audio.js';
import { el } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { mistakeIn, mistakeNote } from './mistakes.js';
import { seatColour } from './tokens.js';

/** @import { Pen } from '../art/shapes.js' */
/** @import { Voice } from '../lib/audio.js' */
/** @import { Content } from '../lib/dom.js' */
/** @import { Action } from '../net/protocol.js' */

/**
 * @typedef {object} Board what a game's board.js exports
 * @property {(view: View) => HTMLElement} draw
 * @property {(event: any, view: View) => string | undefined} [tell] an event in a sentence
 * @property {(event: any, view: View) => Voice[] | undefined} [sound]
 * @property {any} [sample] a state, for the picture on the game's card
 * @property {(pen: Pen) => void} [drawMascot] in a square from 0 to 1
 *
 * @typedef {object} Scene
 * @property {any} state
 * @property {any[]} [events] those that have just led to it, to be animated
 * @property {string} [seat] whose view it is; empty for a spectator, and in a replay
 * @property {string[]} [waitsFor]
 * @property {boolean} [isOver]
 * @property {boolean} [canAct]
 * @property {(action: Action) => void} [act]
 * @property {(seat: string) => string} [nameOf] the player's name, or else the seat's
 *
 * @typedef {object} Control
 * @property {Action | (() => void)} does
 * @property {string} [label] for a screen reader, where the content does not say it
 * @property {boolean} [enabled]
 * @property {string} [key] that presses it
 * @property {string} [class]
 *
 * @typedef {object} Tools
 * @property {(key: string, values?: Record<string, string | number>) => string} t a text of texts.json
 * @property {(control: Control, ...content: Content[]) => HTMLElement} control a button that works while `canAct`
 * @property {Record<string, any>} notes the game's own, such as a selection, until the next state
 *
 * @typedef {Required<Scene> & Tools} View
 */

/** @type {Voice[]} */
const TAP = [{ pitch: 520, slideTo: 300, seconds: 0.09 }];

/**
 * Gives a function that keeps a drawing inside the box from then on, by shrinking one that is too large.
 * @type {(box: HTMLElement) => (drawn: Element) => void}
 */
function fitterOf(box) {
  /** @type {ResizeObserver | undefined} */
  let observer;
  return (drawn) => {
    observer?.disconnect();
    let [room, size] = Array(2).fill({ inlineSize: 0, blockSize: 0 });
    observer = new ResizeObserver((entries) => {
      for (const { target, contentBoxSize, borderBoxSize } of entries)
        if (target === box) [room] = contentBoxSize;
        else [size] = borderBoxSize;
      const scale = Math.min(room.inlineSize / size.inlineSize, room.blockSize / size.blockSize);
      /** @type {HTMLElement} */ (drawn).style.scale = scale < 1 ? String(scale) : '';
    });
    observer.observe(box);
    observer.observe(drawn);
  };
}

/** A game's board on the page. Whatever its code throws is shown in its place. */
export class BoardBox {
  element;
  #game;
  #board;
  #changed;
  #fit;
  /** @type {Scene} */
  #scene = { state: undefined };
  #notes = {};
  /** @type {Promise<unknown> | undefined} The end of what is moving. */
  #motion;

  /**
   * @param {string} game
   * @param {Board} board
   * @param {() => void} [changed] it has been drawn, or has come to rest
   */
  constructor(game, board, changed = () => {}) {
    this.#game = game;
    this.#board = board;
    this.#changed = changed;
    this.element = el('div', { class: 'kit-board', 'data-board': game });
    this.#fit = fitterOf(this.element);
  }

  get isBusy() {
    return Boolean(this.#motion);
  }

  /** @param {Scene} scene */
  show(scene) {
    if (scene.state !== this.#scene.state) this.#notes = {};
    this.#scene = scene;
    const view = this.#viewOf(scene);
    try {
      const drawn = this.#board.draw(view);
      if (!(drawn instanceof Element)) throw new Error('`draw` must return an element');
      this.element.replaceChildren(drawn);
      this.#fit(drawn);
    } catch (error) {
      this.element.replaceChildren(mistakeNote(mistakeIn(this.#game, 'board.js', error)));
    }
    for (const part of this.element.querySelectorAll('[data-seat]'))
      if (part instanceof HTMLElement || part instanceof SVGElement)
        part.style.setProperty('--seat', seatColour(this.#game, part.dataset.seat ?? '').main);
    const { sound = () => TAP } = this.#board;
    for (const voices of this.#eachEvent(view, sound)) play(voices);
    this.#followMotion();
    this.#changed();
  }

  /**
   * The scene's events, in sentences.
   * @param {Scene} scene
   */
  tell(scene) {
    return this.#eachEvent(this.#viewOf(scene), this.#board.tell);
  }

  /**
   * What a function of the game's makes of each event that is not the core's.
   * @type {<T>(view: View, make?: (event: any, view: View) => T | undefined) => T[]}
   */
  #eachEvent(view, make) {
    try {
      const made = view.events.map((event) => make?.(event, view));
      return [...new Set(made)].flatMap((each) => (each ? [each] : []));
    } catch (error) {
      this.element.append(mistakeNote(mistakeIn(this.#game, 'board.js', error)));
      return [];
    }
  }

  #followMotion() {
    const ending = this.element
      .getAnimations({ subtree: true })
      .filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
    for (const animation of ending) animation.playbackRate = tempo;
    const motion = ending.length ? Promise.allSettled(ending.map(({ finished }) => finished)) : undefined;
    this.#motion = motion;
    motion?.then(() => {
      if (this.#motion !== motion) return;
      this.#motion = undefined;
      this.#changed();
    });
  }

  /** @type {(scene: Scene) => View} */
  #viewOf({ events = [], ...scene }) {
    /** @type {View} */
    const view = {
      seat: '',
      waitsFor: [],
      isOver: false,
      canAct: false,
      act() {},
      nameOf: (seat) => view.t(`seat.${seat}`),
      ...scene,
      events: events.filter(({ kind }) => kind !== 'restarted'),
      notes: this.#notes,
      t: (key, values) => t(`${this.#game}.${key}`, values),
      control: (control, ...content) => this.#control(view, control, content),
    };
    return view;
  }

  /** @type {(view: View, control: Control, content: Content[]) => HTMLElement} */
  #control(view, { does, label, enabled = true, key, class: look = 'button' }, content) {
    const works = view.canAct && enabled;
    const attributes = { type: 'button', class: look, tabindex: '-1', 'aria-disabled': String(!works) };
    const button = el('button', attributes, ...content);
    if (label) button.setAttribute('aria-label', label);
    if (key) button.setAttribute('aria-keyshortcuts', key.toLowerCase());
    button.addEventListener('click', () => {
      if (!works) return;
      if (typeof does !== 'function') return view.act(does);
      does();
      this.show({ ...this.#scene, events: [] });
    });
    return button;
  }
}
