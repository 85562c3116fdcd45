// The miner: a mole in a hard hat, with a drill. Drawn around the middle of its cell, facing right.
import { arch, clamp, easeOut, TURN } from '../../../art/motion.js';
import { BLOSSOM, FLAME, GOLD, INK, RED, SLATE, WATER, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, oval, placed, polyline } from '../../../art/shapes.js';
import { star, stroke, union, within } from '../../../art/shapes.js';

/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Direction } from '../model.js' */

/**
 * @typedef {object} Pose
 * @property {number} x
 * @property {number} y
 * @property {'idle' | 'walk' | 'drill' | 'crushed' | 'choked' | 'cheer'} act
 * @property {number} time in ticks; for a death, since it happened
 * @property {Direction} [dir]
 * @property {boolean} [mirrored]
 * @property {boolean} [biting] the drill is in rock
 * @property {boolean} [alarmed] something overhead is loose
 * @property {boolean} [gasping]
 * @property {number} [duck] how far a block has come down into its cell, from 0 to 1
 * @property {number} [halo] fades from 1 after a revival
 * @property {number} [height] above its place, in cells
 * @property {Outfit} [outfit]
 *
 * @typedef {{ dungarees: string, drawHat: (pen: Pen, turn: number) => void }} Outfit `turn` is how far the face has
 *
 * @typedef {'calm' | 'blink' | 'keen' | 'scared' | 'shut' | 'happy' | 'gone'} Eyes
 * @typedef {{ eyes: Eyes, open?: boolean, fur?: string, look?: { x: number, y: number }, stride?: number, outfit?: Outfit }} Looks
 */

export const LINE = 0.032;
const FEET = 0.47;
const [FUR, PALE_FUR, MUZZLE] = ['#c98d62', '#93a9e0', '#ffeccf'];
const BODY = new Path2D('M0-.34C.26-.34.33-.1.33.13C.33.34.2.42 0 .42S-.33.34-.33.13C-.33-.1-.26-.34 0-.34Z');
export const HAT = new Path2D('M-.3-.2C-.3-.54.3-.54.3-.2Z');
const BIT = new Path2D('M.1-.17Q.34-.12.52 0Q.34.12.1.17Z');
const DROP = new Path2D('M0-.09Q.09.05 0 .06Q-.09.05 0-.09Z');
const WING = new Path2D('M.22.05Q.45-.3.68-.2Q.66-.05.55-.02Q.56.1.42.1Q.36.2.22.14Z');

/** Where the drill is held and the face turns, for each way of working. */
const GRIPS = {
  level: { x: 0.24, y: 0.25, angle: 0, look: { x: 0.07, y: -0.01 } },
  down: { x: 0, y: 0.3, angle: TURN / 4, look: { x: 0, y: 0.035 } },
  up: { x: 0.27, y: -0.2, angle: -TURN / 4 - 0.12, look: { x: -0.02, y: -0.035 } },
  rest: { x: 0.36, y: 0.22, angle: -TURN / 4 + 0.25, look: { x: 0.01, y: 0 } },
};

/** @type {(pen: Pen, eyes: Eyes) => void} */
function drawEyes(pen, eyes) {
  for (const side of [-1, 1]) {
    const [x, y] = [side * 0.125, -0.055];
    /** @param {...number} points */
    const line = (...points) =>
      stroke(pen, polyline(...points.map((n, i) => (i % 2 ? y + n : x + n * side))), INK, 0.034);
    if (eyes === 'blink') line(-0.04, 0.01, 0.04, 0.01);
    else if (eyes === 'happy') line(-0.045, 0.02, 0, -0.03, 0.045, 0.02);
    else if (eyes === 'shut') line(0.045, -0.04, -0.035, 0, 0.045, 0.04);
    else if (eyes === 'gone') line(-0.04, -0.04, 0.04, 0.04, 0, 0, 0.04, -0.04, -0.04, 0.04);
    else if (eyes === 'scared') {
      inked(pen, disc(x, y, 0.066), WHITE, 0.016);
      fill(pen, disc(x, y - 0.028, 0.028), INK);
    } else {
      fill(pen, oval(x, y, 0.042, 0.056), INK);
      fill(pen, disc(x + 0.012, y - 0.02, 0.017), WHITE);
      if (eyes === 'keen') line(0.06, -0.085, -0.045, -0.05);
    }
  }
}

/** @type {(pen: Pen, turn: number, colour: string) => void} */
export function drawBrimAndLamp(pen, turn, colour) {
  inked(pen, box(turn * 0.5 - 0.35, -0.23, 0.7, 0.06, 0.03), colour, 0.026);
  inked(pen, disc(turn * 1.5, -0.32, 0.075), GOLD.light, 0.024);
  fill(pen, disc(turn * 1.5 - 0.015, -0.335, 0.032), WHITE);
}

