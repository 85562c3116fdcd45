// Where the miner is and what it is doing, from a state and perhaps one deed beyond it.
import { ahead, arch, bearing, clamp, distance, easeOut } from '../../art/motion.js';
import { centreOf, FALL_TICKS, HEADINGS, isSolid, letterAt, neighbour, STEP_TICKS } from './model.js';

/** @import { Point } from '../../art/motion.js' */
/** @import { Pose } from './art/miner.js' */
/** @import { Cell, Deed, Direction, GameEvent, State } from './model.js' */

/** In cells a tick. It is faster than a step, so it shows only where a forecast was wrong. */
const SLIDE_SPEED = 1.9 / STEP_TICKS;
const LONGEST_SLIDE = 3;
const DROP_IN = { ticks: 36, rows: 5 };
const REVIVAL_TICKS = 50;

/**
 * How far down a block has come into the cell, and whether one is about to.
 * @type {(state: State, cell: Cell, tick: number) => { duck: number, alarmed: boolean }}
 */
function threatTo(state, [row, col], tick) {
  let above = row - 1;
  while (above > row - 4 && !isSolid(letterAt(state, [above, col]))) above--;
  if (!isSolid(letterAt(state, [above, col]))) return { duck: 0, alarmed: false };
  /** @param {{ cells: Cell[] }} blocks */
  const overhead = ({ cells }) => cells.some((cell) => cell[0] === above && cell[1] === col);
  const fall = state.falling.find(overhead);
  return {
    duck: fall && above === row - 1 ? clamp((tick - fall.since) / FALL_TICKS, 0.01) : 0,
    alarmed: Boolean(fall) || state.shaking.some(overhead),
  };
}

export class Figure {
  /** @type {Cell} The cell that it is in, or gliding into. */
  cell = [0, 0];
  /** @type {Direction | null} Where the player is pushing, whether or not that does anything. */
  urge = null;
  /** @type {Direction} */
  #side = 'right';
  /** @type {Point | undefined} */
  #drawnAt;
  #drilledAt = -1;
  #revivedAt = -Infinity;

  /** Makes the next pose appear in its place, with no slide. */
  reset() {
    this.#drawnAt = undefined;
    [this.#drilledAt, this.#revivedAt] = [-1, -Infinity];
  }

  /** @param {GameEvent[]} events */
  hear(events) {
    for (const { kind, tick } of events) {
      if (kind === 'drilled') this.#drilledAt = tick;
      if (kind === 'revival') this.#revivedAt = tick;
      if (kind === 'stage_clear') this.reset();
    }
  }

  /**
   * @param {State} state
   * @param {Deed | undefined} foreseen
   * @param {{ figure: number, shaft: number, passed: number }} ticks `passed` since the last pose
   * @returns {Pose}
   */
  pose(state, foreseen, ticks) {
    const { at } = state.player;
    this.cell = foreseen?.with === 'step' ? neighbour(at, foreseen.dir) : at;
    const pose = this.#interlude(state, ticks.shaft) ?? this.#atWork(state, foreseen, ticks);
    if (pose.dir === 'left' || pose.dir === 'right') this.#side = pose.dir;
    return { ...pose, ...this.#slideTo(pose, ticks.passed), mirrored: this.#side === 'left' };
  }

  /** @type {(state: State, tick: number) => Pose | undefined} */
  #interlude({ status, out, player }, tick) {
    const { x, y } = centreOf(player.at);
    if (status === 'won') return { x, y: y + 1, act: 'cheer', time: tick };
    if (!out) return undefined;
    const time = Math.max(0, tick - out.since);
    if (out.cause !== 'stage') return { x, y, act: out.cause === 'air' ? 'choked' : 'crushed', time };
    const height = DROP_IN.rows * (1 - easeOut(clamp(time / DROP_IN.ticks)));
    return { x, y, height, act: 'cheer', time };
  }

  /** @type {(state: State, foreseen: Deed | undefined, ticks: { figure: number, shaft: number }) => Pose} */
  #atWork(state, foreseen, { figure: time, shaft }) {
    /** @type {Pose} */
    const pose = {
      ...centreOf(this.cell),
      ...threatTo(state, this.cell, shaft),
      act: this.urge ? 'drill' : 'idle',
      dir: this.urge ?? undefined,
      time,
      gasping: state.danger,
      halo: clamp(1 - (shaft - this.#revivedAt) / REVIVAL_TICKS),
    };
    const deed = foreseen ?? state.busy;
    if (!deed || time >= deed.since + STEP_TICKS) return pose;

    const share = clamp((time - deed.since) / STEP_TICKS);
    const heading = HEADINGS[deed.dir];
    const shift = deed.with === 'step' ? share - 1 : 0.1 * arch(share);
    const throughRock = foreseen ? isSolid(letterAt(state, this.cell)) : deed.since === this.#drilledAt;
    const biting = deed.with === 'hit' || throughRock;
    return {
      ...pose,
      x: pose.x + heading.x * shift,
      y: pose.y + heading.y * shift,
      act: biting || heading.y ? 'drill' : 'walk',
      dir: deed.dir,
      biting,
    };
  }

  /** @type {(goal: Point, ticks: number) => Point} */
  #slideTo({ x, y }, ticks) {
    const [from, goal] = [this.#drawnAt ?? { x, y }, { x, y }];
    const [gap, reach] = [distance(from, goal), ticks * SLIDE_SPEED];
    this.#drawnAt = gap <= reach || gap > LONGEST_SLIDE ? goal : ahead(from, bearing(from, goal), reach);
    return this.#drawnAt;
  }
}
