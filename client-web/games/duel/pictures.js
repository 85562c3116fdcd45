// Duel's still pictures: the start page's poster and mascot, and the seats' portraits.
import { Effects } from '../../art/effects.js';
import { clamp } from '../../art/motion.js';
import { placed } from '../../art/shapes.js';
import { Stage } from '../../art/stage.js';
import { impact } from '../srpg/art/blows.js';
import { drawFigure } from '../srpg/art/figures.js';
import { onMap, sameCell } from '../srpg/model.js';
import { drawStill, portrait } from '../srpg/pictures.js';
import { drawFlags } from './art/flags.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Piece } from '../srpg/art/units.js' */
/** @import { Cell, Side } from '../srpg/model.js' */
/** @typedef {{ arena: number, name: string, map: string[], flags: Cell[] }} Arena */

/** In CSS pixels: the poster shows as many cells as it can at about this size, and at least these many. */
const CELL_PX = 36;
const FEWEST = { rows: 3, cols: 5 };

/**
 * A fight for the middle flag, by classes that can stand on any ground near it.
 * @type {(middle: Cell, leaders: Cell[]) => Piece[]}
 */
const skirmish = ([row, col], [blue, red]) => [
  { class: 'knight', side: 'blue', at: blue, leader: true },
  { class: 'archer', side: 'blue', at: [row + 1, col - 2] },
  { class: 'flier', side: 'blue', at: [row, col] },
  { class: 'soldier', side: 'red', at: [row, col + 1] },
  { class: 'archer', side: 'red', at: [row - 1, col + 2] },
  { class: 'knight', side: 'red', at: red, leader: true },
];

/**
 * As much of an arena's middle as fits. The leaders hold the outer flags, if those are in it.
 * @type {(arena: Arena, size: { width: number, height: number }) => { map: string[], flags: Cell[], middle: Cell, units: Piece[] }}
 */
function cutOut(arena, { width, height }) {
  const cell = Math.min(CELL_PX, height / (FEWEST.rows + 1));
  /** @type {(pixels: number, fewest: number, most: number) => number} */
  const halfSpan = (pixels, fewest, most) => Math.floor((clamp(pixels / cell - 0.5, fewest, most) - 1) / 2);
  const [rows, cols] = [arena.map.length, arena.map[0].length];
  const [row, col] = [halfSpan(height, FEWEST.rows, rows), halfSpan(width, FEWEST.cols, cols)];
  const [top, left] = [(rows - 1) / 2 - row, (cols - 1) / 2 - col];
  const map = arena.map.slice(top, rows - top).map((line) => line.slice(left, cols - left));
  /** @type {Cell} */
  const middle = [row, col];
  const flags = arena.flags
    .map((flag) => /** @type {Cell} */ ([flag[0] - top, flag[1] - left]))
    .filter((flag) => onMap(map, flag));
  const outer = flags.filter((flag) => !sameCell(flag, middle));
  /** @type {Cell[]} */
  const aside =
    row > 1
      ? [
          [row + 2, col],
          [row - 2, col],
        ]
      : [
          [row, col - 1],
          [row, col + 2],
        ];
  return { map, flags, middle, units: skirmish(middle, outer.length ? outer : aside) };
}

/** @param {() => Arena} arena */
export const poster = (arena) =>
  new Stage((pen, { width, height }) => {
    const { map, flags, middle, units } = cutOut(arena(), { width, height });
    const effects = new Effects();
    effects.add(impact, { x: middle[1] + 1.05, y: middle[0] + 0.55, scale: 0.5 }, -90);
    drawStill(pen, { width, height }, units, {
      map,
      effects,
      ground: () => drawFlags(pen, map, flags, units),
    });
  });

/** @param {Pen} pen */
export function drawMascot(pen) {
  placed(pen, { x: 0.7, y: 0.78, scale: 0.72 }, () => {
    pen.scale(-1, 1);
    drawFigure(pen, { class: 'knight', side: 'red' });
  });
  placed(pen, { x: 0.3, y: 0.94, scale: 0.72 }, () => drawFigure(pen, { class: 'knight', side: 'blue' }));
}

/** @param {string} seat */
export const seatPicture = (seat) =>
  portrait(() => ({ class: 'knight', side: /** @type {Side} */ (seat) })).canvas;