/** @type {Outfit} */
export const WORK_CLOTHES = {
  dungarees: '#1fb5a8',
  drawHat(pen, turn) {
    inked(pen, HAT, WHITE, LINE);
    within(pen, HAT, () => fill(pen, box(turn - 0.075, -0.6, 0.15, 0.5), FLAME.main));
    drawBrimAndLamp(pen, turn, FLAME.main);
  },
};

/** @type {(pen: Pen, looks: Looks) => void} */
function drawBody(pen, { eyes, open, fur = FUR, look = GRIPS.rest.look, stride = 0, outfit = WORK_CLOTHES }) {
  for (const side of [-1, 1]) {
    const step = stride * side;
    inked(pen, oval(side * 0.15 + step * 0.1, 0.42 - Math.max(0, step) * 0.07, 0.11, 0.055), RED.main, LINE);
  }
  inked(pen, BODY, fur, LINE);
  within(pen, BODY, () => {
    inked(
      pen,
      union([box(-0.4, 0.25, 0.8, 0.3), box(look.x - 0.15, 0.19, 0.3, 0.2, 0.04)]),
      outfit.dungarees,
      0.018,
    );
    fill(pen, union([disc(look.x - 0.09, 0.25, 0.025), disc(look.x + 0.09, 0.25, 0.025)]), GOLD.light);
  });
  placed(pen, look, () => {
    fill(pen, union([oval(-0.21, 0.05, 0.05, 0.035), oval(0.2, 0.05, 0.045, 0.035)]), BLOSSOM.main);
    fill(pen, oval(0, 0.07, 0.145, 0.1), MUZZLE);
    drawEyes(pen, eyes);
    if (open) inked(pen, oval(0, 0.125, 0.04, 0.04), RED.dark, 0.014);
    else stroke(pen, new Path2D('M-.07.1q.035.045.07 0q.035.045.07 0'), INK, 0.02);
    inked(pen, oval(look.x * 0.4, 0.03, 0.055, 0.04), '#ff7f9f', 0.016);
  });
  placed(pen, { x: 0, y: look.y }, () => outfit.drawHat(pen, look.x));
}

/** @type {(pen: Pen, x: number, y: number, fur?: string) => void} */
const drawPaw = (pen, x, y, fur = MUZZLE) => inked(pen, disc(x, y, 0.062), fur, 0.024);

/** @type {(pen: Pen, grip: { x: number, y: number, angle: number }, spin: number, biting?: boolean) => void} */
function drawDrill(pen, grip, spin, biting) {
  placed(pen, { ...grip, scale: 0.9 }, () => {
    inked(pen, BIT, '#e9ecf7', LINE);
    within(pen, BIT, () => {
      const threads = [0, 1, 2, 3].map((i) => (i + (spin % 1)) * 0.13);
      stroke(pen, union(threads.map((x) => polyline(x, 0.2, x + 0.1, -0.2))), SLATE.main, 0.04);
    });
    inked(pen, box(-0.06, -0.15, 0.17, 0.3, 0.05), RED.main, 0.028);
    if (biting)
      placed(pen, { x: 0.52, y: 0, angle: spin * 2, scale: 0.8 + 0.3 * Math.sin(spin * 7) }, () => {
        fill(pen, star(6, 0.24, 0.08), GOLD.light);
        fill(pen, star(6, 0.13, 0.05), WHITE);
      });
    drawPaw(pen, -0.04, 0.14);
    if (grip === GRIPS.down) drawPaw(pen, -0.04, -0.14);
  });
}

/** Scales from the feet, so that they stay on the ground. @type {(pen: Pen, height: number) => void} */
function squash(pen, height) {
  pen.translate(0, FEET);
  pen.scale(1 + (1 - height) * 0.55, height);
  pen.translate(0, -FEET);
}

/** @type {(pen: Pen, pose: Pose) => void} */
function drawWorking(pen, { act, dir, time, biting, alarmed, gasping, duck = 0, halo = 0, outfit }) {
  const grip = !dir ? GRIPS.rest : dir === 'up' || dir === 'down' ? GRIPS[dir] : GRIPS.level;
  const stride = act === 'idle' ? 0 : Math.sin((time / 12) * TURN);
  if (biting) pen.translate(Math.sin(time * 2.9) * 0.018, Math.cos(time * 3.7) * 0.018);
  if (act === 'walk') pen.translate(0, -Math.abs(stride) * 0.05);
  if (grip === GRIPS.down) pen.translate(0, -0.08);
  squash(pen, duck ? Math.max(0.42, 0.92 - duck * 0.8) : 1 + Math.sin(time / (gasping ? 3.5 : 11)) * 0.025);
  if (grip === GRIPS.level) pen.rotate(0.08);

  /** @type {Eyes} */
  const ownEyes = act === 'drill' ? 'keen' : time % 190 > 182 ? 'blink' : 'calm';
  const eyes = duck ? 'shut' : alarmed ? 'scared' : halo ? 'happy' : ownEyes;
  const fur = gasping && time % 40 < 20 ? PALE_FUR : FUR;
  drawBody(pen, { outfit, eyes, fur, stride, look: grip.look, open: alarmed || gasping });
  if (duck) for (const side of [-1, 1]) drawPaw(pen, side * 0.22, -0.4);
  else drawDrill(pen, grip, act === 'drill' ? time / 4 : 0, biting);
  if (grip !== GRIPS.down && !duck) drawPaw(pen, -0.32 - stride * 0.04, 0.2);
  if (alarmed || gasping)
    placed(pen, { x: -0.4, y: -0.2 + (time % 30) / 200 }, () => inked(pen, DROP, WATER.light, 0.02));
  if (halo) placed(pen, { x: 0, y: 0, alpha: clamp(halo * 2) }, () => drawHalo(pen));
}

