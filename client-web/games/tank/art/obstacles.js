// What stands where a place is missing. Rocks part two places: they are the tallest and darkest thing on a board,
// so that they read as stopping both tanks and shells. Woods and lakes shape its edge.
import { GRASS, SHADOW, SLATE, SOIL } from '../../../art/palette.js';
import { bush, pine, pond, tree } from '../../../art/scenery.js';
import { fill, inked, oval, placed, polygon, union } from '../../../art/shapes.js';

/** @import { Prop } from '../../../art/scenery.js' */

export const OBSTACLE_RADIUS = 0.58;

/** Each is its outline, its lit face, its shaded face and its moss, standing on the origin. */
// prettier-ignore
const SHAPES = {
  peak: [
    [-0.36, 0, -0.3, -0.3, -0.17, -0.42, -0.08, -0.68, 0.1, -0.72, 0.24, -0.46, 0.36, -0.02, 0.06, 0.09],
    [-0.36, 0, -0.3, -0.3, -0.17, -0.42, -0.08, -0.68, 0.02, -0.58, -0.06, -0.33, -0.2, -0.2],
    [0.1, -0.72, 0.24, -0.46, 0.36, -0.02, 0.06, 0.09, 0.12, -0.28, 0.02, -0.58],
    [-0.08, -0.68, 0.1, -0.72, 0.02, -0.58],
  ],
  mesa: [
    [-0.42, 0, -0.36, -0.42, -0.14, -0.58, 0.22, -0.56, 0.37, -0.38, 0.42, -0.02, 0.08, 0.1],
    [-0.42, 0, -0.36, -0.42, -0.14, -0.33, -0.2, 0.04],
    [0.37, -0.38, 0.42, -0.02, 0.08, 0.1, 0.14, -0.3],
    [-0.36, -0.42, -0.14, -0.58, 0.22, -0.56, 0.37, -0.38, 0.14, -0.3, -0.14, -0.33],
  ],
  boulder: [
    [-0.2, 0, -0.17, -0.19, -0.03, -0.29, 0.14, -0.22, 0.21, -0.02, 0.04, 0.05],
    [-0.2, 0, -0.17, -0.19, -0.06, -0.12],
    [0.14, -0.22, 0.21, -0.02, 0.04, 0.05, 0.04, -0.12],
    [-0.17, -0.19, -0.03, -0.29, 0.14, -0.22, 0.04, -0.12, -0.06, -0.12],
  ],
};

/** @type {(faces: number[][], top?: string) => Prop} */
const stone =
  ([outline, lit, shaded, cap], top = SLATE.pale) =>
  (pen) => {
    inked(pen, polygon(...outline), SLATE.main);
    fill(pen, polygon(...lit), SLATE.light);
    fill(pen, polygon(...shaded), SLATE.dark);
    fill(pen, polygon(...cap), top);
  };

const [peak, mesa, boulder] = [stone(SHAPES.peak), stone(SHAPES.mesa, GRASS.dark), stone(SHAPES.boulder)];

/**
 * Props on a patch of ground, from back to front, each [prop, x, y, scale].
 * @type {(ground: string, ...props: [Prop, number, number, number][]) => Prop}
 */
const patch =
  (ground, ...props) =>
  (pen) => {
    fill(pen, union([oval(-0.06, 0.1, 0.54, 0.42), oval(0.1, 0.18, 0.5, 0.36)]), ground);
    fill(pen, oval(0.08, 0.26, 0.48, 0.22), SHADOW);
    for (const [prop, x, y, scale] of props) placed(pen, { x, y, scale }, () => prop(pen));
  };

export const OUTCROPS = [
  patch(
    SOIL.light,
    [peak, 0.25, 0.14, 0.72],
    [peak, -0.09, 0.24, 1.08],
    [boulder, 0.26, 0.4, 0.9],
    [boulder, -0.34, 0.38, 0.6],
  ),
  patch(
    SOIL.light,
    [mesa, 0, 0.29, 1.2],
    [pine, 0.07, -0.21, 0.85],
    [boulder, -0.3, 0.4, 0.85],
    [boulder, 0.36, 0.4, 0.55],
  ),
  patch(
    SOIL.light,
    [peak, -0.22, 0.14, 0.8],
    [peak, 0.13, 0.27, 1.05],
    [boulder, -0.24, 0.4, 1.05],
    [bush, 0.34, 0.44, 0.9],
  ),
];

/** @type {(kind: Prop, other: Prop) => Prop} */
// prettier-ignore
const wood = (kind, other) => patch(GRASS.dark,
  [kind, -0.14, -0.06, 1.15], [other, 0.2, -0.03, 1.05], [kind, -0.36, 0.17, 1.05], [kind, 0.38, 0.22, 1.1],
  [kind, 0.02, 0.22, 1.35], [other, -0.2, 0.44, 1.1], [kind, 0.22, 0.46, 1.15]);

/** @type {Prop} */
const lake = (pen) => placed(pen, { x: 0, y: 0, scale: 1.4 }, () => pond(pen));

export const WILDS = [wood(pine, pine), lake, wood(tree, pine)];
