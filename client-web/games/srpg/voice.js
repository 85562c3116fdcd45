// What a screen reader is told in a room: the cell under the cursor, the orders so far, and their choices.
import { hasText, language, t } from '../../lib/i18n.js';
import { listOf, Narrator, sentences } from '../../ui/narrator.js';
import { callName, cellWords, describeBoard, groundAt, numbersOf } from './description.js';
import { placeOf, positionWords, unitWords } from './description.js';
import { destinations, stepsToAim } from './jumps.js';
import { threatsShown } from './marking.js';
import { keyLines } from './menu.js';
import { readyUnits, routeTo, sameCell, unitAt, unitById, withUnitAt } from './model.js';
import { narrate } from './narration.js';
import { inWords } from './status.js';

/** @import { Session } from '../../play/session.js' */
/** @import { BoardWords, Chapter } from '../../ui/board-words.js' */
/** @import { Answers } from './answers.js' */
/** @import { Lesson } from './coach.js' */
/** @import { Editor } from './editor.js' */
/** @import { Cell, GameEvent, State, Unit } from './model.js' */
/** @import { Orders, Plan } from './orders.js' */
/** @import { Switches } from './switches.js' */

/** @typedef {{ session: Session, orders: Orders, answers: Answers, editor: Editor, switches: Switches }} Table */

/** A fast unit on open roads has hundreds of moves. The cursor reaches the rest. */
const MOVES_LISTED = 100;

export class Voice {
  narrator = new Narrator();
  #table;
  /** @type {((replaying: boolean, lesson?: Lesson) => string) | undefined} What to say, once all that it needs is here. */
  #due;
  /** @type {State | undefined} The newest state that has been told of. */
  #known;
  /** @type {unknown[]} What the board in words was last made from. */
  #listed = [];

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** As the player has it: a draft, or with the move that is being tried out. */
  get state() {
    const { session, orders, editor } = this.#table;
    /** @type {State} */
    const state = session.state;
    const tried = state.mode === 'battle' && orders.to && orders.selected;
    return editor.draft ?? (tried && orders.to ? withUnitAt(state, tried.id, orders.to) : state);
  }

