// Toy trees, rocks, ponds and houses. Each stands on the origin; a scene fits a circle of radius 0.45.
import { ahead, TURN } from './motion.js';
import { BLOSSOM, FLAME, GOLD, GRASS, INK, LEAF, PINE, SHADOW } from './palette.js';
import { SLATE, SOIL, STONE, WATER, WHITE } from './palette.js';
import { box, disc, fill, inked, oval, placed, polygon, polyline, stroke, union, within } from './shapes.js';

/** @import { Ramp } from './palette.js' */
/** @import { Pen } from './shapes.js' */
/** @typedef {(pen: Pen) => void} Prop */

/** Scenery has a finer outline than the pieces, so that it stays in the background. */
const FINE = 0.018;

/** @type {(pen: Pen, width: number) => void} */
const groundShadow = (pen, width) => fill(pen, oval(width * 0.2, 0.01, width, width * 0.42), SHADOW);

/**
 * A clump of balls, each [x, y, radius], lit from the top left.
 * @type {(pen: Pen, balls: number[][], colours: Ramp) => void}
 */
function foliage(pen, balls, colours) {
  /** @type {(shift: number, size: number) => Path2D} */
  const clump = (shift, size) =>
    union(balls.map(([x, y, r]) => disc(x - shift * r * 0.6, y - shift * r, r * size)));
  inked(pen, clump(0, 1), colours.dark, FINE);
  within(pen, clump(0, 1), () => {
    fill(pen, clump(0.3, 1), colours.main);
    fill(pen, clump(0.45, 0.42), colours.light);
  });
}

/** @type {(colours: Ramp) => Prop} */
const broadleaf = (colours) => (pen) => {
  groundShadow(pen, 0.17);
  inked(pen, box(-0.03, -0.14, 0.06, 0.15, 0.02), SOIL.main, FINE);
  const crown = [
    [-0.09, -0.19, 0.1],
    [0.09, -0.19, 0.1],
    [0, -0.29, 0.125],
  ];
  foliage(pen, crown, colours);
};

export const tree = broadleaf(LEAF);
export const cherryTree = broadleaf(BLOSSOM);

/** @type {Prop} */
export function pine(pen) {
  groundShadow(pen, 0.15);
  inked(pen, box(-0.025, -0.08, 0.05, 0.09, 0.015), SOIL.dark, FINE);
  for (const [foot, half] of [
    [-0.06, 0.155],
    [-0.17, 0.125],
    [-0.28, 0.09],
  ]) {
    inked(
      pen,
      polygon(-half, foot, 0, foot - half * 1.2 - 0.05, half, foot, 0, foot + 0.02),
      PINE.main,
      FINE,
    );
    fill(pen, polygon(-half, foot, 0, foot - half * 1.2 - 0.05, -0.015, foot + 0.018), PINE.light);
  }
}

/** @type {Prop} */
export function bush(pen) {
  groundShadow(pen, 0.13);
  const leaves = [
    [-0.065, -0.04, 0.058],
    [0.065, -0.04, 0.058],
    [0, -0.07, 0.078],
  ];
  foliage(pen, leaves, LEAF);
  fill(
    pen,
    union([disc(-0.05, -0.04, 0.014), disc(0.02, -0.09, 0.014), disc(0.07, -0.04, 0.014)]),
    GOLD.light,
  );
}

/** @type {Prop} */
export function rock(pen) {
  groundShadow(pen, 0.13);
  inked(
    pen,
    polygon(-0.12, 0, -0.1, -0.1, -0.02, -0.16, 0.08, -0.12, 0.13, -0.01, 0.03, 0.03),
    SLATE.light,
    FINE,
  );
  fill(pen, polygon(-0.1, -0.1, -0.02, -0.16, 0.08, -0.12, 0.02, -0.06, -0.11, -0.04), SLATE.pale);
  fill(pen, polygon(0.08, -0.12, 0.13, -0.01, 0.03, 0.03, 0.02, -0.06), SLATE.main);
}

