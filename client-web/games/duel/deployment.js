// Choosing an army. It begins as the server's suggestion, one recruit is always picked, and only `confirm` sends it.
import { dust, poof, sparkle } from '../../art/effects.js';
import { prefersStillness } from '../../art/motion.js';
import { pictureTime } from '../../art/tempo.js';
import { play } from '../../lib/audio.js';
import { t } from '../../lib/i18n.js';
import { forget, recall, remember } from '../../lib/storage.js';
import { sentences } from '../../ui/narrator.js';
import { numbersOf, terrainAt, unitWords } from '../srpg/description.js';
import { centreOf, digitAt, sameCell } from '../srpg/model.js';
import { FOOTSTEPS, SOUNDS } from '../srpg/sounds.js';
import { canStand, flawIn, inZone, withClass, withLeader, withMove } from './army.js';
import { standIn } from './model.js';
import { DUEL_SOUNDS } from './sounds.js';

/** @import { Effect } from '../../art/effects.js' */
/** @import { Battle } from '../srpg/battle.js' */
/** @import { Cell, Side } from '../srpg/model.js' */
/** @import { DuelState, Recruit } from './model.js' */
/** @import { DuelSight } from './sight.js' */

export class Deployment {
  /** @type {Recruit[]} Empty unless this browser has an army to choose. */
  army = [];
  picked = 0;
  /** At one screen, until whoever is to choose has said that the other is looking away. */
  isCovered = false;
  isSending = false;
  /** @type {(() => string) | undefined} Why the last change was not made. */
  complaint;
  /** The round, the side and the way up that `army` is for. */
  #occasion = '';
  /** @type {{ from: unknown[], state: DuelState } | undefined} */
  #draft;
  /** @type {Recruit[] | null | undefined} The army as a drag found it; null for a drag that holds no recruit. */
  #beforeDrag;
  #sight;
  #battle;

  /**
   * @param {DuelSight} sight
   * @param {() => Battle} battle
   */
  constructor(sight, battle) {
    this.#sight = sight;
    this.#battle = battle;
  }

  get side() {
    return /** @type {Side} */ (this.#sight.session.actingSeat);
  }

  get #storageName() {
    return `duel_army.${this.#sight.session.room}`;
  }