  /**
   * The words do not wait for the picture, which is quicker than speech anyway.
   * @param {GameEvent[] | null} events null if updates were missed
   */
  advance(events) {
    const before = this.#known;
    const state = (this.#known = this.#table.session.state);
    this.#due = undefined;
    if (before) this.narrator.tell(...(events ? narrate(events, before) : [positionWords(state)]));
  }

  /** @param {() => string} words */
  say(words) {
    this.#due = words;
  }

  /** @param {Cell} cell */
  sayCell(cell) {
    this.#due = () => this.#cellWords(cell);
  }

  sayOrders() {
    this.#due = (replaying, lesson) => {
      if (replaying) return '';
      const complaint = this.#table.orders.complaint?.();
      if (complaint) return complaint;
      // The coach's own words point at colours and arrows.
      const tip = lesson && [`srpg.tip.${lesson.name}`, `srpg.coach.${lesson.name}`].find(hasText);
      return sentences(this.#orderWords(), tip && t(tip));
    };
  }

  /**
   * Half a reply would have to be said again, so it waits for the server's answers.
   * @type {(replaying: boolean, lesson: Lesson | undefined) => void}
   */
  speak(replaying, lesson) {
    const { orders, answers } = this.#table;
    const words = !orders.sending && this.#due?.(replaying, lesson);
    if (!words || answers.awaited) return;
    this.#due = undefined;
    this.narrator.answer(words);
  }

  /**
   * The mouse asks for this with every cell that it crosses, so it is made only after a change.
   * @type {(words: BoardWords, choose: (cell: Cell) => void) => void}
   */
  list(words, choose) {
    const { session, orders, editor } = this.#table;
    const { commanded, to, targetId } = orders;
    const sources = [session.state, editor.draft, commanded, to, targetId, this.#threats()?.length, language];
    if (sources.every((source, i) => source === this.#listed[i])) return;
    this.#listed = sources;
    words.render([
      ...(commanded && !editor.draft ? this.#choices(commanded, choose) : []),
      ...describeBoard(this.state, choose),
      { title: t('srpg.keys'), lines: keyLines(editor.draft ? 'edit' : this.state.mode) },
    ]);
  }

  /** @type {(unit: Unit, choose: (cell: Cell) => void) => Chapter[]} */
  #choices(unit, choose) {
    const { session, orders } = this.#table;
    const attacks = orders.targets.map((target) => ({
      label: unitWords(this.state, target),
      choose: () => choose(target.at),
    }));
    const moves = destinations(session.state, unit)
      .slice(0, MOVES_LISTED)
      .map((cell) => ({ label: this.#cellWords(cell), choose: () => choose(cell) }));
    return [
      { title: t('srpg.words.targets', { name: callName(unit) }), lines: attacks },
      { title: t('srpg.words.moves', { name: callName(unit) }), lines: moves },
    ];
  }

  #threats() {
    const { session, ...rest } = this.#table;
    return threatsShown({ state: session.state, ...rest });
  }

  /** @param {number[]} ids */
  #names(ids) {
    const units = ids.flatMap((id) => unitById(this.state, id) ?? []);
    return listOf(units.map(callName));
  }

  /** @param {Cell} cell */
  #cellWords(cell) {
    const { orders, editor } = this.#table;
    const { state } = this;
    if (editor.draft) return cellWords(state, cell);
    const [mover, there] = [orders.selected, unitAt(state, cell)];
    const seen = cellWords(state, cell, mover);
    if (there?.side === 'enemy' && orders.commanded) {
      const plan = orders.plan(cell);
      const aimed = plan && sameCell(plan.target?.at, cell);
      const inReach = orders.targets.some(({ id }) => id === there.id);
      return sentences(seen, aimed ? this.#forecast(plan) : !inReach && t('srpg.words.out_of_reach'));
    }
    if (there && there.id !== mover?.id) return seen;
    const route = mover && routeTo(mover, cell);
    if (!route) return sentences(seen, mover && t('srpg.words.outside'), this.#danger(cell));
    const cost = route.cost > 0 && t('srpg.words.cost', { cost: route.cost, speed: mover.speed });
    return sentences(seen, cost, this.#prospect(mover, cell), this.#danger(cell));
  }

  /**
   * Whom the unit could attack from that cell, and how far it would be from the flag or the fight.
   * @type {(unit: Unit, cell: Cell) => string}
   */
  #prospect(unit, cell) {
    const open = unit.attacks?.filter(({ from }) => from.some((each) => sameCell(each, cell))) ?? [];
    const names = this.#names(open.map(({ target }) => target));
    const count = unit.side === 'player' ? stepsToAim(this.state, cell) : 0;
    const bearing = this.state.objective?.at ? 'srpg.words.to_flag' : !names && 'srpg.words.to_enemy';
    return sentences(
      names && t('srpg.words.can_attack', { names }),
      count > 0 && bearing && t(bearing, { count }),
    );
  }

  /** @param {Cell} cell */
  #danger(cell) {
    const threats = this.#threats();
    const by = threats?.find(({ at }) => sameCell(at, cell))?.by;
    return threats && (by ? t('srpg.words.danger', { names: this.#names(by) }) : t('srpg.words.safe'));
  }

  /** @param {Plan} plan */
  #forecast({ unit, to, forecast }) {
    if (!forecast) return;
    const { strike, counter } = forecast;
    return sentences(
      t('srpg.words.from', { place: placeOf(to), ground: groundAt(this.state, to, unit) }),
      inWords(forecast),
      strike.hp > 0 && t('srpg.words.after', { theirs: strike.hp, ours: counter?.hp ?? unit.hp }),
      this.#danger(to),
    );
  }

  #orderWords() {
    const { session, orders } = this.#table;
    const { state } = this;
    const { selected, commanded, to } = orders;
    const plan = to && orders.plan();
    if (state.mode === 'explore') return to ? sentences(this.#cellWords(to), t('srpg.say.tap_again')) : '';
    if (plan?.target) {
      return sentences(t('srpg.words.confirm_attack', { name: callName(plan.target) }), this.#forecast(plan));
    }
    if (to) return sentences(this.#cellWords(to), t('srpg.words.confirm_wait'));
    if (commanded) {
      const names = this.#names(orders.targets.map(({ id }) => id));
      const targets = names ? t('srpg.words.can_attack', { names }) : t('srpg.words.no_target');
      return sentences(unitWords(state, commanded), targets);
    }
    if (selected) return sentences(unitWords(state, selected), numbersOf(selected));
    const count = readyUnits(state).length;
    return session.seats.length && count ? t('srpg.say.select', { count }) : '';
  }
}