/** @type {Prop} */
export function flowers(pen) {
  /** @type {[number, number, string][]} */
  const blooms = [
    [-0.07, 0, WHITE],
    [0.06, 0.03, BLOSSOM.light],
    [0.01, -0.07, WHITE],
  ];
  for (const [x, y, colour] of blooms) {
    const petals = [0, 1, 2, 3, 4].map((i) => ahead({ x, y }, (i * TURN) / 5, 0.022));
    fill(pen, union(petals.map((petal) => disc(petal.x, petal.y, 0.016))), colour);
    fill(pen, disc(x, y, 0.014), GOLD.dark);
  }
}

/** @type {Prop} */
export function tuft(pen) {
  const blades = [
    polyline(-0.025, 0, -0.045, -0.04),
    polyline(0, 0, 0, -0.06),
    polyline(0.025, 0, 0.045, -0.04),
  ];
  stroke(pen, union(blades), GRASS.dark, 0.016);
}

/** @type {Prop} */
export function sheep(pen) {
  groundShadow(pen, 0.11);
  stroke(pen, union([polyline(-0.045, -0.04, -0.045, 0.01), polyline(0.04, -0.04, 0.04, 0.01)]), INK, 0.026);
  const wool = [-0.055, 0, 0.05].flatMap((x) => [disc(x, -0.065, 0.042), disc(x * 0.8, -0.11, 0.042)]);
  inked(pen, union(wool), WHITE, FINE * 0.8);
  inked(pen, oval(0.1, -0.1, 0.036, 0.03), SLATE.dark, FINE * 0.6);
  fill(pen, disc(0.108, -0.106, 0.008), WHITE);
}

/** @type {Prop} */
function duck(pen) {
  stroke(pen, oval(0, 0.015, 0.1, 0.04), WATER.pale, 0.012);
  inked(pen, polygon(0.07, -0.09, 0.11, -0.07, 0.07, -0.06), FLAME.main, 0.01);
  const body = [
    oval(0, -0.01, 0.06, 0.036),
    disc(0.04, -0.075, 0.034),
    polygon(-0.085, -0.055, 0, -0.03, -0.05, 0),
  ];
  inked(pen, union(body), GOLD.light, 0.013);
  fill(pen, disc(0.05, -0.082, 0.007), INK);
}

/** @type {Prop} */
export function pond(pen) {
  /** @type {(drop: number, grow: number) => Path2D} */
  const outline = (drop, grow) =>
    union([
      oval(-0.07, drop - 0.06, 0.28 + grow, 0.21 + grow),
      oval(0.09, drop + 0.09, 0.26 + grow, 0.2 + grow),
    ]);
  fill(pen, outline(0, 0.06), SOIL.pale);
  inked(pen, outline(0, 0), WATER.dark, FINE);
  within(pen, outline(0, 0), () => fill(pen, outline(0.05, 0), WATER.main));
  stroke(
    pen,
    union([polyline(0.1, -0.08, 0.18, -0.08), polyline(-0.08, 0.17, 0.02, 0.17)]),
    WATER.pale,
    0.016,
  );
  inked(pen, oval(0.19, 0.14, 0.06, 0.04), LEAF.light, 0.01);
  fill(pen, disc(0.2, 0.125, 0.022), BLOSSOM.light);
  placed(pen, { x: -0.09, y: 0.01 }, () => duck(pen));
  for (const [x, top] of [
    [0.24, -0.27],
    [0.29, -0.21],
  ]) {
    stroke(pen, polyline(x - 0.01, top + 0.16, x, top), LEAF.dark, 0.014);
    stroke(pen, polyline(x, top + 0.04, x, top), SOIL.dark, 0.032);
  }
}

/** @type {Prop} */
function cottage(pen) {
  fill(pen, box(-0.16, -0.08, 0.42, 0.13, 0.05), SHADOW);
  inked(pen, box(-0.19, -0.19, 0.38, 0.19), STONE.pale, FINE);
  fill(pen, box(-0.19, -0.19, 0.38, 0.05), STONE.main);
  inked(pen, box(-0.12, -0.11, 0.075, 0.11, 0.015), SOIL.main, 0.011);
  inked(pen, box(0.04, -0.115, 0.085, 0.06), WATER.light, 0.011);
  inked(pen, polygon(-0.24, -0.18, -0.17, -0.38, 0.17, -0.38, 0.24, -0.18), GOLD.dark, FINE);
  stroke(
    pen,
    union([polyline(-0.19, -0.25, 0.19, -0.25), polyline(-0.17, -0.315, 0.17, -0.315)]),
    GOLD.main,
    0.018,
  );
  inked(pen, box(0.06, -0.44, 0.06, 0.1), SLATE.light, 0.014);
}

