// A battle in a room, for any game that is made of battles: ties the board, the orders, the keys and the voice
// together. The game adds its own status, buttons and overlays.
import { el } from '../../lib/dom.js';
import { t, text } from '../../lib/i18n.js';
import { BoardWords } from '../../ui/board-words.js';
import { moveFocus, nextStop } from '../../ui/focus.js';
import { Answers } from './answers.js';
import { Board } from './board.js';
import { endTurn, selectNext } from './commands.js';
import { destinations, targetCells } from './jumps.js';
import { marksFor } from './marking.js';
import { onMap } from './model.js';
import { Orders } from './orders.js';
import { Surface } from './surface.js';
import { Voice } from './voice.js';

/** @import { Chapter } from '../../ui/board-words.js' */
/** @import { Marks } from './art/scene.js' */
/** @import { Staging } from './board.js' */
/** @import { Cell, GameEvent, Side, State } from './model.js' */
/** @import { Telling } from './narration.js' */
/** @import { Plan } from './orders.js' */
/** @import { Sight } from './sight.js' */
/** @import { Switch } from './switches.js' */

/**
 * @typedef {object} Drafter Has the map while the player arranges something on it, such as an army.
 * @property {() => State | undefined} draft there is none while the orders have the map
 * @property {(cell: Cell) => void} choose
 * @property {(cells: Cell[]) => boolean} stroke returns whether a drag over those cells was put to use
 * @property {() => void} [release] the drag is over
 * @property {(cell: Cell) => string} [remark] on a cell, for screen readers
 *
 * @typedef {object} Variant What each game does in its own way.
 * @property {Staging} staging
 * @property {Telling} telling
 * @property {Drafter} [drafter]
 * @property {() => void} changed
 * @property {() => HTMLElement[]} controls beside the map, in which the game's keys work too
 * @property {(key: string, backwards: boolean) => boolean} shortcut is asked first; returns whether it is its own
 * @property {() => string[]} keys the keys, each in a line
 * @property {() => Chapter[]} [chapters] of the map in words, before the usual ones
 * @property {(events: GameEvent[]) => boolean} isMomentous a stray click must not cut such an update short
 * @property {() => boolean} [paysToWait] whether a turn in which nobody acts may well be meant
 * @property {() => Side[]} threatening whose threats are switched on
 * @property {(side: Side) => object | undefined} threatsOf what the query needs, if that side's can be asked for
 */

export class Battle {
  /** Whether the board is showing an update from the server, rather than a move that is being tried out. */
  #replaying = false;
  #momentous = false;
  /** @type {Cell | undefined} Where the key for the next move left the cursor. */
  #lastMove;
  overlay = el('div', { class: 'srpg-overlay' });

  /**
   * @param {Sight} sight
   * @param {Variant} variant
   */
  constructor(sight, variant) {
    const { changed, drafter } = variant;
    this.sight = sight;
    this.variant = variant;
    /** @type {Board} */
    this.board = new Board(sight.state, variant.staging, { changed, drawn: () => this.surface.render() });
    this.answers = new Answers(sight, changed);
    /** @type {Orders} */
    this.orders = new Orders(sight, this.board, this.answers, () => {
      this.voice.sayOrders();
      changed();
    });
    /** @type {Voice} */
    this.voice = new Voice(this);
    /** @type {Surface} */
    this.surface = new Surface(this.board, {
      moved: () => {
        this.orders.pointAt(this.cursor);
        changed();
      },
      look: (cell) => this.voice.sayCell(cell),
      owns: (target) => this.owns(target),
      choose: (cell, byTouch) => this.#choose(cell, byTouch),
      back: () => this.#back(),
      stroke: (cells) => Boolean(drafter?.draft() && drafter.stroke(cells)),
      release: () => drafter?.release?.(),
      shortcut: (key, backwards) => variant.shortcut(key, backwards) || this.#shortcut(key, backwards),
    });
    const { element: map, zoomButtons } = this.surface;
    this.words = new BoardWords('srpg.words', () => moveFocus(map));
    const tip = el('p', { class: 'board-tip', 'aria-hidden': 'true' }, text('srpg.map.tip'));
    this.stage = el('div', {}, this.board.canvas, map, zoomButtons, this.overlay, tip, this.words.element);
  }

