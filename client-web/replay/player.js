// What the two ways of playing a round have in common: where it stands, and whether and how fast it moves.
import { clamp } from '../art/motion.js';
import { setTempo } from '../art/tempo.js';

export const SPEEDS = [0.5, 1, 2, 4, 8];

/** @typedef {import('./turn-player.js').TurnPlayer | import('./real-time-player.js').RealTimePlayer} AnyPlayer */

export class Player {
  /** From 0 to `length`: a frame's number in a turn-based game, and milliseconds in a real-time one. */
  position = 0;
  playing = false;
  speed = 1;
  /** Whether the frames for `position` have yet to come. */
  waiting = false;

  /**
   * @param {{ length: number, notch: number, leap: number }} scale a notch is the slider's smallest move
   * @param {() => void} changed whoever hears this must call `catchUp` before drawing
   */
  constructor({ length, notch, leap }, changed) {
    this.length = length;
    this.notch = notch;
    this.leap = leap;
    this.changed = changed;
    // A hidden page draws nothing, so whoever comes back would have missed the rest.
    document.addEventListener('visibilitychange', () => document.hidden && this.pause());
  }

  play() {
    if (this.position === this.length) this.position = 0;
    this.playing = this.length > 0;
    this.changed();
  }

  pause() {
    this.playing = false;
    this.changed();
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** @param {number} position */
  seek(position) {
    this.position = clamp(Math.round(position), 0, this.length);
    if (this.position === this.length) this.playing = false;
    this.changed();
  }

  /** @param {number} position */
  stopAt(position) {
    this.playing = false;
    this.seek(position);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    setTempo((this.speed = speed));
    this.changed();
  }
}