/** @type {Prop} */
function windmill(pen) {
  groundShadow(pen, 0.18);
  inked(pen, polygon(-0.14, 0, -0.09, -0.33, 0.09, -0.33, 0.14, 0, 0, 0.025), STONE.pale, FINE);
  fill(pen, polygon(0.04, -0.33, 0.09, -0.33, 0.14, 0, 0.06, 0.014), STONE.main);
  inked(pen, box(-0.035, -0.085, 0.07, 0.1, 0.03), SOIL.dark, 0.01);
  inked(pen, polygon(-0.12, -0.32, 0, -0.47, 0.12, -0.32), SOIL.main, FINE);
  for (let sail = 0; sail < 4; sail++) {
    placed(pen, { x: 0, y: -0.32, angle: 0.55 + (sail * TURN) / 4 }, () => {
      inked(pen, box(0.08, 0, 0.19, 0.065), WHITE, 0.012);
      stroke(pen, polyline(0, 0, 0.28, 0), INK, 0.02);
    });
  }
  inked(pen, disc(0, -0.32, 0.022), GOLD.main, 0.012);
}

/** @type {Prop} */
function pumpkinPatch(pen) {
  placed(pen, { x: 0, y: 0, angle: TURN / 8 }, () => {
    inked(pen, box(-0.29, -0.29, 0.58, 0.58, 0.1), SOIL.main, FINE);
    for (const y of [-0.17, 0, 0.17]) stroke(pen, polyline(-0.2, y, 0.2, y), SOIL.dark, 0.07);
  });
  for (let i = 0; i < 9; i++) {
    const [u, v] = [(i % 3) - 1, Math.floor(i / 3) - 1];
    placed(pen, { x: (u - v) * 0.12, y: (u + v) * 0.12 - 0.015 }, () => {
      inked(pen, oval(0, 0, 0.052, 0.042), i % 2 ? FLAME.main : LEAF.light, 0.012);
      fill(pen, oval(-0.012, -0.012, 0.018, 0.016), i % 2 ? FLAME.light : LEAF.pale);
      if (i % 2) stroke(pen, polyline(0, -0.036, 0.01, -0.062), LEAF.dark, 0.018);
    });
  }
}

/** @type {Prop} */
function fence(pen) {
  const posts = [-0.18, -0.06, 0.06, 0.18].map((x) => box(x - 0.014, -0.12, 0.028, 0.12, 0.01));
  inked(pen, union([box(-0.22, -0.085, 0.44, 0.026), ...posts]), SOIL.pale, 0.013);
}

/**
 * Props set out from back to front, each [prop, x, y, scale].
 * @type {(...props: [Prop, number, number, number?][]) => Prop}
 */
const scene =
  (...props) =>
  (pen) => {
    for (const [prop, x, y, scale] of props) placed(pen, { x, y, scale }, () => prop(pen));
  };

export const SCENES = {
  grove: scene([tree, 0.08, 0.02], [tree, -0.19, 0.2, 0.9], [bush, 0.17, 0.27]),
  orchard: scene([tree, -0.12, 0.04, 0.9], [cherryTree, 0.13, 0.24, 1.1], [flowers, -0.16, 0.24]),
  forest: scene([pine, 0, 0.02], [pine, 0.22, 0.19, 0.85], [pine, -0.16, 0.27, 1.05]),
  crag: scene([pine, 0.13, 0, 0.85], [rock, -0.09, 0.12, 1.55], [rock, 0.17, 0.24, 0.85], [tuft, -0.1, 0.3]),
  home: scene([cottage, 0, 0.15], [bush, 0.21, 0.23, 0.75], [flowers, -0.07, 0.32, 0.9]),
  mill: scene([windmill, 0, 0.24, 1.05], [flowers, -0.27, 0.12, 0.9], [bush, 0.22, 0.24, 0.7]),
  pasture: scene([fence, 0, -0.13], [sheep, -0.17, 0.09, 1.1], [sheep, 0.12, 0.24, 1.1], [tuft, 0.25, 0]),
  farm: pumpkinPatch,
  pond,
};
