// The map as a diorama: a slab of turf with lakes, roads and woods that run on from cell to cell.
import { drawSlab } from '../../../art/diorama.js';
import { clamp, dice } from '../../../art/motion.js';
import { GRASS, SLATE, SOIL, STONE, WATER } from '../../../art/palette.js';
import { box, fill, inked, placed, polyline, stroke, union, within } from '../../../art/shapes.js';
import { outlineOf } from './regions.js';
import { CRAG, drawTile, DUNE, PAVING, VARIANTS, WOODS } from './tiles.js';

/** @import { Area } from '../../../art/diorama.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell } from '../model.js' */

const [ROAD, FOREST, SAND, MOUNTAIN, LAKE] = [0, 2, 3, 4, 5];
const LAKE_BLUE = '#56b4ec';
/** How far the slab reaches beyond the cells. */
export const RIM = 0.12;
/** A tile's picture is this many cells wide, since trees and peaks overhang. */
const SPRITE = 1.5;

/** Past the edge the map repeats itself, so that a river runs off the slab. */
const digitNear = (/** @type {string[]} */ map, /** @type {Cell} */ [row, col]) =>
  Number(map[clamp(row, 0, map.length - 1)][clamp(col, 0, map[0].length - 1)]);

/**
 * The angle at which a road cell crosses water, if it does.
 * @type {(map: string[], cell: Cell) => number | undefined}
 */
function bridgeAngle(map, [row, col]) {
  if (digitNear(map, [row, col]) !== ROAD) return;
  if (digitNear(map, [row - 1, col]) === LAKE && digitNear(map, [row + 1, col]) === LAKE) return 0;
  if (digitNear(map, [row, col - 1]) === LAKE && digitNear(map, [row, col + 1]) === LAKE) return Math.PI / 2;
}

/** @type {(map: string[], area: Area) => Cell[]} */
function cellsAround(map, { left, top, width, height }) {
  /** @type {Cell[]} */
  const cells = [];
  for (let row = Math.max(-1, Math.floor(top) - 1); row <= Math.min(map.length, top + height + 1); row++) {
    const last = Math.min(map[0].length, left + width + 1);
    for (let col = Math.max(-1, Math.floor(left) - 1); col <= last; col++) cells.push([row, col]);
  }
  return cells;
}

/** @type {(pen: Pen, map: string[], cells: Cell[]) => void} */
function drawGround(pen, map, cells) {
  const all = (/** @type {number} */ digit) => cells.filter((cell) => digitNear(map, cell) === digit);
  /** @type {(digit: number, colour: string, edge: string) => void} */
  const patch = (digit, colour, edge) => {
    const outline = outlineOf(all(digit), 0.02, 0.3);
    fill(pen, outline, colour);
    stroke(pen, outline, edge, 0.04);
  };
  patch(SAND, DUNE.main, DUNE.dark);
  patch(FOREST, WOODS.main, WOODS.dark);
  patch(MOUNTAIN, CRAG.ground, '#cd8749');

  const bridges = cells.filter((cell) => bridgeAngle(map, cell) !== undefined);
  const shore = outlineOf([...all(LAKE), ...bridges], 0.06, 0.38);
  stroke(pen, shore, SOIL.pale, 0.17);
  inked(pen, shore, '#3d92d6', 0.018);
  within(pen, shore, () =>
    placed(pen, { x: 0, y: 0.09 }, () => {
      fill(pen, shore, LAKE_BLUE);
      stroke(pen, shore, `${WATER.pale}40`, 0.2);
    }),
  );

  const road = outlineOf(all(ROAD), 0.08, 0.3);
  placed(pen, { x: 0, y: 0.035 }, () => stroke(pen, road, 'rgb(43 37 64 / 0.18)', 0.09));
  fill(pen, road, PAVING.main);
  stroke(pen, road, PAVING.dark, 0.08);
  stroke(pen, road, STONE.pale, 0.04, [0.16, 0.09]);
  for (const [row, col] of bridges) {
    placed(pen, { x: col + 0.5, y: row + 0.5, angle: bridgeAngle(map, [row, col]) }, () => {
      for (const y of [-0.42, 0.42]) {
        inked(pen, box(-0.5, y - 0.045, 1, 0.09), SOIL.light, 0.018);
        for (const x of [-0.5, 0, 0.5])
          inked(pen, box(x - 0.06, y - 0.07, 0.12, 0.14, 0.03), SOIL.main, 0.018);
      }
    });
  }
}

/** @type {(pen: Pen, map: string[]) => void} */
function drawGrid(pen, map) {
  const [rows, cols] = [map.length, map[0].length];
  const lines = [
    ...Array.from({ length: rows - 1 }, (_, i) => polyline(0, i + 1, cols, i + 1)),
    ...Array.from({ length: cols - 1 }, (_, i) => polyline(i + 1, 0, i + 1, rows)),
  ];
  stroke(pen, union(lines), `${SLATE.dark}26`, 0.02);
}

/**
 * Each kind of tile is drawn once and then copied, which keeps a map of 4,096 cells quick.
 * @type {(pen: Pen, map: string[], cells: Cell[]) => void}
 */
function drawTiles(pen, map, cells) {
  const pixels = Math.ceil(pen.getTransform().a * SPRITE);
  /** @type {HTMLCanvasElement[]} */
  const sprites = [];
  /** @type {(digit: number, variant: number) => HTMLCanvasElement} */
  const sprite = (digit, variant) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
    const spritePen = /** @type {Pen} */ (canvas.getContext('2d'));
    placed(spritePen, { x: pixels / 2, y: pixels / 2, scale: pixels / SPRITE }, () =>
      drawTile(spritePen, digit, variant),
    );
    return canvas;
  };
  for (const [row, col] of cells) {
    if (!map[row]?.[col]) continue;
    const [digit, variant] = [Number(map[row][col]), Math.floor(dice(row, col)() * VARIANTS)];
    const picture = (sprites[digit * VARIANTS + variant] ??= sprite(digit, variant));
    pen.drawImage(picture, col + (1 - SPRITE) / 2, row + (1 - SPRITE) / 2, SPRITE, SPRITE);
  }
}

/**
 * Draws the part of the map that lies in `area`.
 * @type {(pen: Pen, map: string[], area: Area) => void}
 */
export function drawTerrain(pen, map, area) {
  const lawn = { left: -RIM, top: -RIM, width: map[0].length + RIM * 2, height: map.length + RIM * 2 };
  const top = box(lawn.left, lawn.top, lawn.width, lawn.height, 0.42);
  const cells = cellsAround(map, area);
  drawSlab(pen, lawn);
  within(pen, top, () => {
    fill(pen, top, `${GRASS.pale}66`);
    drawGround(pen, map, cells);
    drawGrid(pen, map);
  });
  drawTiles(pen, map, cells);
}

/**
 * One cell of a terrain, filling the square from 0 to 1.
 * @type {(pen: Pen, digit: number) => void}
 */
export function drawSample(pen, digit) {
  const grounds = [PAVING.main, GRASS.light, WOODS.main, DUNE.main, CRAG.ground, LAKE_BLUE];
  inked(pen, box(0.04, 0.04, 0.92, 0.92, 0.2), grounds[digit], 0.035);
  placed(pen, { x: 0.5, y: 0.53, scale: 0.82 }, () => drawTile(pen, digit, 2));
}
