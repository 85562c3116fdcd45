// The seated player's side of the game: steering, pausing, and the countdown before play goes on.
import { toastRefusal } from '../../ui/widgets.js';
import { listenToKeys } from './keyboard.js';
import { isOver } from './model.js';
import { SOUNDS } from './sounds.js';
import { Steering } from './steering.js';
import { sound } from './volume.js';

/** @import { Session } from '../../play/session.js' */
/** @import { Scene } from './scene.js' */

const COUNT_FROM = 3;
const COUNT_MS = 600;
/** The miner's last scene, as long as in cards.css, and then time to see the card. */
const WIND_DOWN_MS = 1500 + 1100;

export class Pilot {
  /** @type {number | undefined} The number showing, and 0 from the resume until its answer. */
  count;
  /** The round has only just ended, and the player's hands may not know yet. */
  isWindingDown = false;
  pad;
  #steering;
  #session;
  #scene;
  #changed;
  #timer = 0;
  #windDownTimer = 0;
  #isDigging = false;
  #wasCutOff = false;
  /** The game was paused for want of the focus, and goes on when that is back. */
  #awaitsFocus = false;

  /**
   * @param {Session} session
   * @param {Scene} scene
   * @param {() => void} changed
   */
  constructor(session, scene, changed) {
    this.#session = session;
    this.#scene = scene;
    this.#changed = changed;
    this.#steering = new Steering(session, {
      steered: () => (this.#isDigging ? scene : undefined),
      pressed: () => this.resume(),
      refused: (code) => code !== 'game_over' && this.pause(),
    });
    this.pad = this.#steering.pad;
    addEventListener('blur', () => this.#lookAway());
    addEventListener('pagehide', () => this.#lookAway());
    addEventListener('focus', () => this.#awaitsFocus && this.resume());
    document.addEventListener('visibilitychange', () => document.hidden && this.#lookAway());
    listenToKeys(this.#steering.hands, {
      wantsKeys: () => this.isWindingDown || (session.seats.length > 0 && !isOver(session.state)),
      pressed: () => this.resume(),
      toggled: (mayResume) => (this.isActive ? this.pause() : mayResume && this.resume()),
      lostKeys: () => this.pause(),
    });
  }

  get inCharge() {
    return this.#session.seats.length > 0 && this.#session.link === 'up';
  }

  /** Whether the player is digging, or about to. */
  get isActive() {
    return this.#isDigging || this.count !== undefined;
  }

  /** To be called after each change to the session. */
  follow() {
    const { link, state } = this.#session;
    const playing = this.inCharge && state.status === 'playing';
    // The server may not have noticed the break, and would go on in the direction that it last heard.
    if (playing && this.#wasCutOff) this.#session.actNow({ kind: 'pause' });
    this.#wasCutOff = link !== 'up';
    if (!this.inCharge || state.status !== 'paused') this.#stopCounting();
    if (!isOver(state)) this.isWindingDown = false;
    else if (this.#isDigging) this.#windDown();
    const begins = playing && !this.#isDigging;
    this.#isDigging = playing;
    if (begins && this.#steering.hands.direction) this.#steering.send();
  }

  resume() {
    if (!this.inCharge || this.#session.state.status !== 'paused' || this.isActive) return;
    this.#awaitsFocus = false;
    this.#countDown(COUNT_FROM);
  }

  pause() {
    const asked = this.#isDigging || this.count === 0;
    this.#awaitsFocus = false;
    this.#stopCounting();
    if (asked) this.#session.actNow({ kind: 'pause' });
    this.#changed();
  }

  /** Begins the next round, and counts down to it. */
  async playAgain() {
    await this.#session.act({ kind: 'restart' });
    this.resume();
  }

  #windDown() {
    this.isWindingDown = true;
    clearTimeout(this.#windDownTimer);
    this.#windDownTimer = setTimeout(() => {
      this.isWindingDown = false;
      this.#changed();
    }, WIND_DOWN_MS);
  }

  #lookAway() {
    const interrupted = this.#awaitsFocus || this.isActive;
    this.#steering.hands.letGo();
    this.pause();
    this.#awaitsFocus = interrupted;
  }

  /** @param {number} count */
  async #countDown(count) {
    this.count = count;
    this.#changed();
    sound(count ? SOUNDS.count : SOUNDS.go);
    if (count) {
      this.#steering.measureLink(this.#scene);
      this.#timer = setTimeout(() => this.#countDown(count - 1), COUNT_MS);
      return;
    }
    const { code } = await this.#session.actNow({ kind: 'resume' });
    if (code) toastRefusal(code);
    if (this.count === 0) this.#stopCounting();
    this.#changed();
  }

  #stopCounting() {
    clearTimeout(this.#timer);
    this.count = undefined;
  }
}
