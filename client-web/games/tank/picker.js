// Picking a tank and then a place. What may be picked comes from the server's state.
import { play } from '../../lib/audio.js';
import { reachFrom, sameCell, tankAt } from './model.js';
import { SOUNDS } from './sounds.js';

/** @import { Session } from '../../play/session.js' */
/** @import { Cell, State } from './model.js' */

export class Picker {
  /** @type {Cell | null} */
  selected = null;
  #session;
  #respond;

  /**
   * @param {Session} session
   * @param {(complaint?: { key: string, cell: Cell | null }) => void} respond called after each choice
   */
  constructor(session, respond) {
    this.#session = session;
    this.#respond = respond;
  }

  /** @returns {State} */
  get #state() {
    return this.#session.state;
  }

  /** The tanks that this browser may pick now. */
  get ready() {
    if (!this.#session.seats.includes(this.#state.turn)) return [];
    return this.#state.tanks.map(({ at }) => at).filter((at) => reachFrom(this.#state, at).length);
  }

  /** @param {Cell | null} cell null for a click beside the places */
  choose(cell) {
    const { selected } = this;
    if (this.#state.status !== 'playing' || !(cell || selected)) return;
    if (sameCell(cell, selected)) return this.cancel();
    if (cell && this.grab(cell)) return;
    if (reachFrom(this.#state, selected).some((place) => sameCell(place, cell))) {
      this.#session.act({ kind: 'move', from: selected, to: cell });
      return;
    }
    play(SOUNDS.bad);
    this.#respond({ key: this.#complaintAbout(cell), cell });
  }

  /**
   * Selects the tank on `cell`, and returns whether it could.
   * @param {Cell} cell
   */
  grab(cell) {
    if (!this.ready.some((at) => sameCell(at, cell))) return false;
    if (!sameCell(cell, this.selected)) this.#select(cell);
    return true;
  }

  cancel() {
    if (this.selected) this.#select(null);
  }

  /** @param {Cell | null} cell */
  #select(cell) {
    this.selected = cell;
    this.#session.point(cell);
    play(cell ? SOUNDS.select : SOUNDS.deselect);
    this.#respond();
  }

  /** @param {Cell | null} cell */
  #complaintAbout(cell) {
    const { seats } = this.#session;
    const { turn } = this.#state;
    const side = tankAt(this.#state, cell)?.side;
    if (!seats.length) return 'tank.bad.watching';
    if (!seats.includes(turn)) return 'tank.bad.turn';
    if (side === turn) return 'tank.bad.boxed_in';
    if (this.selected) return 'tank.bad.place';
    return side ? 'tank.bad.enemy' : 'tank.bad.no_tank';
  }
}
