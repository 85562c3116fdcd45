// A board on a canvas, in motion. Give it states and events; it knows nothing of rooms or input.
import { Effects } from '../../art/effects.js';
import { bearing, clamp, prefersStillness, turnTowards } from '../../art/motion.js';
import { Stage } from '../../art/stage.js';
import { pictureTime } from '../../art/tempo.js';
import { Timeline } from '../../art/timeline.js';
import { play } from '../../lib/audio.js';
import { refusal } from './art/gunfire.js';
import { Layout } from './art/layout.js';
import { Painter, restingPose } from './art/painter.js';
import { stepsFor } from './choreography.js';
import { sameCell } from './model.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Size } from '../../art/stage.js' */
/** @import { Marks } from './art/marks.js' */
/** @import { Pose } from './art/tank.js' */
/** @import { Cell, GameEvent, State } from './model.js' */

/**
 * A tank on the screen. Its hull swings towards `heading` and its turret towards `aim`, or back to rest.
 * @typedef {Pose & { at: Cell, arrived: boolean, heading?: number, aim?: number }} Actor
 *
 * @typedef {object} BoardListener
 * @property {(events: GameEvent[]) => void} shown an update has been played, or skipped
 * @property {() => void} hit a shell has struck
 * @property {() => void} laidOut the places have moved
 */

const RADIANS_A_MS = { driving: 0.03, parking: 0.008, aiming: 0.016 };
const MARKS_POP_MS = 180;
const SHAKE = { ms: 260, reach: 0.045 };

const wideScreen = matchMedia('(orientation: landscape)');

export class Board {
  /** The state on the screen, which lags behind the newest while its events are played. */
  state;
  layout;
  #listener;
  #stage = new Stage((pen, size) => this.#draw(pen, size));
  #painter = new Painter();
  #effects = new Effects();
  /** @type {Timeline<State, GameEvent>} */
  #timeline = new Timeline(
    (event, update) => stepsFor(this.#scene(), event, update),
    (state, events, skipped) => this.#arrive(state, events, skipped),
  );
  /** @type {Actor[]} */
  #actors = [];
  /** @type {Marks} */
  #marks = {};
  /** @type {{ size: Size, wide: boolean } | undefined} */
  #laidOutFor;
  #selectedAt = -Infinity;
  #hitAt = -Infinity;
  /** @type {number | undefined} Unset while nothing moves. */
  #lastFrameAt;

  /**
   * @param {State} state
   * @param {BoardListener} listener
   */
  constructor(state, listener) {
    this.state = state;
    this.#listener = listener;
    this.layout = new Layout(state.places, this.#stage.size, wideScreen.matches);
    this.#castActors(false);
    wideScreen.addEventListener('change', () => this.#stage.redraw());
  }

  get canvas() {
    return this.#stage.canvas;
  }

  get busy() {
    return this.#timeline.busy;
  }

  /** @param {State} state */
  show(state) {
    this.#timeline.jumpTo(state);
  }

  /** @type {(events: GameEvent[], state: State) => void} */
  play(events, state) {
    this.#timeline.push(events, state);
    this.#stage.redraw();
  }

  /** @param {Marks} marks */
  setMarks(marks) {
    if (marks.selected && !sameCell(marks.selected, this.#marks.selected)) this.#selectedAt = pictureTime();
    this.#marks = marks;
    this.#stage.redraw();
  }

  /** @param {Cell} cell */
  crossOut(cell) {
    this.#effects.add(refusal, this.layout.spot(cell), pictureTime());
    this.#stage.redraw();
  }

  /** @returns {import('./choreography.js').Scene} */
  #scene() {
    return {
      layout: this.layout,
      actors: this.#actors,
      effects: this.#effects,
      still: prefersStillness(),
      sound: play,
      hit: (time) => {
        this.#hitAt = time;
        this.#listener.hit();
      },
    };
  }

  /** @type {(state: State, events: GameEvent[], skipped: boolean) => void} */
  #arrive(state, events, skipped) {
    // A new round can bring another board.
    const isNewBoard = String(state.places) !== String(this.layout.places);
    this.state = state;
    if (isNewBoard) this.layout = new Layout(state.places, this.#stage.size, wideScreen.matches);
    if (skipped || isNewBoard) this.#effects.clear();
    this.#castActors(!skipped && !isNewBoard);
    this.#stage.redraw();
    if (isNewBoard) this.#listener.laidOut();
    this.#listener.shown(events);
  }

  /**
   * Puts each tank where the state has it.
   * @param {boolean} smoothly those that are there already swing to rest, instead of snapping
   */
  #castActors(smoothly) {
    this.#actors = this.state.tanks.map(({ side, at }, i) => {
      const old = this.#actors[i];
      const angles = smoothly && sameCell(old?.at, at) ? { hull: old.hull, turret: old.turret } : {};
      return { ...restingPose(this.layout, side, at), at, ...angles };
    });
  }

  /** @param {Size} size */
  #layOut(size) {
    if (size === this.#laidOutFor?.size && wideScreen.matches === this.#laidOutFor.wide) return;
    this.#laidOutFor = { size, wide: wideScreen.matches };
    const { sideways } = this.layout;
    this.layout = new Layout(this.state.places, size, wideScreen.matches);
    if (this.layout.sideways !== sideways) {
      this.#timeline.skip();
      this.#effects.clear();
      this.#castActors(false);
    }
    this.#listener.laidOut();
  }

  /**
   * Returns whether any hull or turret has further to turn.
   * @param {number} ms since the last frame
   */
  #swing(ms) {
    const { selected, hovered, reach = [] } = this.#marks;
    const target = reach.find((cell) => sameCell(cell, hovered));
    let turning = false;
    for (const actor of this.#actors) {
      const rest = restingPose(this.layout, actor.side, actor.at);
      const eyed =
        target && sameCell(actor.at, selected) ? bearing(actor, this.layout.point(target)) : undefined;
      const heading = actor.heading ?? eyed ?? rest.hull;
      const aim = actor.aim ?? eyed ?? rest.turret;
      const hullSpeed = actor.heading === undefined ? RADIANS_A_MS.parking : RADIANS_A_MS.driving;
      actor.hull = turnTowards(actor.hull, heading, hullSpeed * ms);
      actor.turret = turnTowards(actor.turret, aim, RADIANS_A_MS.aiming * ms);
      turning ||= actor.hull !== heading || actor.turret !== aim;
    }
    return turning;
  }

  /** @type {(pen: Pen, size: Size) => boolean} */
  #draw(pen, size) {
    const now = pictureTime();
    const still = prefersStillness();
    this.#layOut(size);
    this.#timeline.advance(now);
    const turning = this.#swing(still ? Infinity : now - (this.#lastFrameAt ?? now - 16));
    const marksShown = still ? 1 : clamp((now - this.#selectedAt) / MARKS_POP_MS);
    const shake = still ? 0 : SHAKE.reach * clamp(1 - (now - this.#hitAt) / SHAKE.ms);
    const frame = { poses: this.#actors, marks: this.#marks, marksShown, effects: this.#effects, now, shake };
    this.#painter.paint(pen, size, this.layout, frame);
    const moving = this.busy || this.#effects.busy || turning || marksShown < 1 || shake > 0;
    this.#lastFrameAt = moving ? now : undefined;
    return moving;
  }
}
