// Turns each of the game's events into timed steps: what moves, what is heard, what flies about.
import { blast, confetti, dust, firework, poof, scorch, sparkle } from '../../art/effects.js';
import { ahead, arch, bearing, between, dice, distance, easeInOut, TURN } from '../../art/motion.js';
import { alarm, crosshair, muzzleFlash, shell, stillShot, tracks } from './art/gunfire.js';
import { MUZZLE } from './art/tank.js';
import { goalOf, sameCell } from './model.js';
import { engine, SOUNDS } from './sounds.js';

/** @import { Effects } from '../../art/effects.js' */
/** @import { Step } from '../../art/timeline.js' */
/** @import { Voice } from '../../lib/audio.js' */
/** @import { Layout } from './art/layout.js' */
/** @import { Actor } from './board.js' */
/** @import { Cell, GameEvent, Move } from './model.js' */

/**
 * @typedef {object} Scene
 * @property {Layout} layout
 * @property {Actor[]} actors
 * @property {Effects} effects
 * @property {boolean} still the viewer wants no motion; the waits stay, so that all screens keep in step
 * @property {(voices: Voice[]) => void} sound
 * @property {(time: number) => void} hit a shell has struck
 */

const GLIDE_MS_A_PLACE = 120;
const WAIT_BEFORE_HIT_MS = 500;
const WAIT_AFTER_HIT_MS = 500;
/** The last part of the wait before the hit. */
const SHELL_FLIGHT_MS = 110;
const VICTORY_DANCE_MS = 900;

/** @type {(scene: Scene, cell: Cell) => Actor[]} */
const actorsOn = (scene, cell) => scene.actors.filter((actor) => sameCell(actor.at, cell));

/** @type {(scene: Scene, voices: Voice[]) => Step} */
const cue = (scene, voices) => ({ ms: 0, begin: () => scene.sound(voices) });

/** @type {(scene: Scene, move: Move, gear: 'forward' | 'reverse') => Step[]} */
function drive(scene, move, gear) {
  const { layout, effects } = scene;
  const [actor] = actorsOn(scene, move.from);
  if (!actor) return [];
  const [from, to] = [layout.point(move.from), layout.point(move.to)];
  const places = Math.abs(move.to[0] - move.from[0]);
  const ms = places * GLIDE_MS_A_PLACE;
  const angle = bearing(from, to);
  /** @type {Step} */
  const glide = {
    ms,
    begin(time) {
      actor.at = move.to;
      actor.arrived = false;
      actor.heading = actor.aim = gear === 'forward' ? angle : bearing(to, from);
      scene.sound(engine(ms));
      if (scene.still) return;
      effects.add(tracks(distance(from, to) / layout.scale, ms), { ...layout.spot(move.from), angle }, time);
      for (let puff = 0, puffs = places * 4; puff < puffs; puff++) {
        const behind = ahead(between(from, to, easeInOut(puff / puffs)), angle, -0.25 * layout.scale);
        effects.add(dust(puff), { ...behind, scale: layout.scale }, time + (ms * puff) / puffs);
      }
    },
    run(share) {
      const progress = scene.still ? 1 : easeInOut(share);
      Object.assign(actor, between(from, to, progress));
      actor.travelled = progress * places * (gear === 'forward' ? 1 : -1);
    },
  };
  return [glide, cue(scene, SOUNDS.select)];
}

