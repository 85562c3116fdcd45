// What a screen reader is told in a room: the cell under the cursor, the orders so far, and their choices.
import { language, t } from '../../lib/i18n.js';
import { listOf, Narrator, sentences } from '../../ui/narrator.js';
import { callName, cellWords, describeBoard, groundAt, numbersOf } from './description.js';
import { placeOf, unitWords } from './description.js';
import { destinations, stepsToAim } from './jumps.js';
import { threatsShown } from './marking.js';
import { routeTo, sameCell, unitAt, unitById, withUnitAt } from './model.js';
import { narrate } from './narration.js';
import { inWords } from './status.js';

/** @import { BoardWords, Chapter } from '../../ui/board-words.js' */
/** @import { Battle } from './battle.js' */
/** @import { Cell, GameEvent, State, Unit } from './model.js' */
/** @import { Plan } from './orders.js' */

/** A fast unit on open roads has hundreds of moves. The cursor reaches the rest. */
const MOVES_LISTED = 100;

export class Voice {
  narrator = new Narrator();
  #battle;
  /** @type {((tip?: string) => string) | undefined} What to say, once all that it needs is here. */
  #due;
  /** @type {State | undefined} The newest state that has been told of. */
  #known;
  /** @type {unknown[]} What the board in words was last made from. */
  #listed = [];

  /** @param {Battle} battle */
  constructor(battle) {
    this.#battle = battle;
  }

  get #draft() {
    return this.#battle.variant.drafter?.draft();
  }

  /** As the player has it: a draft, or with the move that is being tried out. */
  get state() {
    const { sight, orders } = this.#battle;
    const { state } = sight;
    const tried = state.mode === 'battle' && orders.to && orders.selected;
    return this.#draft ?? (tried && orders.to ? withUnitAt(state, tried.id, orders.to) : state);
  }

  /**
   * The words do not wait for the picture, which is quicker than speech anyway.
   * @param {GameEvent[] | null} events null if updates were missed
   */
  advance(events) {
    const before = this.#known;
    const state = (this.#known = this.#battle.sight.state);
    const { telling } = this.#battle.variant;
    this.#due = undefined;
    if (before)
      this.narrator.tell(...(events ? narrate(events, before, telling) : [telling.position(state)]));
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
    this.#due = (tip) => {
      const { replaying, orders } = this.#battle;
      return replaying ? '' : (orders.complaint?.words() ?? sentences(this.#orderWords(), tip));
    };
  }

  /**
   * Half a reply would have to be said again, so it waits for the server's answers.
   * @param {string} [tip] follows what is said of the orders
   */
  speak(tip) {
    const { orders, answers } = this.#battle;
    const words = !orders.sending && this.#due?.(tip);
    if (!words || answers.awaited) return;
    this.#due = undefined;
    this.narrator.answer(words);
  }

  /**
   * The mouse asks for this with every cell that it crosses, so it is made only after a change.
   * @type {(words: BoardWords, choose: (cell: Cell) => void) => void}
   */
  list(words, choose) {
    const { sight, orders, variant } = this.#battle;
    const { commanded, to, targetId } = orders;
    const threats = threatsShown(this.#battle).map(({ side, cells }) => side + cells.length);
    const sources = [sight.state, this.#draft, commanded, to, targetId, threats.join(), language];
    if (sources.every((source, i) => source === this.#listed[i])) return;
    this.#listed = sources;
    words.render([
      ...(commanded && !this.#draft ? this.#choices(commanded, choose) : []),
      ...(variant.chapters?.() ?? []),
      ...describeBoard(this.state, variant.telling, choose),
      { title: t('srpg.keys'), lines: variant.keys() },
    ]);
  }

  /** @type {(unit: Unit, choose: (cell: Cell) => void) => Chapter[]} */
  #choices(unit, choose) {
    const { sight, orders } = this.#battle;
    const attacks = orders.targets.map((target) => ({
      label: unitWords(this.state, target),
      choose: () => choose(target.at),
    }));
    const moves = destinations(sight.state, unit)
      .slice(0, MOVES_LISTED)
      .map((cell) => ({ label: this.#cellWords(cell), choose: () => choose(cell) }));
    return [
      { title: t('srpg.words.targets', { name: callName(unit) }), lines: attacks },
      { title: t('srpg.words.moves', { name: callName(unit) }), lines: moves },
    ];
  }

  /** @param {number[]} ids */
  #names(ids) {
    const units = ids.flatMap((id) => unitById(this.state, id) ?? []);
    return listOf(units.map(callName));
  }

  /** @param {Cell} cell */
  #cellWords(cell) {
    const { orders, variant } = this.#battle;
    const { state } = this;
    if (this.#draft) return sentences(cellWords(state, cell), variant.drafter?.remark?.(cell));
    const [mover, there] = [orders.selected, unitAt(state, cell)];
    const seen = cellWords(state, cell, mover);
    if (there && orders.commanded && there.side !== orders.commanded.side) {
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
    const count = unit.called !== 'enemy' ? stepsToAim(this.state, unit.side, cell) : 0;
    const bearing = this.state.flags.length ? 'srpg.words.to_flag' : !names && 'srpg.words.to_enemy';
    return sentences(
      names && t('srpg.words.can_attack', { names }),
      count > 0 && bearing && t(bearing, { count }),
    );
  }

  /** @param {Cell} cell */
  #danger(cell) {
    const threats = threatsShown(this.#battle);
    const by = threats.flatMap(({ cells }) => cells.find(({ at }) => sameCell(at, cell))?.by ?? []);
    if (threats.length)
      return by.length ? t('srpg.words.danger', { names: this.#names(by) }) : t('srpg.words.safe');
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
    const { sight, orders } = this.#battle;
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
    const count = sight.ready.length;
    return count ? t('srpg.say.select', { count }) : '';
  }
}
