// Arithmetic for things that move.

/** @typedef {{ x: number, y: number }} Point */

export const TURN = Math.PI * 2;

/** @type {(value: number, low?: number, high?: number) => number} */
export const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value));

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;

/** @type {(from: Point, to: Point, share: number) => Point} */
export const between = (from, to, share) => ({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) });

/** @type {(from: Point, to: Point) => number} */
export const bearing = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @type {(from: Point, to: Point) => number} */
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);

/** @type {(from: Point, angle: number, length: number) => Point} */
export const ahead = (from, angle, length) => ({
  x: from.x + Math.cos(angle) * length,
  y: from.y + Math.sin(angle) * length,
});

/** @type {(share: number) => number} */
export const easeOut = (share) => 1 - (1 - share) ** 3;

/** @type {(share: number) => number} */
export const easeInOut = (share) => share * share * (3 - 2 * share);

/**
 * Rises to 1, overshoots a little and settles.
 * @type {(share: number) => number}
 */
export const pop = (share) => 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;

/**
 * From 0 up to 1 and down again.
 * @type {(share: number) => number}
 */
export const arch = (share) => 4 * share * (1 - share);

/**
 * Turns the short way round by at most `step`, and ends on exactly `goal`.
 * @type {(angle: number, goal: number, step: number) => number}
 */
export function turnTowards(angle, goal, step) {
  const gap = Math.atan2(Math.sin(goal - angle), Math.cos(goal - angle));
  return Math.abs(gap) <= step ? goal : angle + Math.sign(gap) * step;
}

/**
 * Numbers from 0 to 1 that depend on the seeds alone, so that every screen draws the same scenery.
 * @param {...number} seeds
 */
export function dice(...seeds) {
  let state = seeds.reduce((sum, seed) => Math.imul(sum ^ Math.round(seed * 997), 0x9e3779b1) >>> 3, 77);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export const prefersStillness = () => reducedMotion.matches;
