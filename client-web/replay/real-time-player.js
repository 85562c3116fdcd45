// Plays a real-time round by its own clock, and hands the screen each frame as it falls due.
import { t } from '../lib/i18n.js';
import { Player } from './player.js';

/** @import { Frame } from '../play/game-replay.js' */
/** @import { Film } from './film.js' */
/** @import { RealTimeScreen } from '../play/game-replay.js' */

/** After a longer hitch the round goes on from where it was, and nothing is missed. */
const LONGEST_STRIDE_MS = 250;

/** @param {number} ms */
function minutesAndSeconds(ms) {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export class RealTimePlayer extends Player {
  #film;
  #screen;
  /** The last frame that the screen was given. */
  #frame;
  /** The position that the screen shows. Any other has been jumped to. */
  #shownAt = -1;
  #request = 0;

  /**
   * @param {Film} film
   * @param {Frame} first which the screen shows
   * @param {RealTimeScreen} screen
   * @param {() => void} changed
   */
  constructor(film, first, screen, changed) {
    super({ length: film.round?.length_ms ?? 0, notch: 1000, leap: 10_000 }, changed);
    this.#film = film;
    this.#screen = screen;
    this.#frame = first;
  }

  /** The position in few characters, and in words. */
  get readout() {
    const [time, length] = [this.position, this.length].map(minutesAndSeconds);
    return { written: `${time} / ${length}`, spoken: t('replay.time_of', { time, length }) };
  }

  get description() {
    return this.#screen.describe(this.#frame);
  }

  /**
   * To the next or the previous moment at which something happened.
   * @param {1 | -1} direction
   */
  step(direction) {
    if (this.waiting || (direction < 0 && this.position === 0)) return this.pause();
    const frame =
      direction > 0
        ? this.#film.frame(this.#frame.index + 1)
        : this.#film.frameAt(Math.ceil(this.position) - 1);
    // Without that frame at hand, the least move still has it fetched.
    this.stopAt(frame?.ms ?? this.position + direction);
  }

  catchUp() {
    if (this.position !== this.#shownAt) this.#jump();
    const starved =
      this.playing && !this.#film.isLast(this.#frame) && !this.#film.frame(this.#frame.index + 1);
    this.waiting = this.position !== this.#shownAt || starved;
    const running = this.playing && !this.waiting;
    this.#screen.showTime(this.#frame, this.#shownAt - this.#frame.ms, running);
    if (running && !this.#request) {
      this.#film.readAhead(this.#frame);
      const since = performance.now();
      this.#request = requestAnimationFrame(() => this.#run(performance.now() - since));
    }
  }

  #jump() {
    const frame = this.#film.frameAt(Math.floor(this.position));
    if (!frame) return;
    this.#shownAt = this.position;
    this.#screen.cutTo((this.#frame = frame));
  }

  /** @param {number} passed since the last time */
  #run(passed) {
    this.#request = 0;
    if (!this.playing || this.waiting) return;
    let time = Math.min(this.position + Math.min(passed, LONGEST_STRIDE_MS) * this.speed, this.length);
    while (!this.#film.isLast(this.#frame)) {
      const next = this.#film.frame(this.#frame.index + 1);
      if (!next) time = this.#frame.ms;
      if (!next || next.ms > time) break;
      this.#screen.hear((this.#frame = next));
    }
    this.#shownAt = this.position = Math.max(time, this.position);
    this.playing = this.position < this.length;
    this.changed();
  }
}