/** @type {(pen: Pen) => void} */
const drawHalo = (pen) => stroke(pen, oval(0, -0.6, 0.2, 0.055), GOLD.light, 0.05);

/** @type {(pen: Pen, time: number, outfit?: Outfit) => void} */
function drawSpirit(pen, time, outfit) {
  const share = clamp((time - 30) / 85);
  if (share === 0 || share === 1) return;
  const spot = { x: Math.sin(share * 8) * 0.14, y: -share * 2.2, scale: 0.75, alpha: clamp(arch(share) * 2) };
  placed(pen, spot, () => {
    for (const side of [-1, 1]) {
      pen.save();
      pen.scale(side, 1);
      pen.rotate(Math.sin(time / 2.5) * 0.3);
      inked(pen, WING, WHITE, LINE);
      pen.restore();
    }
    drawBody(pen, { outfit, eyes: 'blink', fur: WATER.pale });
    drawHalo(pen);
  });
}

/** @type {(pen: Pen, pose: Pose) => void} */
function drawCrushed(pen, { time, outfit }) {
  pen.save();
  squash(pen, 0.36 + 0.1 * Math.sin(time / 2) * clamp(1 - time / 24));
  for (const side of [-1, 1]) drawPaw(pen, side * 0.38, 0.25);
  drawBody(pen, { outfit, eyes: 'gone', open: true });
  pen.restore();
  for (let i = 0; i < 3; i++) {
    const angle = time / 9 + (i * TURN) / 3;
    placed(pen, { x: Math.cos(angle) * 0.42, y: Math.sin(angle) * 0.09, angle }, () =>
      inked(pen, star(5, 0.1, 0.05), GOLD.light, 0.02),
    );
  }
  drawSpirit(pen, time, outfit);
}

/** @type {(pen: Pen, pose: Pose) => void} */
function drawChoked(pen, { time, outfit }) {
  const toppled = easeOut(clamp((time - 14) / 18));
  const sway = Math.sin(time / 2) * 0.15 * (1 - toppled);
  placed(pen, { x: 0, y: toppled * 0.14, angle: sway - toppled * 1.35 }, () => {
    drawBody(pen, { outfit, eyes: toppled ? 'gone' : 'scared', open: true, fur: PALE_FUR });
    for (const side of [-1, 1]) drawPaw(pen, side * 0.17, 0.22);
  });
  for (let i = 0; i < 3; i++) {
    const rise = (time / 50 + i / 3) % 1;
    stroke(
      pen,
      disc(0.15 + Math.sin(rise * 6) * 0.08, -0.2 - rise * 0.5, 0.08 * arch(rise)),
      WATER.pale,
      0.025,
    );
  }
  drawSpirit(pen, time, outfit);
}

/** @type {(pen: Pen, pose: Pose) => void} */
function drawCheering(pen, { time, outfit }) {
  const hop = arch((time % 30) / 30);
  pen.translate(0, -hop * 0.3);
  squash(pen, 0.92 + hop * 0.14);
  drawBody(pen, { outfit, eyes: 'happy', open: true, stride: hop * 0.6 });
  drawPaw(pen, -0.4, -0.08 - hop * 0.16);
  drawDrill(pen, { x: 0.42, y: -0.14 - hop * 0.1, angle: -1.15 }, time / 4);
}

const ACTS = {
  idle: drawWorking,
  walk: drawWorking,
  drill: drawWorking,
  crushed: drawCrushed,
  choked: drawChoked,
  cheer: drawCheering,
};

/** @type {(pen: Pen, pose: Pose) => void} */
export function drawMiner(pen, pose) {
  placed(pen, { x: pose.x, y: pose.y - (pose.height ?? 0) - 0.03, scale: 1.07 }, () => {
    if (pose.mirrored) pen.scale(-1, 1);
    ACTS[pose.act](pen, pose);
  });
}
