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
import { stepsFor } from './choreography.js';
import { centreOf, readyUnits } from './model.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Size } from '../../art/stage.js' */
/** @import { Marks } from './art/scene.js' */
/** @import { Pose } from './art/units.js' */
/** @import { Cell, GameEvent, Side, State } from './model.js' */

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
  camera = new Camera();
  effects = new Effects();
  /** @type {Map<number, Pose>} */
  poses = new Map();
  /** @type {Side} Whose part of the turn is being shown. */
  side = 'player';
  /** @type {{ side: Side, turn: number } | undefined} The turn that is being announced. */
  banner;
  /** Whether the camera goes after the units. It must not while a second tap is expected in the same place. */
  following = true;
  /** @type {Marks} */
  #marks = {};
  #stage = new Stage((pen, size) => this.#draw(pen, size));
  #terrain = new TerrainLayer(() => this.redraw());
  /** @type {Timeline<State, GameEvent>} */
  #timeline = new Timeline(
    (event) => stepsFor(this, event),
    (state, events) => this.#arrive(state, events),
  );

  /**
   * @param {State} state
   * @param {{ changed: () => void, drawn: () => void }} listener `changed`: the state, the side or the banner has
   */
  constructor(state, listener) {
    /** The newest state that has been shown in full. */
    this.state = state;
    this.listener = listener;
    this.#pose();
  }

  get canvas() {
    return this.#stage.canvas;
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
      this.camera = new Camera();
      this.#terrain = new TerrainLayer(() => this.redraw());
    }
    this.state = state;
    this.side = 'player';
    this.banner = undefined;
    this.#pose();
    const [first] = readyUnits(state);
    if (first && (fresh || events.at(-1)?.kind === 'turn_began')) this.reveal(first.at);
    this.redraw();
    this.listener.changed();
  }

  #pose() {
    const before = this.poses;
    this.poses = new Map(
      this.state.units.map((unit) => [unit.id, restingPose(unit, before.get(unit.id)?.facing)]),
    );
  }

  /** The middle of the player's army, and a little towards the enemy's. */
  #frontLine() {
    const { units } = this.state;
    const ours = units.filter(({ side }) => side === 'player');
    const [army, everyone] = [ours.length ? ours : units, units].map(middleOf);
    return ahead(army, bearing(army, everyone), Math.min(distance(army, everyone), ELBOW_ROOM));
  }

  /** @type {(pen: Pen, size: Size) => boolean} */
  #draw(pen, size) {
    const now = pictureTime();
    const { camera, effects } = this;
    camera.frame(size, this.state.map, () => this.#frontLine());
    this.#timeline.advance(now);
    const gliding = camera.glide(now);
    const { map, objective } = this.state;
    const { view } = camera;
    pen.scale(camera.scale, camera.scale);
    pen.translate(-view.left, -view.top);
    this.#terrain.stamp(pen, map, view);
    const scene = { map, goal: objective?.at, poses: this.poses, marks: this.#marks, effects };
    drawScene(pen, scene, now);
    for (const pose of this.poses.values()) if (pose.alpha) drawOutOfSight(pen, view, pose, pose.side);
    if (scene.goal) drawOutOfSight(pen, view, centreOf(scene.goal), 'goal');
    this.listener.drawn();
    return gliding || this.busy || effects.busy;
  }
}
