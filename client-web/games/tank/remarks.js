// What the status line says in place of the next step, and the hint that stands.
//
// A complaint goes with the next update. The reason for a shot may be followed at once by
// another's move, and so outlasts one. As the sides take turns, a player keeps it until they do something.
import { sameCell } from './model.js';

/** @import { Session } from '../../play/session.js' */
/** @import { GameEvent, Hint, Side, State } from './model.js' */

/**
 * @typedef {object} Remark
 * @property {string} key
 * @property {'bad' | 'hint'} tone
 * @property {Side} [side] the one that it speaks of, if not the one to move
 * @property {number} [count]
 * @property {boolean} [lasts]
 */

/** @type {(hint: Hint) => Remark} */
const hintRemark = ({ left }) => ({ key: 'tank.say.hint', tone: 'hint', count: left });

export class Remarks {
  /** @type {Remark | undefined} */
  current;
  /** @type {Hint | null} */
  hint = null;
  #session;
  #changed;
  /** @type {{ events: GameEvent[], state: State }[]} Updates whose pictures are still to come. */
  #unshown = [];

  /**
   * @param {Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
  }

  /** @param {GameEvent[] | null} events null if updates were missed */
  expect(events) {
    if (!events || !this.current?.lasts) this.current = undefined;
    if (events) return void this.#unshown.push({ events, state: this.#session.state });
    [this.#unshown, this.hint] = [[], null];
    this.#recoverHint();
  }

  /**
   * Call it when the board has shown those events, and with none when it has shown all.
   * @param {GameEvent[]} [events]
   */
  shown(events) {
    const count = events ? this.#unshown.findIndex((update) => update.events === events) + 1 : Infinity;
    for (const update of this.#unshown.splice(0, count)) this.#note(update.events, update.state);
  }

  async #recoverHint() {
    const { hint } = (await this.#session.ask({ kind: 'given_hint' })) ?? {};
    // An update that came before the answer speaks for itself.
    if (!hint || this.#unshown.length) return;
    this.#note([{ kind: 'hint', ...hint }], this.#session.state);
    this.#changed();
  }

  /** @type {(events: GameEvent[], state: State) => void} */
  #note([first, second], { status }) {
    const { current, hint } = this;
    if (first.kind === 'hint') {
      [this.hint, this.current] = [first, hintRemark(first)];
      return;
    }
    [this.hint, this.current] = [null, undefined];
    if (first.kind !== 'tank_moved' || status !== 'playing') return;
    const { side } = first;
    const isOwn = this.#session.seats.includes(side);
    if (second?.kind === 'tank_shot') {
      this.hint = hint;
      this.current = { key: isOwn ? 'tank.say.shot' : 'tank.say.shot_other', tone: 'bad', side, lasts: true };
    } else if (isOwn) return;
    else if (hint) {
      const followed = sameCell(first.from, hint.from) && sameCell(first.to, hint.to);
      const key = followed ? 'tank.say.hint_followed' : 'tank.say.hint_passed';
      this.current = { key, tone: 'hint', side, count: hint.left - 1 };
    } else if (current?.lasts) this.current = { ...current, lasts: false };
  }
}
