// The action that the player is putting together: a unit, a cell, a target. Only `confirm` sends it.
import { play } from '../../lib/audio.js';
import { hasText, t } from '../../lib/i18n.js';
import { digitAt, routeTo, sameCell, unitAt, unitById, withUnitAt } from './model.js';
import { SOUNDS } from './sounds.js';

/** @import { Sight } from './sight.js' */
/** @import { Answers } from './answers.js' */
/** @import { Board } from './board.js' */
/** @import { Cell, Forecast, State, Unit } from './model.js' */

/**
 * @typedef {object} Plan what would happen
 * @property {Unit} unit
 * @property {Cell} to
 * @property {Cell[]} path
 * @property {number} cost
 * @property {Unit} [target]
 * @property {Forecast} [forecast]
 */

export class Orders {
  /** @type {Cell | undefined} */
  to;
  /** @type {number | undefined} */
  targetId;
  /** @type {{ at: Cell, words: () => string } | undefined} Why a click there did nothing. */
  complaint;
  sending = false;
  /** @type {number | undefined} */
  #unitId;
  /** @type {Cell | undefined} The cell of the range that the cursor was on last. */
  #lastOpenCell;
  #sight;
  #board;
  #answers;
  #changed;

  /**
   * @param {Sight} sight
   * @param {Board} board
   * @param {Answers} answers
   * @param {() => void} changed
   */
  constructor(sight, board, answers, changed) {
    this.#sight = sight;
    this.#board = board;
    this.#answers = answers;
    this.#changed = changed;
  }

