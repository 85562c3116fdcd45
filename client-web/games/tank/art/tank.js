// The tanks. Blue is round, with one fat gun and a ring; red is angular, with twin guns and a triangle.
import { BLUE, GOLD, INK, RED, SHADOW, SLATE, WHITE } from '../../../art/palette.js';
import { block, box, disc, fill, placed, polygon, polyline, stroke, union } from '../../../art/shapes.js';

/** @import { Ramp } from '../../../art/palette.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Side } from '../model.js' */

/**
 * @typedef {object} Pose
 * @property {Side} side
 * @property {number} x
 * @property {number} y
 * @property {number} hull the angle it faces
 * @property {number} turret the angle it aims at
 * @property {number} [travelled] in places; runs the treads
 * @property {number} [recoil] from 0 to 1
 * @property {number} [lift] above the ground
 * @property {boolean} [charred]
 */

/** @type {Record<Side, Ramp>} */
export const SIDE_COLOURS = { blue: BLUE, red: RED };

/** From a tank's centre to the end of its gun, and how high the gun is. */
export const MUZZLE = { reach: 0.47, height: 0.13 };

const CHARRED = { pale: SLATE.light, light: SLATE.main, main: SLATE.dark, dark: INK };
const LINK = 0.11;
/** A whole number, so that treads look the same on every place. */
const LINKS_A_PLACE = 3;
const TREADS = union([box(-0.33, -0.3, 0.66, 0.15, 0.06), box(-0.33, 0.15, 0.66, 0.15, 0.06)]);

const MODELS = {
  blue: {
    hull: box(-0.3, -0.205, 0.61, 0.41, 0.16),
    turret: disc(-0.02, 0, 0.165),
    gun: union([box(0.05, -0.042, 0.36, 0.084), box(0.36, -0.062, 0.1, 0.124, 0.035)]),
  },
  red: {
    hull: polygon(-0.3, -0.2, 0.17, -0.2, 0.37, 0, 0.17, 0.2, -0.3, 0.2),
    turret: polygon(
      -0.19,
      -0.11,
      -0.13,
      -0.16,
      0.06,
      -0.16,
      0.16,
      -0.09,
      0.16,
      0.09,
      0.06,
      0.16,
      -0.13,
      0.16,
      -0.19,
      0.11,
    ),
    gun: union([box(0.05, -0.085, 0.4, 0.056, 0.01), box(0.05, 0.029, 0.4, 0.056, 0.01)]),
  },
};

/** @type {(pen: Pen, side: Side, radius: number, colour: string) => void} */
export function drawEmblem(pen, side, radius, colour) {
  if (side === 'blue') return stroke(pen, disc(0, 0, radius * 0.76), colour, radius * 0.48);
  const triangle = polygon(0, -radius * 0.9, radius * 0.86, radius * 0.6, -radius * 0.86, radius * 0.6);
  fill(pen, triangle, colour);
  stroke(pen, triangle, colour, radius * 0.24);
}

/** @type {(pen: Pen, pose: Pose, scale: number) => void} */
export function drawTank(pen, pose, scale) {
  const { x, y, lift = 0 } = pose;
  const colours = pose.charred ? CHARRED : SIDE_COLOURS[pose.side];
  placed(pen, { x, y, scale }, () => {
    placed(pen, { x: 0.03, y: 0.08, angle: pose.hull }, () =>
      fill(pen, box(-0.36, -0.33, 0.72, 0.66, 0.14), SHADOW),
    );
    pen.translate(0, 0.05 - lift);
    drawTreads(pen, pose);
    drawHull(pen, pose, colours);
    drawTurret(pen, pose, colours);
  });
}

/** @type {(pen: Pen, pose: Pose) => void} */
function drawTreads(pen, { hull: angle, travelled = 0 }) {
  block(pen, TREADS, { angle, base: 0, height: 0.05, wall: INK, top: SLATE.dark }, () => {
    for (const flank of [-1, 1]) {
      // The treads run against each other in a turn.
      const shift = ((travelled * LINKS_A_PLACE + flank * angle * 2) % 1) * LINK;
      for (let x = shift - 4 * LINK; x < 0.4; x += LINK) {
        stroke(pen, polyline(x, flank * 0.14, x, flank * 0.31), SLATE.main, 0.04);
      }
    }
  });
}

/** @type {(pen: Pen, pose: Pose, colours: Ramp) => void} */
function drawHull(pen, { side, hull: angle }, colours) {
  const { hull } = MODELS[side];
  block(pen, hull, { angle, base: 0.025, height: 0.07, wall: colours.dark, top: colours.main }, () => {
    stroke(pen, hull, colours.light, 0.03);
    const vents = [-0.07, 0, 0.07].map((y) => polyline(-0.255, y, -0.2, y));
    stroke(pen, union(vents), colours.dark, 0.026);
    fill(pen, union([disc(0.215, -0.115, 0.032), disc(0.215, 0.115, 0.032)]), GOLD.light);
  });
}

/** @type {(pen: Pen, pose: Pose, colours: Ramp) => void} */
function drawTurret(pen, { side, turret: angle, recoil = 0 }, colours) {
  const { turret, gun } = MODELS[side];
  const kick = { x: -Math.cos(angle) * recoil, y: -Math.sin(angle) * recoil };
  placed(pen, { x: kick.x * 0.14, y: kick.y * 0.14 }, () =>
    block(pen, gun, { angle, base: 0.135, height: 0.03, wall: colours.dark, top: colours.pale }, () =>
      fill(pen, box(0.36, -0.1, 0.2, 0.2), colours.light),
    ),
  );
  pen.translate(kick.x * 0.04, kick.y * 0.04);
  block(pen, turret, { angle, base: 0.115, height: 0.075, wall: colours.dark, top: colours.main }, () =>
    stroke(pen, turret, colours.light, 0.045),
  );
  // Upright whichever way the turret points, to match the goal pads.
  const hatch = { x: -Math.cos(angle) * 0.02, y: -0.19 - Math.sin(angle) * 0.02 };
  placed(pen, hatch, () => drawEmblem(pen, side, 0.088, WHITE));
}
