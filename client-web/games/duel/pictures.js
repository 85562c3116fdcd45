// Duel's still pictures: the start page's poster and mascot, and the seats' portraits.
import { Effects } from '../../art/effects.js';
import { placed } from '../../art/shapes.js';
import { Stage } from '../../art/stage.js';
import { impact } from '../srpg/art/blows.js';
import { drawFigure } from '../srpg/art/figures.js';
import { drawScene } from '../srpg/art/scene.js';
import { drawTerrain } from '../srpg/art/terrain.js';
import { restingPose } from '../srpg/art/units.js';
import { portrait } from '../srpg/pictures.js';
import { drawFlags } from './art/flags.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Piece } from '../srpg/art/units.js' */
/** @import { Cell, Side } from '../srpg/model.js' */
/** @typedef {{ arena: number, name: string, map: string[], flags: Cell[] }} Arena */

/** Of the arena's columns, those at either edge are left out. */
const TRIM = 1;

/**
 * A fight for the three flags, which lie in one row.
 * @type {(flags: Cell[]) => Piece[]}
 */
const skirmish = ([[row, left], [, middle], [, right]]) => [
  { class: 'rider', side: 'blue', at: [row, left] },
  { class: 'archer', side: 'blue', at: [row + 1, middle - 1] },
  { class: 'knight', side: 'blue', at: [row + 1, middle], leader: true },
  { class: 'knight', side: 'red', at: [row - 1, middle], leader: true },
  { class: 'flier', side: 'red', at: [row, middle + 1] },
  { class: 'soldier', side: 'red', at: [row, right] },
];

/**
 * The middle of an arena.
 * @param {() => Arena} arena
 */
export const poster = (arena) =>
  new Stage((pen, { width, height }) => {
    const whole = arena();
    const spare = height > width * 0.55 ? 2 : 1;
    const top = whole.flags[0][0] - spare;
    const map = whole.map.slice(top, top + spare * 2 + 1).map((row) => row.slice(TRIM, -TRIM));
    /** @type {Cell[]} */
    const flags = whole.flags.map(([row, col]) => [row - top, col - TRIM]);
    const units = skirmish(flags);
    const area = { left: 0, top: 0, width: map[0].length, height: map.length };
    const scale = Math.min(width / (area.width + 0.7), height / (area.height + 0.95));
    const corner = { x: (width - area.width * scale) / 2, y: (height - area.height * scale) / 2 };
    const effects = new Effects();
    effects.add(impact, { x: flags[1][1] + 1.05, y: flags[1][0] + 1.05, scale: 0.5 }, -90);
    placed(pen, { ...corner, scale }, () => {
      drawTerrain(pen, map, area);
      const poses = new Map(units.map((piece, id) => [id, restingPose(piece)]));
      const ground = () => drawFlags(pen, flags, units);
      drawScene(pen, { map, poses, marks: {}, effects, ground }, 0);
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
