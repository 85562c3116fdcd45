// What a screen reader is told in a room: each update once and in order, and then whose turn it is.
import { t } from '../../lib/i18n.js';
import { holderName } from '../../play/names.js';
import { Narrator, sentences } from '../../ui/narrator.js';
import { linesOfFire, positionWords, reachWords } from './description.js';
import { narrate } from './narration.js';
import { placeName } from './places.js';
import { headline, nextStep, sayAbout } from './status.js';

/** @import { Session } from '../../play/session.js' */
/** @import { Board } from './board.js' */
/** @import { Cell, GameEvent, State } from './model.js' */
/** @import { Playback } from './playback.js' */

/** The steps that the headline alone would leave a listener waiting for in vain. */
const WORTH_SAYING = ['empty', 'offline', 'stuck'];

export class Voice {
  narrator = new Narrator();
  #session;
  #board;
  /** @type {{ events: GameEvent[] | null, state: State }[]} Updates whose pictures are still to come. */
  #untold = [];
  /** @type {string | undefined} The step that the listener knows of. Unset while the page is new. */
  #step;

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
  }

  /** @param {GameEvent[] | null} events null if updates were missed */
  expect(events) {
    if (this.#step) this.#untold.push({ events, state: this.#session.state });
  }

  /**
   * Call it when the board has shown those events. Updates whose pictures were skipped are told too.
   * @type {(events: GameEvent[], playback: Playback | undefined) => void}
   */
  shown(events, playback) {
    const { layout, state, busy } = this.#board;
    const count = busy ? this.#untold.findIndex((update) => update.events === events) + 1 : Infinity;
    const due = this.#untold.splice(0, count);
    const lines = due.flatMap((update) => {
      const told = narrate(update.events ?? [], update.state, layout);
      const anew = !update.events || update.events.some(({ kind }) => kind === 'restarted');
      return anew ? [...told, positionWords(update.state, layout)] : told;
    });
    if (due.length) {
      const sameTurn = events.some(({ kind }) => kind === 'hint');
      this.narrator.tell(...lines, !busy && !sameTurn && this.#prompt(playback));
    } else if (playback && !playback.playing) {
      // While the solution plays by itself, its moves come faster than speech.
      this.narrator.answer(sentences(`${headline(state, playback)}.`, ...narrate(events, state, layout)));
    }
  }

  /**
   * Tells of a change that came with no update: the mover has gone or come, or the seats have changed.
   * @param {Playback | undefined} playback
   */
  render(playback) {
    if (this.#board.busy || (this.#step && this.#session.link !== 'up')) return;
    const before = this.#step;
    this.#step = nextStep(this.#session, this.#board.state, false, playback);
    if (before && before !== this.#step && !playback) this.narrator.tell(this.#prompt(playback));
  }

  /** @param {Cell | null} selected */
  picked(selected) {
    const { state } = this.#session;
    this.narrator.answer(selected ? reachWords(state, this.#board.layout, selected) : t('tank.next.tank'));
  }

  /** @param {string} key */
  complain(key) {
    this.narrator.answer(sayAbout(this.#session, this.#session.state.turn, key).join(''));
  }

  /** @param {Cell} hole */
  blocked(hole) {
    this.narrator.answer(t('tank.told.hole', { place: placeName(this.#board.layout, hole) }));
  }

  /** @param {boolean} on */
  fireSwitched(on) {
    const { title, lines } = linesOfFire(this.#board.state, this.#board.layout);
    this.narrator.answer(on ? sentences(`${title}:`, ...lines) : t('tank.told.fire_off'));
  }

  /** @param {Playback | undefined} playback */
  standing(playback) {
    const { state, layout } = this.#board;
    return sentences(`${headline(state, playback)}.`, positionWords(state, layout));
  }

  /** @param {Playback | undefined} playback */
  #prompt(playback) {
    const { state } = this.#board;
    const step = (this.#step = nextStep(this.#session, state, false, playback));
    if (playback) return t('tank.told.solution', { count: playback.length });
    const values = {
      move: state.moves + 1,
      side: t(`tank.seat.${state.turn}`),
      name: holderName(this.#session, state.turn).textContent ?? '',
    };
    const yours = step === 'tank' && this.#session.seats.length === 1;
    return sentences(
      state.status === 'playing' && t(yours ? 'tank.told.your_turn' : 'tank.told.turn', values),
      WORTH_SAYING.includes(step) && t(`tank.next.${step}`, values),
    );
  }
}
