// Everything on a board that never moves: the slab, roads, plazas, goal pads, rocks and countryside.
import { drawSlab } from '../../../art/diorama.js';
import { between, dice, distance, mix, TURN } from '../../../art/motion.js';
import { INK, SHADOW, SLATE, SOIL, STONE, WHITE } from '../../../art/palette.js';
import { bush, cherryTree, flowers, pine, rock, SCENES, sheep, tree, tuft } from '../../../art/scenery.js';
import { block, disc, fill, placed, segment, stroke, union } from '../../../art/shapes.js';
import { goalOf, isPlace } from '../model.js';
import { plantFlags } from './flags.js';
import { PLAZA_RADIUS } from './layout.js';
import { OBSTACLE_RADIUS, OUTCROPS, WILDS } from './obstacles.js';
import { drawEmblem, SIDE_COLOURS } from './tank.js';

/** @import { Point } from '../../../art/motion.js' */
/** @import { Prop } from '../../../art/scenery.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Side } from '../model.js' */
/** @import { Layout } from './layout.js' */
/** @typedef {Point & { prop: Prop, scale: number, radius: number }} Planting */

const ROAD_WIDTH = 0.27;

/** Roads that cross never meet. The two networks get different surfaces, so nobody tries to turn there. */
const ASPHALT = { kerb: STONE.light, surface: SLATE.main, marking: STONE.pale };
const GRAVEL = { kerb: SOIL.main, surface: SOIL.light, marking: SOIL.pale };

/** What fills the cells between the roads, in reading order. */
const { crag, farm, forest, grove, home, mill, orchard, pasture, pond } = SCENES;
// prettier-ignore
const COUNTRYSIDE = [
  forest, farm, orchard,
  home, crag,
  grove, pond, forest,
  pasture, mill,
  pond, orchard, grove,
];
const TALL_PROPS = [tree, pine, tree, pine, pine, tree, pine, cherryTree, rock, bush, bush];
const LOW_PROPS = [tuft, tuft, tuft, tuft, tuft, flowers];
const GAP_PROPS = [bush, pine, flowers, rock, tree, flowers, sheep];

/** @type {(pen: Pen, layout: Layout) => void} */
export function drawLandscape(pen, layout) {
  drawSlab(pen, layout.lawn);
  const roads = findRoads(layout);
  const [even, odd] = [0, 1].map((parity) => roads.filter((road) => road.parity === parity));
  const roadScale = layout.crowded ? 0.6 : 1;
  drawRoads(pen, odd, roadScale, layout.crowded ? GRAVEL : ASPHALT);
  drawRoads(pen, even, roadScale, ASPHALT);
  for (const cell of layout.cells) {
    placed(pen, layout.spot(cell), () => drawPlaza(pen, cell, goalOf(layout.places, cell)));
  }
  const plantings = plantCountryside(layout, roads);
  for (const planting of plantings.sort((a, b) => a.y - b.y)) placed(pen, planting, () => planting.prop(pen));
}

/** @param {Layout} layout */
function findRoads(layout) {
  return layout.cells.flatMap(([row, col]) =>
    [col - 1, col + 1]
      .filter((next) => isPlace(layout.places, [row + 1, next]))
      .map((next) => ({
        from: layout.point([row, col]),
        to: layout.point([row + 1, next]),
        parity: (row + col) % 2,
      })),
  );
}

/** @type {(pen: Pen, roads: { from: Point, to: Point }[], scale: number, paving: typeof ASPHALT) => void} */
function drawRoads(pen, roads, scale, { kerb, surface, marking }) {
  const path = union(roads.map(({ from, to }) => segment(from, to)));
  const width = ROAD_WIDTH * scale;
  placed(pen, { x: 0, y: 0.035 }, () => stroke(pen, path, SHADOW, width + 0.11 * scale));
  stroke(pen, path, INK, width + 0.11 * scale);
  stroke(pen, path, kerb, width + 0.07 * scale);
  stroke(pen, path, surface, width);
  const dashes = roads.flatMap(({ from, to }) =>
    [0.26, 0.38, 0.5, 0.62, 0.74].map((at) =>
      segment(between(from, to, at - 0.025), between(from, to, at + 0.025)),
    ),
  );
  stroke(pen, union(dashes), marking, 0.028 * scale);
}

/** @type {(pen: Pen, cell: Cell, goal: Side | undefined) => void} */
function drawPlaza(pen, cell, goal) {
  const colours = goal ? SIDE_COLOURS[goal] : STONE;
  const solid = { base: -0.045, height: 0.045, wall: colours.dark, top: goal ? colours.light : colours.main };
  fill(pen, disc(0.01, 0.075, PLAZA_RADIUS + 0.02), SHADOW);
  block(pen, disc(0, 0, PLAZA_RADIUS - 0.01), solid, () => {
    if (!goal) return drawPaving(pen, dice(...cell));
    fill(pen, disc(0, 0, PLAZA_RADIUS - 0.07), colours.pale);
    stroke(pen, disc(0, 0, PLAZA_RADIUS - 0.135), WHITE, 0.025, [0.06, 0.0676]);
    drawEmblem(pen, goal, 0.2, colours.light);
  });
}