  get replaying() {
    return (this.#replaying &&= this.board.busy);
  }

  /** Whether an update is being shown that only Skip cuts short. */
  get spellbound() {
    return this.replaying && this.#momentous;
  }

  /** Marks and advice come from the newest state, so they wait until the picture has caught up with it. */
  get settled() {
    return !this.replaying && !this.variant.drafter?.draft();
  }

  get cursor() {
    return this.surface.active ? this.surface.cursor : undefined;
  }

  /** @returns {Plan | undefined} */
  get plan() {
    return this.settled ? this.orders.plan(this.cursor) : undefined;
  }

  /** @type {(target: Element | null) => boolean} */
  owns(target) {
    return [this.stage, ...this.variant.controls()].some((part) => part.contains(target));
  }

  /** @param {GameEvent[] | null} events null if updates were missed */
  advance(events) {
    this.orders.moveOn();
    this.voice.advance(events);
    const draft = this.variant.drafter?.draft();
    if (events && !draft) this.play(events, this.sight.state);
    else this.board.show(draft ?? this.sight.state);
  }

  /** @type {(events: GameEvent[], state: State) => void} */
  play(events, state) {
    this.board.play(events, state);
    this.#replaying = true;
    this.#momentous = this.variant.isMomentous(events);
  }

  /** Cuts the picture short for the player's next step, and returns whether it could. */
  makeWay() {
    if (this.spellbound) this.voice.narrator.answer(t('srpg.told.busy'));
    else if (this.replaying) this.board.skip();
    return !this.spellbound;
  }

  /** @param {Switch} aid */
  flip(aid) {
    aid.element.click();
    this.voice.narrator.answer(t(aid.on ? 'srpg.told.on' : 'srpg.told.off', { name: t(aid.key) }));
    return true;
  }

  /** @param {boolean} [backwards] */
  selectNextUnit(backwards) {
    if (this.makeWay()) selectNext(this, backwards);
  }

  /**
   * @param {Marks} marks the game's own, on top of those of the orders
   * @param {string} [tip] for screen readers, after the orders
   */
  render(marks, tip) {
    const { board, orders, stage } = this;
    orders.checkCommand();
    // A draft changes with no update, and so does the view when this browser takes or leaves a seat.
    const due = this.variant.drafter?.draft() ?? this.sight.state;
    if (board.state !== due && !board.busy && !orders.to) board.show(due);
    if (!onMap(board.state.map, this.surface.cursor)) this.surface.cursor = [0, 0];
    board.setMarks({ ...(this.settled ? marksFor(this) : {}), ...marks });
    this.voice.speak(tip);
    // A line of the map in words stands for a click on its cell.
    this.voice.list(this.words, (cell) => {
      this.surface.jumpTo(cell);
      this.#choose(cell, false);
    });
    stage.setAttribute('aria-busy', String(board.busy || orders.sending));
    stage.classList.toggle('unplugged', !this.sight.online);
  }

  /** @type {(cell: Cell, byTouch: boolean) => void} */
  #choose(cell, byTouch) {
    const { drafter, changed } = this.variant;
    if (!drafter?.draft()) return void (this.makeWay() && this.orders.choose(cell, byTouch));
    this.voice.sayCell(cell);
    drafter.choose(cell);
    changed();
  }

  #back() {
    if (this.replaying) this.board.skip();
    else this.orders.back();
  }

  /** @type {(key: string, backwards: boolean) => boolean} */
  #shortcut(key, backwards) {
    const { orders, surface, voice, variant } = this;
    const { state } = voice;
    /** @param {Cell[]} cells */
    const cycle = (cells) =>
      this.makeWay() && surface.goTo(nextStop(cells, surface.cursor, backwards) ?? surface.cursor);
    if (key === 'l') this.words.open();
    else if (key === 'b') voice.narrator.answer(variant.telling.position(state));
    else if (key === 'r') voice.narrator.repeat(variant.telling.position(state));
    else if (key === 'u') cycle(state.units.map(({ at }) => at));
    else if (variant.drafter?.draft()) return false;
    else if (key === 'm') this.#nextMove(backwards);
    else if (state.mode !== 'battle') return false;
    else if (key === 't') {
      if (orders.targetId !== undefined) orders.back();
      cycle(targetCells(state, orders.targets, orders.selected, orders.to));
    } else if (key === 'n') {
      moveFocus(surface.element);
      this.selectNextUnit(backwards);
    } else if (key === 'e') endTurn(this);
    else return false;
    return true;
  }

  /**
   * The best move comes first, unless the cursor is still where this key left it.
   * @param {boolean} backwards
   */
  #nextMove(backwards) {
    if (!this.makeWay()) return;
    const { surface } = this;
    const unit = this.orders.selected;
    const cells = unit ? destinations(this.sight.state, unit) : [];
    const here = surface.cursor === this.#lastMove ? surface.cursor : [];
    surface.goTo((this.#lastMove = nextStop(cells, here, backwards) ?? surface.cursor));
  }
}
