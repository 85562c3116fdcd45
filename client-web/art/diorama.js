// The slab of turf on which a game is set out.
import { dice, mix } from './motion.js';
import { GRASS, SOIL } from './palette.js';
import { box, disc, fill, inked, oval, stroke, union, within } from './shapes.js';

/** @import { Pen } from './shapes.js' */
/** @typedef {{ left: number, top: number, width: number, height: number }} Area */

/** How far the slab's cut edge reaches below its lawn. */
export const SLAB_DEPTH = 0.24;
const CORNER = 0.42;

/** @type {(pen: Pen, lawn: Area) => void} */
export function drawSlab(pen, { left, top, width, height }) {
  const lawn = box(left, top, width, height, CORNER);
  const slab = box(left, top, width, height + SLAB_DEPTH, CORNER);
  const roll = dice(1);

  fill(
    pen,
    box(left + 0.02, top + 0.2, width - 0.04, height + SLAB_DEPTH - 0.1, CORNER),
    'rgb(20 14 40 / 0.2)',
  );
  inked(pen, slab, SOIL.dark, 0.036);
  within(pen, slab, () => {
    fill(pen, box(left, top, width, height + SLAB_DEPTH * 0.72, CORNER), SOIL.main);
    const fringe = [box(left, top, width, height + 0.05, CORNER)];
    for (let x = left + CORNER; x < left + width - CORNER * 0.8; x += 0.17) {
      fringe.push(disc(x, top + height + 0.02, mix(0.05, 0.085, roll())));
      if (roll() < 0.3) fill(pen, oval(x, top + height + mix(0.14, 0.19, roll()), 0.04, 0.022), SOIL.light);
    }
    fill(pen, union(fringe), GRASS.dark);
  });

  fill(pen, lawn, GRASS.main);
  within(pen, lawn, () => {
    const patches = [];
    for (let y = Math.floor(top); y < top + height + 1; y++) {
      for (let x = Math.floor(left); x < left + width + 1; x++) {
        const luck = dice(x, y);
        patches.push(
          oval(x + luck() - 0.5, y + luck() - 0.5, mix(0.25, 0.55, luck()), mix(0.16, 0.3, luck())),
        );
      }
    }
    fill(pen, union(patches), GRASS.light);
    stroke(pen, lawn, GRASS.pale, 0.06);
  });
}
