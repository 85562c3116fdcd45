// Turns what units do into timed steps on the board, with their sounds.
import { confetti, dust, poof } from '../../art/effects.js';
import { arch, between, distance, easeOut, prefersStillness } from '../../art/motion.js';
import { pictureTime } from '../../art/tempo.js';
import { play } from '../../lib/audio.js';
import { arrow, damageNumber, impact } from './art/blows.js';
import { centreOf, digitAt, sameCell } from './model.js';
import { FOOTSTEPS, SOUNDS } from './sounds.js';

/** @import { Point } from '../../art/motion.js' */
/** @import { Step } from '../../art/timeline.js' */
/** @import { Pose } from './art/units.js' */
/** @import { Board } from './board.js' */
/** @import { Cell, Struck, UnitEvent } from './model.js' */

const MS = {
  stride: 95,
  watchedStride: 120,
  notice: 260,
  lunge: 150,
  flight: 340,
  reel: 430,
  fall: 420,
};

/** @type {(pose: Pose, point: Point) => void} */
function face(pose, point) {
  pose.facing = Math.sign(point.x - pose.x) || pose.facing;
}

/** @type {(board: Board, pose: Pose, path: Cell[]) => Step[]} */
function walk(board, pose, path) {
  const end = path[path.length - 1];
  const watched = pose.side !== board.state.viewer && !board.state.held.includes(pose.side);
  const follow = (/** @type {Cell} */ cell) => board.following && board.reveal(cell);
  // Somebody else's unit hops before it acts, which draws the eye to it.
  const hop = (/** @type {number} */ share) => (pose.lift = prefersStillness() ? 0 : arch(share) * 0.25);
  /** @type {Step[]} */
  const notice = watched ? [{ ms: MS.notice, begin: () => follow(pose.at), run: hop }] : [];
  // A move that was tried out before it was confirmed has been walked already.
  if (sameCell(pose.at, end)) return notice;

  /** @type {(cell: Cell) => void} */
  const stepOn = (cell) => {
    face(pose, centreOf(cell));
    follow(cell);
    play(FOOTSTEPS[digitAt(board.state, cell)] ?? []);
    pose.at = cell;
  };
  if (prefersStillness()) {
    const jump = { ms: 0, begin: () => stepOn(end), run: () => Object.assign(pose, centreOf(end)) };
    return [...notice, jump];
  }
  /** @type {Step[]} */
  const strides = path.slice(1).map((cell, i) => ({
    ms: watched ? MS.watchedStride : MS.stride,
    begin(time) {
      stepOn(cell);
      if (pose.class !== 'flier') board.effects.add(dust(i), { x: pose.x, y: pose.y + 0.25 }, time);
    },
    run(share) {
      Object.assign(pose, between(centreOf(path[i]), centreOf(cell), share));
      pose.lift = arch(share) * 0.14;
      pose.tilt = arch(share) * (i % 2 ? 0.1 : -0.1);
    },
  }));
  return [...notice, ...strides];
}

/** @type {(board: Board, striker: Pose, victim: Pose, event: Struck) => Step[]} */
function strike(board, striker, victim, { damage, hp }) {
  const [home, there] = [centreOf(striker.at), centreOf(victim.at)];
  const shot = distance(home, there) > 1;
  const still = prefersStillness();
  const hpBefore = victim.hp ?? hp;
  const lean = (/** @type {number} */ share) =>
    still || Object.assign(striker, between(home, there, share * (shot ? -0.04 : 0.5)));
  return [
    {
      ms: still ? 0 : shot ? MS.flight : MS.lunge,
      begin(time) {
        face(striker, there);
        face(victim, home);
        board.reveal(victim.at);
        play(shot ? SOUNDS.bow : SOUNDS.swing);
        if (shot && !still)
          board.effects.add(arrow(there.x - home.x, there.y - home.y, MS.flight), home, time);
      },
      run: (share) => lean(share * share),
    },
    {
      ms: MS.reel,
      begin(time) {
        play(SOUNDS.hit);
        if (!still) board.effects.add(impact, there, time);
        board.effects.add(damageNumber(damage, victim.side === board.state.viewer, still), there, time);
      },
      run(share) {
        lean(1 - easeOut(share));
        victim.hp = still ? hp : hpBefore + (hp - hpBefore) * easeOut(share);
        if (!still) victim.tilt = Math.sin(share * 14) * (1 - share) * -0.35 * victim.facing;
      },
    },
  ];
}

/** @type {(board: Board, pose: Pose) => Step[]} */
function fall(board, pose) {
  if (prefersStillness()) return [{ ms: 0, begin: () => play(SOUNDS.fall), run: () => (pose.alpha = 0) }];
  return [
    {
      ms: MS.fall,
      begin(time) {
        play(SOUNDS.fall);
        board.effects.add(poof, centreOf(pose.at), time + MS.fall * 0.6);
      },
      run(share) {
        pose.tilt = -easeOut(share) * 1.5 * pose.facing;
        pose.alpha = 1 - share ** 4;
      },
    },
  ];
}

/** @param {Board} board */
export function throwConfetti(board) {
  const { left, top, width, height } = board.camera.view;
  if (prefersStillness() || !width) return;
  const scale = width / 9;
  board.effects.add(confetti(9, height / scale), { x: left, y: top, scale }, pictureTime());
  board.redraw();
}

/** @type {(board: Board, event: UnitEvent) => Step[]} */
export function unitSteps(board, event) {
  const pose = board.poses.get(event.unit);
  if (!pose) return [];
  if (event.kind === 'unit_moved') return walk(board, pose, event.path);
  if (event.kind === 'unit_fell') return fall(board, pose);
  const victim = board.poses.get(event.target);
  return victim ? strike(board, pose, victim, event) : [];
}
