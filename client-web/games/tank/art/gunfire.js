// The effects that belong to tanks: track marks, taking aim, and the shot itself.
import { clamp, easeInOut, easeOut, mix, pop, TURN } from '../../../art/motion.js';
import { FLAME, GOLD, INK, RED, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, inkedLine, oval, placed, polygon, polyline } from '../../../art/shapes.js';
import { star, stroke, union } from '../../../art/shapes.js';

/** @import { Effect } from '../../../art/effects.js' */

const TRACKS_LINGER_MS = 1600;

/**
 * Laid along the x axis behind a tank that takes `driveMs` to cover `length`.
 * @type {(length: number, driveMs: number) => Effect}
 */
export const tracks = (length, driveMs) => ({
  ms: driveMs + TRACKS_LINGER_MS,
  ground: true,
  draw(pen, share) {
    const laid = length * easeInOut(clamp((share * this.ms) / driveMs));
    const prints = [];
    for (let x = 0; x < laid; x += 0.11) prints.push(box(x, -0.17, 0.05, 0.1), box(x, 0.07, 0.05, 0.1));
    pen.globalAlpha *= 0.3 * clamp(2 - share * 2);
    fill(pen, union(prints), INK);
  },
});

/**
 * The "!" over a tank that has spotted an enemy.
 * @type {(ms: number) => Effect}
 */
export const alarm = (ms) => ({
  ms,
  draw(pen, share) {
    placed(pen, { x: 0.24, y: -0.3, scale: pop(clamp(share * 3)) }, () => {
      inked(pen, union([disc(0.06, -0.17, 0.16), polygon(-0.06, 0.04, -0.06, -0.14, 0.1, -0.08)]), WHITE);
      stroke(pen, polyline(0.06, -0.26, 0.06, -0.17), RED.main, 0.06);
      fill(pen, disc(0.06, -0.085, 0.034), RED.main);
    });
  },
});

/** @type {(ms: number) => Effect} */
export const crosshair = (ms) => ({
  ms,
  draw(pen, share) {
    const closing = easeOut(clamp(share * 1.4));
    const ticks = [polyline(0.32, 0, 0.56, 0), polyline(-0.32, 0, -0.56, 0)];
    ticks.push(polyline(0, 0.32, 0, 0.56), polyline(0, -0.32, 0, -0.56));
    const spot = { x: 0, y: -0.04, scale: mix(1.6, 1, closing), angle: ((1 - closing) * TURN) / 4 };
    placed(pen, { ...spot, alpha: clamp(share * 5) }, () =>
      inkedLine(pen, union([disc(0, 0, 0.44), ...ticks]), FLAME.main, 0.045),
    );
  },
});

/**
 * Points along the x axis, from the muzzle.
 * @type {Effect}
 */
export const muzzleFlash = {
  ms: 190,
  draw(pen, share) {
    const flame = polygon(
      0,
      0,
      0.1,
      -0.22,
      0.17,
      -0.09,
      0.34,
      -0.15,
      0.3,
      -0.04,
      0.52,
      0,
      0.3,
      0.04,
      0.34,
      0.15,
      0.17,
      0.09,
      0.1,
      0.22,
    );
    placed(pen, { x: 0, y: 0, scale: 1.1 - share ** 2 }, () => {
      inked(pen, flame, FLAME.light, 0.02);
      fill(pen, oval(0.15, 0, 0.13, 0.06), FLAME.pale);
    });
  },
};

/**
 * Flies `length` along the x axis.
 * @type {(length: number, ms: number) => Effect}
 */
export const shell = (length, ms) => ({
  ms,
  draw(pen, share) {
    const x = length * share;
    const tail = Math.max(0, x - 1.1);
    fill(pen, polygon(tail, 0, x, -0.075, x, 0.075), 'rgb(255 246 207 / 0.85)');
    fill(pen, polygon(mix(tail, x, 0.5), 0, x, -0.045, x, 0.045), FLAME.light);
    inked(pen, oval(x, 0, 0.11, 0.06), GOLD.main);
  },
});

/**
 * A hit without motion: a line from the gun, `length` along the x axis, to a burst.
 * @type {(length: number, ms: number) => Effect}
 */
export const stillShot = (length, ms) => ({
  ms,
  draw(pen) {
    inkedLine(pen, polyline(0, 0, length, 0), FLAME.light, 0.06);
    placed(pen, { x: length, y: 0 }, () => inked(pen, star(9, 0.34, 0.18), FLAME.main));
  },
});

/**
 * The cross on a place that cannot be chosen.
 * @type {Effect}
 */
export const refusal = {
  ms: 520,
  draw(pen, share) {
    const cross = union([polyline(-0.15, -0.15, 0.15, 0.15), polyline(0.15, -0.15, -0.15, 0.15)]);
    pen.globalAlpha *= clamp(4 - share * 4);
    inkedLine(pen, cross, WHITE, 0.15);
    stroke(pen, cross, RED.main, 0.085);
  },
};
