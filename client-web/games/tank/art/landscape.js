// Everything on a board that never moves: the slab, roads, plazas, goal pads and countryside.
import { drawSlab } from '../../../art/diorama.js';
import { between, dice, distance, mix, TURN } from '../../../art/motion.js';
import { GOLD, INK, SHADOW, SLATE, SOIL, STONE, WHITE } from '../../../art/palette.js';
import { bush, cherryTree, flowers, pine, rock, SCENES, sheep, tree, tuft } from '../../../art/scenery.js';
import { block, disc, fill, inked, oval, placed, polygon, polyline } from '../../../art/shapes.js';
import { segment, stroke, union } from '../../../art/shapes.js';
import { allCells, goalOf, isPlace } from '../model.js';
import { PLAZA_RADIUS } from './layout.js';
import { drawEmblem, SIDE_COLOURS } from './tank.js';

/** @import { Point } from '../../../art/motion.js' */
/** @import { Prop } from '../../../art/scenery.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Side } from '../model.js' */
/** @import { Layout } from './layout.js' */
/** @typedef {Point & { prop: Prop, scale: number, radius: number }} Planting */

const ROAD_WIDTH = 0.27;
/** Between pads that almost touch there is no room for a flag, so it stands this far behind them. */
const CROWDED_FLAG_OFFSET = 0.37;

/** Roads that cross never meet. The two networks get different surfaces, so nobody tries to turn there. */
const ASPHALT = { kerb: STONE.light, surface: SLATE.main, marking: STONE.pale };
const GRAVEL = { kerb: SOIL.main, surface: SOIL.light, marking: SOIL.pale };

/** What fills the cells that are not places, in reading order. */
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
  drawRoads(pen, odd, roadScale, GRAVEL);
  drawRoads(pen, even, roadScale, ASPHALT);
  for (const cell of layout.cells) {
    placed(pen, layout.spot(cell), () => drawPlaza(pen, cell, goalOf(layout.places, cell)));
  }
  const plantings = [...plantCountryside(layout, roads), ...plantFlags(layout)];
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
 * A tank hides the pad that it stands on, so flags between the pads repeat whose goal they are.
 * @type {(layout: Layout) => Planting[]}
 */
function plantFlags(layout) {
  const gap = layout.crowded ? 1 : 2;
  const scale = layout.crowded ? 0.7 : 1.25;
  return layout.cells.flatMap(([row, col]) => {
    const side = goalOf(layout.places, [row, col]);
    if (!side || !isPlace(layout.places, [row, col + gap])) return [];
    const outwards = (row === 0 ? -1 : 1) * (layout.crowded ? CROWDED_FLAG_OFFSET : 0.05);
    const { x, y } = layout.point([row + outwards, col + gap / 2]);
    const prop = (/** @type {Pen} */ pen) => drawFlag(pen, side);
    return [{ x: x - 0.12 * scale, y: y + 0.26 * scale, scale, radius: 0.22 * scale, prop }];
  });
}

/** @type {(pen: Pen, side: Side) => void} */
function drawFlag(pen, side) {
  fill(pen, oval(0, 0.01, 0.07, 0.03), SHADOW);
  stroke(pen, polyline(0, 0, 0, -0.48), INK, 0.036);
  inked(
    pen,
    polygon(0.01, -0.47, 0.31, -0.46, 0.26, -0.365, 0.31, -0.27, 0.01, -0.27),
    SIDE_COLOURS[side].main,
    0.018,
  );
  placed(pen, { x: 0.13, y: -0.365 }, () => drawEmblem(pen, side, 0.065, WHITE));
  inked(pen, disc(0, -0.5, 0.022), GOLD.main, 0.014);
}

/**
 * Scenes between the roads, then woods and grass wherever there is room left.
 * @type {(layout: Layout, roads: { from: Point, to: Point }[]) => Planting[]}
 */
function plantCountryside(layout, roads) {
  const plantings = layout.crowded ? plantGaps(layout) : plantScenes(layout);
  const taken = [
    ...plantings,
    ...plantFlags(layout).map((flag) => ({ x: flag.x + 0.1, y: flag.y - flag.radius, radius: flag.radius })),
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
  scatter(TALL_PROPS, 0.29 * size, 0.19 * size, 0.17 * size);
  scatter(LOW_PROPS, 0.36, 0.075, 0.02);
  return plantings;
}

/** @type {(layout: Layout) => Planting[]} */
function plantScenes(layout) {
  return allCells(layout.places)
    .filter((cell) => !isPlace(layout.places, cell) && !goalOf(layout.places, [cell[0], 0]))
    .map((cell, i) => {
      const prop = COUNTRYSIDE[i % COUNTRYSIDE.length];
      return { ...layout.point(cell), prop, scale: 1, radius: 0.38 };
    });
}

/**
 * On a crowded board only something small fits between two neighbouring plazas.
 * @type {(layout: Layout) => Planting[]}
 */
function plantGaps(layout) {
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
        const prop = GAP_PROPS[(row * 3 + col * 2 + (next[0] - row) * 4) % GAP_PROPS.length];
        const tall = prop === pine || prop === tree;
        return { x, y: y + (tall ? 0.13 : 0.06), prop, scale: tall ? 0.55 : 0.72, radius: 0.16 };
      });
  });
}
