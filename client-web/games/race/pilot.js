// The seated player's side of a race: getting ready, steering, resigning and the rematch.
import { recall, remember } from '../../lib/storage.js';
import { confirmFirst, toastRefusal } from '../../ui/widgets.js';
import { listenToKeys } from '../driller/keyboard.js';
import { Steering } from '../driller/steering.js';
import { isRacing } from './model.js';

/** @import { Action } from '../../net/protocol.js' */
/** @import { Session } from '../../play/session.js' */
/** @import { Course } from './course.js' */
/** @import { State } from './model.js' */

/** A steer that was refused is sent again after this long, or the server would keep a direction that was let go. */
const RETRY_MS = 200;
/** A miner who could go where the player pushes, and has not for this long, has been let go by the server. */
const IGNORED_TICKS = 45;

export class Pilot {
  #session;
  #course;
  #steering;
  /** @type {State['status'] | undefined} The race's, as long as this page steers in it. */
  #steersIn;
  #retry = 0;
  #isFresh = true;
  #isSkipping = false;
  #knowsOfNext = false;
  /** @type {number | undefined} A tick. */
  #ignoredSince;

  /**
   * @param {Session} session
   * @param {Course} course
   * @param {() => boolean} isWindingDown the race has only just ended, and the player's hands may not know yet
   */
  constructor(session, course, isWindingDown) {
    this.#session = session;
    this.#course = course;
    this.#steering = new Steering(session, {
      steered: () => this.#steersIn && this.#scene,
      pressed() {},
      refused: (code) => {
        clearTimeout(this.#retry);
        if (code !== 'game_over') this.#retry = setTimeout(() => this.#steering.send(), RETRY_MS);
      },
    });
    const { hands, pad } = this.#steering;
    this.pad = pad;
    const letGo = () => hands.letGo();
    addEventListener('blur', letGo);
    document.addEventListener('visibilitychange', letGo);
    listenToKeys(hands, {
      wantsKeys: () => session.seats.length > 0 && (!session.over || isWindingDown()),
      pressed() {},
      toggled: (mayGoOn) => this.#mayGetReady && this.setReady(mayGoOn && !this.isReady),
      lostKeys: letGo,
    });
  }

  /** @returns {State} */
  get #state() {
    return this.#session.state;
  }

  get #scene() {
    return this.#course.lanes.get(this.seat ?? '')?.scene;
  }

  get #shaft() {
    return this.#state.racers.find(({ seat }) => seat === this.seat)?.shaft;
  }

  get #mayGetReady() {
    return this.#session.link === 'up' && ['waiting', 'paused'].includes(this.#state.status);
  }

  /** The seat in which this player is still racing. */
  get seat() {
    const { status, racers } = this.#state;
    if (status === 'over') return undefined;
    return racers.find((racer) => this.#session.seats.includes(racer.seat) && isRacing(racer))?.seat;
  }

  get isReady() {
    return this.#session.seats.every((seat) => this.#state.ready.includes(seat));
  }

  /** Whether this player has resigned, and there are only bots left to wait for. */
  get maySkipToNext() {
    const { seats, hasPartner, contest, admission } = this.#session;
    const own = this.#state.racers.filter(({ seat }) => seats.includes(seat));
    const hasResigned = own.length > 0 && own.every(({ resigned }) => resigned);
    return hasResigned && contest.isOn && !hasPartner && admission.maySit;
  }

  /** To be called before the course hears of a new state. */
  prepare() {
    const [scene, shaft] = [this.#scene, this.#shaft];
    if (this.#steersIn !== 'countdown' || !scene || shaft?.status !== 'playing') return;
    // The server keeps the direction that is held through a countdown, and none of its taps.
    scene.hear([], { ...shaft, status: 'paused' });
    scene.steered(this.#steering.hands.direction)(shaft.tick + 1);
  }

  /** To be called after each change to the session. */
  follow() {
    const [{ link }, { status }, scene] = [this.#session, this.#state, this.#scene];
    const before = this.#steersIn;
    this.#steersIn = scene && link === 'up' && status !== 'paused' ? status : undefined;
    for (const { scene: each } of this.#course.lanes.values()) {
      each.clock.leads = each === scene;
      if (link !== 'up') each.clock.stop();
    }
    // Also when nothing is held: after a break that the server has not noticed, it would keep the last direction.
    if (this.#steersIn && !before) this.#steering.send();
    else this.#insist();
    if (this.#steersIn && !before) remember('has_raced', true);
    this.#startAtOnceWithBots();
    this.#standDownForNextGame();
  }

  measureLink() {
    if (this.#scene) this.#steering.measureLink(this.#scene);
  }

  /** @param {boolean} on */
  async setReady(on) {
    const { seats } = this.#session;
    await Promise.all(seats.map((seat) => this.#ask({ kind: 'ready', on }, seat)));
  }

  askToResign() {
    const { round } = this.#session;
    const resign = () =>
      this.#session.round === round && this.seat && this.#ask({ kind: 'resign' }, this.seat);
    confirmFirst('race.resign', resign).classList.add('ends-round');
  }

  /** Somebody else may have been quicker to restart, which is as good. */
  async rematch() {
    if (this.#isSkipping || (this.maySkipToNext && !(await this.#skipToEnd()))) return;
    const { code } = this.#session.over ? await this.#session.actNow({ kind: 'restart' }) : {};
    if (code && this.#session.over) toastRefusal(code);
    else await this.setReady(true);
  }

  /** A race ends when its last person leaves their seat. Resolves to whether this one sits again. */
  async #skipToEnd() {
    const { seats, admission } = this.#session;
    this.#isSkipping = true;
    const hasLeft = await this.#session.leave();
    const code = hasLeft ? await admission.sitAgain(seats) : undefined;
    this.#isSkipping = false;
    if (code) toastRefusal(code);
    return hasLeft && !code;
  }

  /** The server lets go for a racer whom it has not heard for a while, though the link may have held. */
  #insist() {
    const [shaft, dir] = [this.#shaft, this.#steering.hands.direction];
    if (shaft?.status !== 'playing' || !dir || shaft.busy || shaft.next[dir] === 'nothing')
      this.#ignoredSince = undefined;
    else if (shaft.tick - (this.#ignoredSince ??= shaft.tick) >= IGNORED_TICKS) {
      this.#ignoredSince = undefined;
      this.#steering.send();
    }
  }

  /** Whoever has just made a room full of bots has nobody to wait for. A newcomer gets to read the controls first. */
  #startAtOnceWithBots() {
    const { link, round, seats, emptySeats, hasPartner } = this.#session;
    if (!this.#isFresh || link !== 'up' || !seats.length) return;
    this.#isFresh = false;
    const isAlone = !emptySeats.length && !hasPartner;
    const isNewRoom = round === 1 && this.#state.status === 'waiting';
    if (isAlone && isNewRoom && !document.hidden && recall('has_raced', false)) this.setReady(true);
  }

  /** Otherwise a race would start as soon as those who are not ready have gone on. */
  #standDownForNextGame() {
    const { link, next, seats } = this.#session;
    if (this.#knowsOfNext || !next || link !== 'up') return;
    this.#knowsOfNext = true;
    if (this.#state.status === 'waiting' && seats.length && this.isReady) this.setReady(false);
  }

  /** @type {(action: Action, seat: string) => Promise<void>} */
  async #ask(action, seat) {
    const { code } = await this.#session.actNow(action, seat);
    if (code) toastRefusal(code);
  }
}
