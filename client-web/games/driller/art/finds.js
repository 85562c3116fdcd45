// Things that lie buried in the rock. Each is about a cell across, around the origin.
import { TURN } from '../../../art/motion.js';
import { BLOSSOM, FLAME, GOLD, INK, RED, SOIL, STONE, VIOLET, WATER, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, inkedLine, oval, placed, polygon } from '../../../art/shapes.js';
import { polyline, star, stroke, union } from '../../../art/shapes.js';

/** @import { Ramp } from '../../../art/palette.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @typedef {(pen: Pen) => void} Find */

/** @type {(paint: Ramp) => Find} */
const crystals = (paint) => (pen) => {
  for (const [angle, scale] of [
    [-0.6, 0.7],
    [0.65, 0.6],
    [0, 1],
  ])
    placed(pen, { x: 0, y: 0.3, angle, scale }, () => {
      inked(pen, polygon(-0.1, 0, -0.15, -0.52, 0, -0.72, 0.15, -0.52, 0.1, 0), paint.main, 0.03);
      fill(pen, polygon(-0.1, 0, -0.15, -0.52, 0, -0.72, 0, 0), paint.light);
    });
};

/** @satisfies {Record<string, Find>} */
export const FINDS = {
  worm(pen) {
    inkedLine(pen, new Path2D('M-.38.1q.12-.26.25-.05t.25-.03t.24-.14'), BLOSSOM.main, 0.13);
    fill(pen, disc(0.35, -0.12, 0.02), INK);
  },
  bone(pen) {
    const knobs = [-0.28, 0.28].flatMap((x) => [disc(x, -0.07, 0.09), disc(x, 0.07, 0.09)]);
    inked(pen, union([box(-0.28, -0.06, 0.56, 0.12), ...knobs]), STONE.pale);
  },
  pot(pen) {
    inked(
      pen,
      union([oval(0, 0.08, 0.26, 0.25), box(-0.12, -0.28, 0.24, 0.2), box(-0.19, -0.32, 0.38, 0.09, 0.04)]),
      FLAME.main,
    );
    stroke(pen, polyline(-0.2, 0.1, -0.1, 0, 0, 0.1, 0.1, 0, 0.2, 0.1), SOIL.dark, 0.04);
  },
  shell(pen) {
    inked(pen, disc(0, 0, 0.3), STONE.light);
    const turns = Array.from({ length: 40 }, (_, i) =>
      [Math.cos(i * 0.36), Math.sin(i * 0.36)].map((n) => n * i * 0.0074),
    );
    stroke(pen, polyline(...turns.flat()), STONE.dark, 0.04);
  },
  fish(pen) {
    const ribs = [-0.16, -0.04, 0.08].map((x) => polyline(x - 0.04, -0.13, x, 0, x - 0.04, 0.13));
    inkedLine(
      pen,
      union([polyline(-0.3, 0, 0.2, 0), ...ribs, polyline(-0.4, -0.1, -0.3, 0, -0.4, 0.1)]),
      STONE.pale,
      0.045,
    );
    inked(pen, polygon(0.18, -0.15, 0.44, 0, 0.18, 0.15), STONE.pale);
    fill(pen, disc(0.26, -0.02, 0.028), INK);
  },
  toadstool(pen) {
    inked(pen, box(-0.08, -0.05, 0.16, 0.35, 0.06), STONE.pale);
    inked(pen, new Path2D('M-.3 0C-.3-.4.3-.4.3 0Z'), RED.main);
    fill(pen, union([disc(-0.14, -0.1, 0.05), disc(0.03, -0.2, 0.045), disc(0.16, -0.08, 0.04)]), WHITE);
  },
  chest(pen) {
    inked(pen, box(-0.32, -0.24, 0.64, 0.48, 0.09), SOIL.main);
    fill(pen, union([box(-0.23, -0.24, 0.08, 0.48), box(0.15, -0.24, 0.08, 0.48)]), GOLD.main);
    stroke(pen, polyline(-0.32, -0.04, 0.32, -0.04), INK, 0.03);
    inked(pen, disc(0, -0.02, 0.06), GOLD.light, 0.02);
  },
  cog(pen) {
    const teeth = Array.from({ length: 8 }, (_, i) =>
      disc(Math.cos((i * TURN) / 8) * 0.25, Math.sin((i * TURN) / 8) * 0.25, 0.07),
    );
    inked(pen, union([disc(0, 0, 0.25), ...teeth]), GOLD.dark);
    inked(pen, disc(0, 0, 0.08), SOIL.dark);
  },
  star: (pen) => inked(pen, star(5, 0.3, 0.15), GOLD.light),
  amethyst: crystals(VIOLET),
  ice: crystals(WATER),
  ember: crystals(FLAME),
  gold: crystals(GOLD),
};