  get #suggestion() {
    const { status, suggested } = this.#sight.state;
    return (status === 'deploying' && this.side && suggested) || [];
  }

  /** Whether the army is on the screen, to be changed. */
  get isOpen() {
    return this.army.length > 0 && !this.isCovered;
  }

  get isAsSuggested() {
    return JSON.stringify(this.army) === JSON.stringify(this.#suggestion);
  }

  get mayConfirm() {
    return this.isOpen && this.#sight.online && this.#sight.session.contest.isOn && !this.isSending;
  }

  /** The picked recruit, with its figures. */
  get unit() {
    return this.draft()?.units[this.picked];
  }

  /** The cells of the zone that it cannot stand on. */
  get barred() {
    const { state } = this.#sight;
    return state.zones[this.side].filter((cell) => !canStand(state, this.army[this.picked].class, cell));
  }

  /** Keeps up with the room. Returns whether there is now another army to choose, or none. */
  follow() {
    const { session, state } = this.#sight;
    const suggestion = this.#suggestion;
    const occasion = suggestion.length ? [session.round, this.side, state.viewer].join() : '';
    const kept = recall(this.#storageName, /** @type {{ occasion?: string, army?: any }} */ ({}));
    if (kept.occasion && kept.occasion !== occasion && state.held.length) forget(this.#storageName);
    if (occasion === this.#occasion) return false;
    this.#occasion = occasion;
    this.army = occasion && kept.occasion === occasion && this.#fits(kept.army) ? kept.army : suggestion;
    this.picked = Math.max(
      0,
      this.army.findIndex(({ leader }) => leader),
    );
    this.isCovered = Boolean(occasion) && session.isAlone;
    this.isSending = false;
    this.complaint = this.#beforeDrag = undefined;
    return true;
  }

  /** The state with the army in it, while there is one to choose. */
  draft() {
    if (!this.army.length) return undefined;
    const { state } = this.#sight;
    const from = [state, this.army, this.isCovered];
    if (this.#draft?.from.every((source, i) => source === from[i])) return this.#draft.state;
    const army = this.isCovered ? [] : this.army;
    const units = army.map((recruit, id) => standIn(state, { ...recruit, id, side: this.side }));
    return (this.#draft = { from, state: { ...state, units } }).state;
  }

  uncover() {
    this.isCovered = false;
    this.#battle().board.reveal(this.army[this.picked].at, Infinity);
    this.pick(this.picked);
  }

  /** @param {number} index */
  pick(index) {
    this.picked = index;
    this.complaint = undefined;
    play(SOUNDS.select);
    this.#report();
  }

  /** @param {Cell} cell */
  choose(cell) {
    if (!this.isOpen) return;
    const index = this.army.findIndex(({ at }) => sameCell(at, cell));
    if (index < 0) this.moveTo(cell);
    else this.pick(index);
  }

  /** @param {Cell} cell */
  moveTo(cell) {
    const isMade = this.#change(withMove(this.army, this.picked, cell), dust(1));
    if (isMade) play(FOOTSTEPS[digitAt(this.#sight.state, cell)]);
    else this.#battle().board.crossOut(cell);
  }

  /**
   * A drag that begins on a recruit carries it from cell to cell, and any other pans the map.
   * @param {Cell[]} cells
   */
  stroke(cells) {
    if (this.#beforeDrag === undefined) {
      const index = this.isOpen ? this.army.findIndex(({ at }) => sameCell(at, cells[0])) : -1;
      this.#beforeDrag = index < 0 ? null : this.army;
      if (index >= 0) this.pick(index);
    }
    const [before, cell] = [this.#beforeDrag, cells.at(-1)];
    if (!before || !cell || sameCell(cell, this.army[this.picked].at)) return Boolean(before);
    const { state } = this.#sight;
    const army = withMove(before, this.picked, cell);
    if (!flawIn(state, this.side, army) && this.#change(army, dust(1))) play(FOOTSTEPS[digitAt(state, cell)]);
    return true;
  }

  release() {
    this.#beforeDrag = undefined;
  }

  /** @param {string} name */
  mayBecome(name) {
    return !flawIn(this.#sight.state, this.side, withClass(this.army, this.picked, name));
  }

  /** @param {string} name */
  become(name) {
    if (this.#change(withClass(this.army, this.picked, name), poof)) play(DUEL_SOUNDS.enlist);
  }

  crown() {
    if (this.#change(withLeader(this.army, this.picked), sparkle)) play(DUEL_SOUNDS.crown);
  }

  reset() {
    if (this.#change(this.#suggestion, poof)) play(SOUNDS.back);
  }

  async confirm() {
    if (!this.mayConfirm) return;
    const { changed } = this.#battle().variant;
    const occasion = this.#occasion;
    this.isSending = true;
    changed();
    await this.#sight.act({ kind: 'deploy', units: this.army });
    if (occasion === this.#occasion) this.isSending = false;
    changed();
  }

  /** @param {Cell} cell */
  remark(cell) {
    if (!this.isOpen) return '';
    return t(inZone(this.#sight.state, this.side, cell) ? 'duel.words.in_zone' : 'duel.words.outside_zone');
  }

  /** @type {(army: any) => boolean} */
  #fits(army) {
    const { state } = this.#sight;
    /** @param {any} recruit */
    const isKnown = (recruit) => state.classes.some(({ name }) => name === recruit?.class);
    const isWhole = Array.isArray(army) && army.length === state.army_size && army.every(isKnown);
    return isWhole && !flawIn(state, this.side, army);
  }

  /**
   * Returns whether the army could be so.
   * @type {(army: Recruit[], effect: Effect) => boolean}
   */
  #change(army, effect) {
    if (!this.isOpen || this.isSending) return false;
    const { state } = this.#sight;
    const flaw = flawIn(state, this.side, army);
    this.complaint =
      flaw &&
      (() =>
        t(`duel.why.${flaw.reason}`, {
          name: t(`srpg.class.${flaw.recruit.class}`),
          most: state.most_of_a_class,
          terrain: terrainAt(state, flaw.recruit.at),
        }));
    if (flaw) play(SOUNDS.refuse);
    else {
      const altered = army.filter((recruit, i) => JSON.stringify(recruit) !== JSON.stringify(this.army[i]));
      if (!prefersStillness())
        for (const { at } of altered) this.#battle().board.effects.add(effect, centreOf(at), pictureTime());
      this.army = army;
      remember(this.#storageName, { occasion: this.#occasion, army });
    }
    this.#report();
    return !flaw;
  }

  #report() {
    const { voice, variant } = this.#battle();
    voice.say(() => {
      const [draft, { unit }] = [this.draft(), this];
      if (!draft || !unit) return '';
      return this.complaint?.() ?? sentences(unitWords(draft, unit), numbersOf(unit));
    });
    variant.changed();
  }
}