  /** @returns {State} */
  get #state() {
    return this.#sight.state;
  }

  /** The unit whose range is shown, of either side. */
  get selected() {
    return this.#state.mode === 'explore' ? this.#state.units[0] : unitById(this.#state, this.#unitId);
  }

  /** The selected unit, if this browser may move it. */
  get commanded() {
    return this.#sight.ready.find((unit) => unit === this.selected);
  }

  /** The selected unit, if it is only looked at, and has a range to show. */
  get inspected() {
    return !this.commanded && this.selected?.range.length ? this.selected : undefined;
  }

  /** The enemies that can be attacked: from the chosen cell, or else from anywhere in the range. */
  get targets() {
    const attacks = this.commanded?.attacks ?? [];
    const open = attacks.filter(({ from }) => !this.to || from.some((cell) => sameCell(cell, this.to)));
    return open.flatMap(({ target }) => unitById(this.#state, target) ?? []);
  }

  /**
   * What has been chosen so far, and what a click under the cursor would add.
   * @param {Cell} [cursor]
   * @returns {Plan | undefined}
   */
  plan(cursor) {
    const unit = this.#state.mode === 'explore' ? this.selected : this.commanded;
    if (!unit) return;
    if (cursor && routeTo(unit, cursor)) this.#lastOpenCell = cursor;
    const target =
      unitById(this.#state, this.targetId) ?? this.targets.find(({ at }) => sameCell(at, cursor));
    const to = this.to ?? (target ? this.#approach(unit, target) : cursor);
    const route = to && routeTo(unit, to);
    if (!route) return;
    /** @type {Forecast[] | undefined} */
    const forecasts = target && this.#answers.to({ kind: 'targets', unit: unit.id, from: to })?.targets;
    return { unit, to, ...route, target, forecast: forecasts?.find((each) => each.target === target?.id) };
  }

  /** @type {(cell: Cell, byTouch: boolean) => void} */
  choose(cell, byTouch) {
    if (this.sending) return;
    this.complaint = undefined;
    if (this.#state.mode === 'explore') this.#chooseInExplore(cell, byTouch);
    else this.#chooseInBattle(cell);
    this.#changed();
  }

  /**
   * A complaint is about one cell, and would be untrue of any other.
   * @param {Cell | undefined} cell
   */
  pointAt(cell) {
    if (cell && !sameCell(cell, this.complaint?.at)) this.complaint = undefined;
  }

  /** Undoes the last choice. */
  back() {
    if (this.sending) return;
    if (this.to || this.#unitId !== undefined) play(SOUNDS.back);
    this.complaint = undefined;
    if (this.targetId !== undefined) this.targetId = undefined;
    else if (this.to) this.#takeBack();
    else this.#unitId = undefined;
    this.#changed();
  }

  /** @param {Unit | undefined} unit */
  select(unit) {
    if (this.sending) return;
    this.#takeBack();
    this.forget();
    this.#unitId = unit?.id;
    if (unit) play(SOUNDS.select);
    this.#changed();
  }

  /** An attack cannot be confirmed until its forecast is on the screen. */
  get complete() {
    const plan = this.to && this.plan();
    return Boolean(plan && (!plan.target || plan.forecast) && !this.sending);
  }

  async confirm() {
    if (!this.complete) return;
    const state = this.#state;
    if (this.targetId === undefined) play(SOUNDS.ready);
    this.sending = true;
    this.#changed();
    await this.#sight.act({ kind: 'move', unit: this.selected?.id, to: this.to, target: this.targetId });
    // With no update the action was refused, and the plan stays for another try.
    if (state === this.#state) this.sending = false;
    this.#changed();
  }

  /** After an update. If that came from elsewhere, a move that was being tried out here is void. */
  moveOn() {
    if (!this.sending) this.#takeBack();
    this.forget();
  }

  /** Such a move is also void once this browser has lost the seat. */
  checkCommand() {
    if (this.to && !this.commanded) this.moveOn();
  }

  forget() {
    this.#unitId = this.to = this.targetId = this.complaint = this.#lastOpenCell = undefined;
    this.sending = false;
  }

  #takeBack() {
    const shown = this.to;
    this.to = this.targetId = undefined;
    if (shown) this.#board.show(this.#state);
  }

  /** @type {(cell: Cell, byTouch: boolean) => void} */
  #chooseInExplore(cell, byTouch) {
    const unit = this.commanded;
    const secondTap = sameCell(cell, this.to);
    this.to = undefined;
    if (!unit) this.complaint = { at: cell, words: () => t('error.not_seated') };
    else if (!routeTo(unit, cell)) this.#refuse(unit, cell);
    else {
      this.to = cell;
      if (byTouch && !secondTap) play(SOUNDS.select);
      else this.confirm();
    }
  }

  /** @param {Cell} cell */
  #chooseInBattle(cell) {
    const unit = this.commanded;
    const other = unitAt(this.#state, cell);
    if (!unit) this.select(other === this.selected ? undefined : other);
    else if (sameCell(cell, this.to) && this.targetId !== undefined) this.back();
    else if (sameCell(cell, this.to)) this.confirm();
    else if (other && other.side !== unit.side) this.#engage(unit, other);
    else if (other && other !== unit) this.select(other);
    else if (routeTo(unit, cell)) this.#tryOut(unit, cell);
    else this.#refuse(unit, cell);
  }

  /**
   * The cell to attack from: the one that the cursor came by, or else the cheapest.
   * @type {(unit: Unit, enemy: Unit) => Cell | undefined}
   */
  #approach(unit, enemy) {
    const from = unit.attacks?.find(({ target }) => target === enemy.id)?.from ?? [];
    return from.find((cell) => sameCell(cell, this.to ?? this.#lastOpenCell)) ?? from[0];
  }

  /** @type {(unit: Unit, enemy: Unit) => void} */
  #engage(unit, enemy) {
    if (this.targetId === enemy.id) return void this.confirm();
    const from = this.#approach(unit, enemy);
    if (!from) {
      if (!this.to) this.select(enemy);
      this.complaint = { at: enemy.at, words: () => t('srpg.why.out_of_reach') };
      return;
    }
    if (!sameCell(from, this.to)) this.#tryOut(unit, from);
    this.targetId = enemy.id;
    play(SOUNDS.aim);
  }

  /**
   * Walks there on this screen alone.
   * @type {(unit: Unit, cell: Cell) => void}
   */
  #tryOut(unit, cell) {
    this.#takeBack();
    this.to = cell;
    const path = routeTo(unit, cell)?.path ?? [cell];
    const walk = { kind: 'unit_moved', unit: unit.id, path };
    this.#board.play([walk], withUnitAt(this.#state, unit.id, cell), false);
  }

  /** @type {(unit: Unit, cell: Cell) => void} */
  #refuse(unit, cell) {
    play(SOUNDS.refuse);
    this.#board.crossOut(cell);
    const terrain = `srpg.terrain.${digitAt(this.#state, cell)}`;
    const words = () => {
      const { reason, cost } = this.#answers.to({ kind: 'route', unit: unit.id, to: cell }) ?? {};
      const key = hasText(`srpg.why.${reason}`) ? `srpg.why.${reason}` : 'srpg.why.outside';
      return t(key, { cost, speed: unit.speed, terrain: t(terrain) });
    };
    this.complaint = { at: cell, words };
  }
}
