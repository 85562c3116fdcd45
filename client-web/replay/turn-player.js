// Plays a turn-based round: each move takes as long as its animation and a short rest, whatever the players took.
import { t } from '../lib/i18n.js';
import { inWords } from './move-list.js';
import { Player } from './player.js';

/** @import { Frame } from '../play/game-replay.js' */
/** @import { Film } from './film.js' */
/** @import { Entry, TurnScreen } from '../play/game-replay.js' */

const REST_MS = { usual: 750, afterFlaw: 1600 };

export class TurnPlayer extends Player {
  #film;
  #screen;
  /** @type {{ frame: Frame, before: Frame | undefined }} */
  #shown;
  #timer = 0;

  /**
   * @param {Film} film
   * @param {Frame} first which the screen shows
   * @param {TurnScreen} screen
   * @param {() => void} changed
   */
  constructor(film, first, screen, changed) {
    super({ length: (film.round?.count ?? 1) - 1, notch: 1, leap: 5 }, changed);
    this.#film = film;
    this.#screen = screen;
    this.#shown = { frame: first, before: undefined };
  }

  get frame() {
    return this.#shown.frame;
  }

  /** @returns {Entry} */
  get entry() {
    return this.#screen.entry(this.#shown.frame, this.#shown.before);
  }

  /** The position in few characters, and in words. */
  get readout() {
    const spoken = t('replay.step_of', { step: this.position, count: this.length });
    return { written: `${this.position} / ${this.length}`, spoken };
  }

  get description() {
    return inWords(this.entry);
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.stopAt(this.position + direction);
  }

  play() {
    // From a standstill, the rest before the next move has been had.
    const goesOn = this.position > 0 && this.position < this.length && !this.#screen.busy();
    if (goesOn) this.position++;
    this.playing = goesOn;
    if (goesOn) this.changed();
    else super.play();
  }

  catchUp() {
    if (this.#shown.frame.index !== this.position) this.#showPosition();
    this.waiting = this.#shown.frame.index !== this.position;
    const resting = !this.waiting && !this.#screen.busy();
    if (resting && this.position === this.length) this.playing = false;
    if (!resting || !this.playing) return this.#cancelNext();
    const rest = this.entry.flaw ? REST_MS.afterFlaw : REST_MS.usual;
    this.#timer ||= setTimeout(() => {
      this.position++;
      this.changed();
    }, rest / this.speed);
    this.#film.readAhead(this.#shown.frame);
  }

  #showPosition() {
    const before = this.#film.frame(this.position - 1);
    const frame = this.#film.frame(this.position);
    if (!frame || (this.position > 0 && !before)) return;
    this.#cancelNext();
    this.#shown = { frame, before };
    this.#screen.show(frame, before);
  }

  #cancelNext() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