/** @type {(scene: Scene, at: Cell, by: Cell[]) => Step[]} */
function shoot(scene, at, by) {
  const { layout, effects, still } = scene;
  const target = layout.point(at);
  const gunners = by.flatMap((cell) => actorsOn(scene, cell));
  const aimMs = WAIT_BEFORE_HIT_MS - SHELL_FLIGHT_MS;

  /** @param {Actor} gunner */
  function lineOfFire(gunner) {
    const angle = bearing(gunner, target);
    const { x, y } = ahead(gunner, angle, MUZZLE.reach * layout.scale);
    const muzzle = { x, y: y - MUZZLE.height * layout.scale, angle, scale: layout.scale };
    return { muzzle, length: distance({ x, y }, target) / layout.scale };
  }

  /** @param {number} time */
  function takeAim(time) {
    for (const gunner of gunners) gunner.aim = bearing(gunner, target);
    scene.sound(SOUNDS.alarm);
    if (still) return;
    for (const gunner of gunners) effects.add(alarm(aimMs), layout.spot(gunner.at), time);
    effects.add(crosshair(WAIT_BEFORE_HIT_MS), layout.spot(at), time);
  }

  /** @param {number} time */
  function fire(time) {
    scene.sound(SOUNDS.shot);
    for (const { muzzle, length } of gunners.map(lineOfFire)) {
      if (still) {
        effects.add(stillShot(length, WAIT_AFTER_HIT_MS), muzzle, time + SHELL_FLIGHT_MS);
        continue;
      }
      effects.add(shell(length, SHELL_FLIGHT_MS), muzzle, time);
      effects.add(muzzleFlash, muzzle, time);
    }
  }

  /** @param {number} time */
  function strike(time) {
    for (const victim of actorsOn(scene, at)) victim.charred = true;
    scene.sound(SOUNDS.blast);
    scene.hit(time);
    if (!still) for (const effect of [scorch, blast]) effects.add(effect, layout.spot(at), time);
  }

  /** @param {number} share */
  function reel(share) {
    if (still) return;
    for (const gunner of gunners) gunner.recoil = (1 - share) ** 3;
    for (const victim of actorsOn(scene, at)) victim.lift = 0.22 * Math.max(0, arch(share * 1.6));
  }

  return [
    { ms: aimMs, begin: takeAim },
    {
      ms: SHELL_FLIGHT_MS,
      begin: fire,
      run: () => gunners.forEach((gunner) => (gunner.recoil = still ? 0 : 1)),
    },
    { ms: WAIT_AFTER_HIT_MS, begin: strike, run: reel },
  ];
}

/**
 * Tanks snap to where the state has them. This is the puff that goes with it.
 * @type {(scene: Scene, cells: Cell[]) => Step[]}
 */
function vanish(scene, cells) {
  /** @param {number} time */
  const begin = (time) => {
    scene.sound(SOUNDS.poof);
    if (!scene.still) for (const cell of cells) scene.effects.add(poof, scene.layout.spot(cell), time);
  };
  return [{ ms: 0, begin }];
}

/** @type {(scene: Scene) => Step[]} */
function celebrate(scene) {
  const { left, top, width, height } = scene.layout.lawn;
  /** @param {number} time */
  function begin(time) {
    scene.sound(SOUNDS.clear);
    for (const actor of scene.actors) actor.arrived = true;
    if (scene.still) return;
    scene.effects.add(confetti(width, height), { x: left, y: top }, time);
    const roll = dice(3);
    for (let i = 0; i < 9; i++) {
      const spot = { x: left + 1 + roll() * (width - 2), y: top + 1 + roll() * (height - 2.3) };
      scene.effects.add(firework(i), spot, time + i * 210);
    }
  }
  /** @param {number} share */
  const dance = (share) =>
    scene.actors.forEach((actor, i) => {
      actor.lift = 0.2 * Math.abs(Math.sin(share * TURN * (i % 2 ? 1 : 1.5)));
      actor.aim = actor.hull + share * TURN * 2;
    });
  return [{ ms: VICTORY_DANCE_MS, begin, run: scene.still ? undefined : dance }];
}

/**
 * A twinkle for a tank that has reached its goal in one piece.
 * @type {(scene: Scene, move: Move) => Step[]}
 */
function welcomeHome(scene, move) {
  const [actor] = actorsOn(scene, move.from);
  if (!actor || goalOf(scene.layout.places, move.to) !== actor.side) return [];
  /** @param {number} time */
  const begin = (time) => {
    scene.sound(SOUNDS.goal);
    if (!scene.still) scene.effects.add(sparkle, scene.layout.spot(move.to), time);
  };
  return [{ ms: 0, begin }];
}

/** @type {(scene: Scene, event: GameEvent, update: GameEvent[]) => Step[]} */
export function stepsFor(scene, event, update) {
  switch (event.kind) {
    case 'tank_moved': {
      const doomed = update.some(({ kind }) => kind === 'tank_shot');
      return [...drive(scene, event, 'forward'), ...(doomed ? [] : welcomeHome(scene, event))];
    }
    case 'undone':
      return drive(scene, event, 'reverse');
    case 'tank_shot':
      return shoot(scene, event.at, event.by);
    case 'tank_returned':
      return vanish(scene, [event.from, event.to]);
    case 'restarted':
    case 'gave_up':
      return vanish(
        scene,
        scene.actors.map((actor) => actor.at),
      );
    case 'solved':
      return celebrate(scene);
    case 'hint':
      return [cue(scene, SOUNDS.hint)];
    case 'stuck':
      return [cue(scene, SOUNDS.stuck)];
    default:
      return [];
  }
}
