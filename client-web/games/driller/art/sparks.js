// Driller's own short-lived pictures. Lengths are in cells.
import { arch, clamp, dice, easeOut, mix, pop, prefersStillness, TURN } from '../../../art/motion.js';
import { GOLD, INK, STONE, WATER, WHITE } from '../../../art/palette.js';
import { box, disc, fill, placed, polygon, polyline, star, stroke, union } from '../../../art/shapes.js';
import { PAINTS } from './blocks.js';

/** @import { Effect } from '../../../art/effects.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell } from '../model.js' */

const FLASH = box(-0.5, -0.5, 1, 1, 0.25);
const CHIP = {
  edge: polygon(-0.7, -0.5, 0.3, -0.8, 0.8, 0.2, -0.3, 0.75),
  face: polygon(-0.52, -0.39, 0.22, -0.61, 0.6, 0.14, -0.22, 0.55),
};
const GLINT = star(4, 0.3, 0.07);
const FONT = getComputedStyle(document.documentElement).fontFamily;
/** Browsers round tiny font sizes, so text is set large and scaled down. */
const TYPE_SIZE = 40;

/** @type {(pen: Pen, words: string, colour: string, size: number) => void} */
export function letter(pen, words, colour, size) {
  placed(pen, { x: 0, y: 0, scale: size / TYPE_SIZE }, () => {
    Object.assign(pen, { font: `900 ${TYPE_SIZE}px ${FONT}`, textAlign: 'center', textBaseline: 'middle' });
    Object.assign(pen, { lineJoin: 'round', lineWidth: 11, strokeStyle: INK, fillStyle: colour });
    pen.strokeText(words, 0, 0);
    pen.fillText(words, 0, 0);
  });
}

/**
 * A block flashes and flies apart. Dozens may at once, so its chips are filled and never stroked.
 * @type {(blockLetter: string, cell: Cell) => Effect}
 */
export function burst(blockLetter, cell) {
  const paint = PAINTS[blockLetter];
  const roll = dice(...cell);
  const chips = [paint.main, paint.light, paint.main, paint.dark, paint.pale].map((colour, i) => {
    const [angle, speed] = [((i + roll()) / 5) * TURN, mix(0.5, 1.1, roll())];
    return {
      colour,
      x: Math.cos(angle) * speed,
      y: Math.sin(angle) * speed - 0.6,
      size: mix(0.14, 0.26, roll()),
    };
  });
  const glint = { x: roll() * 0.6 - 0.3, y: roll() * 0.6 - 0.3 };
  return {
    ms: 560,
    ground: true,
    draw(pen, share) {
      if (share < 0.3)
        placed(pen, { x: 0, y: 0, scale: 1 - (share / 0.3) ** 2 }, () => fill(pen, FLASH, paint.pale));
      for (const chip of chips) {
        const size = chip.size * clamp(2.2 - share * 2.2);
        const [x, y] = [chip.x * (0.25 + share), chip.y * (0.15 + share) + share * share * 1.7];
        placed(pen, { x, y, scale: size, angle: chip.x * (3 + share * 9) }, () => {
          fill(pen, CHIP.edge, INK);
          fill(pen, CHIP.face, chip.colour);
        });
      }
      if (share < 0.6) placed(pen, { ...glint, scale: arch(share / 0.6) }, () => fill(pen, GLINT, WHITE));
    },
  };
}

/** Steel on steel. @type {(seed: number) => Effect} */
export const clang = (seed) => ({
  ms: 240,
  draw(pen, share) {
    const roll = dice(seed);
    const rays = Array.from({ length: 9 }, () => {
      const [angle, far] = [roll() * TURN, mix(0.5, 0.95, roll()) * easeOut(share)];
      const [x, y, near] = [Math.cos(angle) * far, Math.sin(angle) * far, mix(0.4, 1, share)];
      return polyline(x * near, y * near, x, y);
    });
    stroke(pen, union(rays), GOLD.light, 0.06);
  },
});

/** @type {Effect} Dust, pressed out from under a block that lands. */
export const thud = {
  ms: 360,
  draw(pen, share) {
    const [out, radius] = [mix(0.3, 0.62, easeOut(share)), 0.13 * arch(Math.sqrt(share))];
    const puffs = [-1, 1].flatMap((side) => [
      disc(side * out, -share * 0.14, radius),
      disc(side * out * 0.65, -share * 0.05, radius * 0.7),
    ]);
    fill(pen, union(puffs), STONE.pale);
  },
};

/** @type {Effect} */
export const bubbles = {
  ms: 700,
  draw(pen, share) {
    const roll = dice(3);
    const all = Array.from({ length: 8 }, (_, i) => {
      const [angle, far] = [(i / 8) * TURN, mix(0.5, 0.9, roll()) * easeOut(share)];
      return disc(
        Math.cos(angle) * far,
        Math.sin(angle) * far - share * 0.5,
        mix(0.08, 0.16, roll()) * (1 - share ** 3),
      );
    });
    fill(pen, union(all), 'rgb(159 227 245 / 0.45)');
    stroke(pen, union(all), WATER.pale, 0.035);
  },
};

/** @type {Effect} The light that clears the way for a revival. */
export const beam = {
  ms: 600,
  draw(pen, share) {
    pen.globalAlpha *= 0.55 * (1 - share);
    for (const width of [3, 1.8 * (1 - share)]) fill(pen, box(-width / 2, -8, width, 8.5, 0.4), GOLD.pale);
  },
};

/** @type {(words: string, colour: string, size: number) => Effect} */
export const callOut = (words, colour, size) => ({
  ms: 1000,
  draw(pen, share) {
    const motion = prefersStillness() ? {} : { y: -easeOut(share) * 0.6, scale: pop(clamp(share * 5)) };
    placed(pen, { x: 0, y: 0, ...motion, alpha: clamp(5 - share * 5) }, () =>
      letter(pen, words, colour, size),
    );
  },
});
