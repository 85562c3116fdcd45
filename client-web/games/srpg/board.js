// The picture of a game: a function of the states and events that it is given, with no input of its own.
import { Effects } from '../../art/effects.js';
import { ahead, bearing, distance } from '../../art/motion.js';
import { Stage } from '../../art/stage.js';
import { pictureTime } from '../../art/tempo.js';
import { Timeline } from '../../art/timeline.js';
import { TerrainLayer } from './art/terrain-layer.js';
import { cross } from './art/blows.js';
import { drawOutOfSight } from './art/marks.js';
import { drawScene } from './art/scene.js';
import { restingPose } from './art/units.js';
import { Camera } from './camera.js';
import { unitSteps } from './choreography.js';
import { armyOf, centreOf, isUnitEvent, readyUnits } from './model.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Size } from '../../art/stage.js' */
/** @import { Step } from '../../art/timeline.js' */
/** @import { Marks } from './art/scene.js' */
/** @import { Pose } from './art/units.js' */
/** @import { Cell, GameEvent, State } from './model.js' */

/**
 * @typedef {object} Staging What a game adds to the picture of a battle.
 * @property {(board: Board, event: any, after: any) => Step[]} stepsFor an event that is no unit's
 * @property {(board: Board, before: any) => void} [arrived] at the state after some events, also by skipping them
 * @property {(pen: Pen, board: Board) => void} ground is drawn under the units
 * @property {(pen: Pen, board: Board) => void} air and this over them
 * @property {number} [legible] the fewest pixels a cell at which the whole map is shown at first
 * @property {number} [longestQueue] of updates that wait to be shown
 */

/** Of the room around a unit that the camera keeps in view, in cells. */
const ELBOW_ROOM = 2.5;

/** @param {{ at: Cell }[]} units */
function middleOf(units) {
  const [row, col] = [0, 1].map((axis) => units.reduce((sum, { at }) => sum + at[axis], 0) / units.length);
  return centreOf([row, col]);
}

/** @param {string[]} map */
const sizeOf = (map) => `${map.length} ${map[0].length}`;

export class Board {
  effects = new Effects();
  /** @type {Map<number, Pose>} */
  poses = new Map();
  /** @type {import('./banner.js').Banner | undefined} */
  banner;
  /** Whether the camera goes after the units. It must not while a second tap is expected in the same place. */
  following = true;
  /** @type {Marks} */
  #marks = {};
  #stage = new Stage((pen, size) => this.#draw(pen, size));
  #terrain = new TerrainLayer(() => this.redraw());
  /** @type {Timeline<State, GameEvent>} */
  #timeline;
  #staging;

  /**
   * @param {State} state
   * @param {Staging} staging
   * @param {{ changed: () => void, drawn: () => void }} listener `changed`: the state, the side or the banner has
   */
  constructor(state, staging, listener) {
    /** The newest state that has been shown in full. */
    this.state = state;
    /** Whose turn is being shown. */
    this.side = state.to_move;
    this.listener = listener;
    this.camera = new Camera(staging.legible);
    this.#staging = staging;
    this.#timeline = new Timeline(
      (event, _, after) =>
        isUnitEvent(event) ? unitSteps(this, event) : staging.stepsFor(this, event, after),
      (newer, events) => this.#arrive(newer, events),
      staging.longestQueue,
    );
    this.#pose();
  }

  get canvas() {
    return this.#stage.canvas;
  }

  get backlog() {
    return this.#timeline.backlog;
  }

  get busy() {
    return this.#timeline.busy;
  }

  /** @type {(events: GameEvent[], state: State, following?: boolean) => void} */
  play(events, state, following = true) {
    this.following = following;
    this.#timeline.push(events, state);
    this.redraw();
  }

  /** @param {State} state */
  show(state) {
    this.#timeline.jumpTo(state);
  }

  skip() {
    this.effects.clear();
    this.#timeline.skip();
  }

  /** @param {Marks} marks */
  setMarks(marks) {
    this.#marks = marks;
    this.redraw();
  }

  /** @param {Cell} cell */
  crossOut(cell) {
    this.effects.add(cross, centreOf(cell), pictureTime());
    this.redraw();
  }

  /** @type {(cell: Cell, margin?: number) => void} */
  reveal(cell, margin = ELBOW_ROOM) {
    this.camera.reveal(centreOf(cell), margin);
    this.redraw();
  }

  redraw() {
    this.#stage.redraw();
  }

  /** @type {(state: State, events: GameEvent[]) => void} */
  #arrive(state, events) {
    const fresh = events.some(({ kind }) => kind === 'restarted');
    if (fresh) this.poses.clear();
    if (sizeOf(state.map) !== sizeOf(this.state.map)) {
      this.camera = new Camera(this.#staging.legible);
      this.#terrain = new TerrainLayer(() => this.redraw());
    }
    const before = this.state;
    this.state = state;
    this.side = state.to_move;
    this.banner = undefined;
    this.#pose();
    if (events.length) this.#staging.arrived?.(this, before);
    const [first] = readyUnits(state);
    if (first && (fresh || events.some(({ kind }) => kind === 'turn_began'))) this.reveal(first.at);
    this.redraw();
    this.listener.changed();
  }

  #pose() {
    const before = this.poses;
    this.poses = new Map(
      this.state.units.map((unit) => [
        unit.id,
        restingPose(unit, before.get(unit.id)?.side === unit.side ? before.get(unit.id)?.facing : undefined),
      ]),
    );
  }

  /** The middle of the viewer's army, and a little towards the other's. */
  #frontLine() {
    const { units, map, viewer } = this.state;
    if (!units.length) return { x: map[0].length / 2, y: map.length / 2 };
    const own = armyOf(this.state, viewer);
    const ours = own.length ? own : units;
    const [army, everyone] = [ours, units].map(middleOf);
    // An army that is scattered over a large map may have nobody near its middle.
    if (ours.every(({ at }) => distance(centreOf(at), army) > ELBOW_ROOM)) return centreOf(ours[0].at);
    return ahead(army, bearing(army, everyone), Math.min(distance(army, everyone), ELBOW_ROOM));
  }

  /** @type {(pen: Pen, size: Size) => boolean} */
  #draw(pen, size) {
    const now = pictureTime();
    const { camera, effects } = this;
    camera.frame(size, this.state.map, () => this.#frontLine());
    this.#timeline.advance(now);
    const gliding = camera.glide(now);
    const { map, flags } = this.state;
    const { view } = camera;
    pen.scale(camera.scale, camera.scale);
    pen.translate(-view.left, -view.top);
    this.#terrain.stamp(pen, map, view);
    const ground = () => this.#staging.ground(pen, this);
    const air = () => this.#staging.air(pen, this);
    drawScene(pen, { map, ground, air, poses: this.poses, marks: this.#marks, effects }, now);
    for (const pose of this.poses.values()) if (pose.alpha) drawOutOfSight(pen, view, pose, pose.side);
    for (const flag of flags) drawOutOfSight(pen, view, centreOf(flag), 'goal');
    this.listener.drawn();
    return gliding || this.busy || effects.busy;
  }
}
