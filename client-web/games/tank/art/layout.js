// Where a board lies on a canvas. Drawing uses "world" units: one unit from a cell to the next.
import { SLAB_DEPTH } from '../../../art/diorama.js';
import { clamp } from '../../../art/motion.js';
import { allCells, isPlace } from '../model.js';

/** @import { Point } from '../../../art/motion.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell } from '../model.js' */

export const PLAZA_RADIUS = 0.46;
/** Room around the slab for its outline and shadow. */
const PADDING = 0.07;
/** Spare space becomes countryside, up to this much on each side. */
const WIDEST_VERGE = { x: 1, y: 0.5 };

export class Layout {
  /**
   * @param {string[]} places
   * @param {{ width: number, height: number }} size of the canvas
   * @param {boolean} sideways rows run from left to right, which suits a wide screen
   */
  constructor(places, { width, height }, sideways) {
    this.places = places;
    this.sideways = sideways;
    this.cells = allCells(places).filter((cell) => isPlace(places, cell));
    /** Whether places also lie side by side, and not only on diagonals. */
    this.crowded = this.cells.some(([row, col]) => isPlace(places, [row, col + 1]));
    /** The size of plazas and tanks. */
    this.scale = this.crowded ? 0.72 : 1;

    const last = this.point([places.length - 1, places[0].length - 1]);
    const margin = PLAZA_RADIUS * this.scale + 0.24;
    const frame = { x: 2 * (margin + PADDING), y: 2 * (margin + PADDING) + SLAB_DEPTH + 0.04 };
    /** CSS pixels in a world unit. */
    this.unit = Math.max(1, Math.min(width / (last.x + frame.x), height / (last.y + frame.y)));
    const marginX = margin + clamp((width / this.unit - last.x - frame.x) / 2, 0, WIDEST_VERGE.x);
    const marginY = margin + clamp((height / this.unit - last.y - frame.y) / 2, 0, WIDEST_VERGE.y);
    this.lawn = { left: -marginX, top: -marginY, width: last.x + 2 * marginX, height: last.y + 2 * marginY };
    this.origin = {
      x: (width - last.x * this.unit) / 2,
      y: (height - (last.y + SLAB_DEPTH + 0.06) * this.unit) / 2,
    };
  }

  /** @type {(cell: Cell) => Point} */
  point([row, col]) {
    return this.sideways ? { x: row, y: col } : { x: col, y: row };
  }

  /**
   * Where to draw something of a piece's size on that cell.
   * @type {(cell: Cell) => Point & { scale: number }}
   */
  spot(cell) {
    return { ...this.point(cell), scale: this.scale };
  }

  /** @type {(point: Point) => Point} */
  toPixels({ x, y }) {
    return { x: this.origin.x + x * this.unit, y: this.origin.y + y * this.unit };
  }

  /** @type {(pixels: Point) => Point} */
  fromPixels({ x, y }) {
    return { x: (x - this.origin.x) / this.unit, y: (y - this.origin.y) / this.unit };
  }

  /**
   * Makes `pen` draw in world units.
   * @param {Pen} pen
   */
  enter(pen) {
    pen.translate(this.origin.x, this.origin.y);
    pen.scale(this.unit, this.unit);
  }
}