/** @type {(pen: Pen, roll: () => number) => void} */
function drawPaving(pen, roll) {
  pen.lineCap = 'butt';
  pen.lineWidth = 0.125;
  for (const [radius, stones] of [
    [0.375, 13],
    [0.23, 8],
  ]) {
    const first = roll();
    for (let i = first; i < stones; i++) {
      const joint = 0.011 / radius;
      pen.beginPath();
      pen.arc(0, 0, radius, (i * TURN) / stones + joint, ((i + 1) * TURN) / stones - joint);
      pen.strokeStyle = roll() < 0.6 ? STONE.pale : STONE.light;
      pen.stroke();
    }
  }
  fill(pen, disc(0, 0, 0.147), STONE.pale);
}

/**
 * Flags, rocks and the scenes between the roads; then woods and grass wherever there is room left.
 * @type {(layout: Layout, roads: { from: Point, to: Point }[]) => Planting[]}
 */
function plantCountryside(layout, roads) {
  const flags = plantFlags(layout);
  const flagged = flags.map(({ x, y, radius }) => ({ x, y: y - radius, radius }));
  const isClear = (/** @type {Planting} */ one) =>
    flagged.every((flag) => distance(one, flag) > one.radius + 0.1);
  const scenes = (layout.crowded ? plantGaps(layout) : plantScenes(layout)).filter(isClear);
  const plantings = [...scenes, ...plantHoles(layout)];
  const taken = [
    ...plantings,
    ...flagged,
    ...layout.cells.map((cell) => ({ ...layout.point(cell), radius: (PLAZA_RADIUS + 0.05) * layout.scale })),
    ...roads.flatMap(({ from, to }) =>
      [0.3, 0.5, 0.7].map((share) => ({ ...between(from, to, share), radius: 0.22 * layout.scale })),
    ),
  ];
  const { left, top, width, height } = layout.lawn;
  const size = layout.crowded ? 0.8 : 1;
  /** @type {(props: Prop[], spacing: number, radius: number, rise: number) => void} */
  const scatter = (props, spacing, radius, rise) => {
    for (let row = Math.floor(top / spacing); row * spacing < top + height; row++) {
      for (let col = Math.floor(left / spacing); col * spacing < left + width; col++) {
        const roll = dice(row, col, spacing);
        const centre = { x: (col + roll()) * spacing, y: (row + roll()) * spacing, radius };
        const edges = [centre.x - left, left + width - centre.x, centre.y - top, top + height - centre.y];
        const [nearest, next] = edges.sort((a, b) => a - b);
        if (nearest < radius + 0.06 || nearest + next < 2 * radius + 0.35) continue;
        if (taken.some((other) => distance(centre, other) < radius + other.radius)) continue;
        const prop = props[Math.floor(roll() * props.length)];
        plantings.push({ ...centre, y: centre.y + rise, prop, scale: mix(0.9, 1.15, roll()) * size });
        taken.push({ ...centre, radius: radius * 0.7 });
      }
    }
  };
  scatter(harmless(layout, TALL_PROPS), 0.29 * size, 0.19 * size, 0.17 * size);
  scatter(LOW_PROPS, 0.36, 0.075, 0.02);
  return [...plantings, ...flags];
}

/**
 * Where rocks and water are obstacles, none is mere decoration.
 * @type {(layout: Layout, props: Prop[]) => Prop[]}
 */
const harmless = ({ holes }, props) =>
  props.filter((prop) => !holes.length || ![rock, crag, pond].includes(prop));

/** @type {(layout: Layout) => Planting[]} */
const plantHoles = (layout) =>
  layout.holes.map((cell, i) => {
    const props = layout.rocks.includes(cell) ? OUTCROPS : WILDS;
    return {
      ...layout.spot(cell),
      prop: props[(i + layout.variety) % props.length],
      radius: OBSTACLE_RADIUS * layout.scale,
    };
  });

/** @type {(layout: Layout) => Planting[]} */
function plantScenes(layout) {
  const scenes = harmless(layout, COUNTRYSIDE);
  /** @type {(cell: Cell) => boolean} */
  const isBetweenPads = ([row, col]) =>
    [col - 1, col + 1].every((next) => goalOf(layout.places, [row, next]));
  /** @type {(cell: Cell) => boolean} Remote fields are left to the woods, which keeps the eye on the roads. */
  const isByRoad = ([row, col]) =>
    layout.cells.filter(([r, c]) => Math.abs(r - row) + Math.abs(c - col) === 1).length > 1;
  return layout.fields
    .filter((cell) => isByRoad(cell) && !isBetweenPads(cell))
    .map((cell, i) => {
      const prop = scenes[(i + layout.variety) % scenes.length];
      return { ...layout.point(cell), prop, scale: 1, radius: 0.38 };
    });
}

/**
 * On a crowded board only something small fits between two neighbouring plazas.
 * @type {(layout: Layout) => Planting[]}
 */
function plantGaps(layout) {
  const props = harmless(layout, GAP_PROPS);
  return layout.cells.flatMap(([row, col]) => {
    /** @type {Cell[]} */
    const neighbours = [
      [row, col + 1],
      [row + 1, col],
    ];
    return neighbours
      .filter((next) => isPlace(layout.places, next))
      .filter((next) => next[0] !== row || !goalOf(layout.places, next))
      .map((next) => {
        const { x, y } = between(layout.point([row, col]), layout.point(next), 0.5);
        const prop = props[(row * 3 + col * 2 + (next[0] - row) * 4) % props.length];
        const tall = prop === pine || prop === tree;
        return { x, y: y + (tall ? 0.13 : 0.06), prop, scale: tall ? 0.55 : 0.72, radius: 0.16 };
      });
  });
}
