// Where a board lies on a canvas. Drawing uses "world" units: one unit from a cell to the next.
import { SLAB_DEPTH } from '../../../art/diorama.js';
import { clamp } from '../../../art/motion.js';
import { allCells, goalOf, isPlace } from '../model.js';

/** @import { Point } from '../../../art/motion.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Side } from '../model.js' */

export const PLAZA_RADIUS = 0.46;
/** Room around the slab for its outline and shadow. */
const PADDING = 0.07;
/** Spare space becomes countryside, up to this much on each side. */
const WIDEST_VERGE = { x: 1, y: 0.5 };

/** @param {Cell} cell */
const parityOf = ([row, col]) => (row + col) % 2;

/** @type {(hole: Cell, cells: Cell[]) => boolean} */
const liesBetween = ([row, col], cells) =>
  [-1, 1].some((slope) => {
    const rows = cells.filter(([r, c]) => c - col === slope * (r - row)).map(([r]) => r);
    return rows.some((r) => r < row) && rows.some((r) => r > row);
  });

/** @type {(places: string[], cells: Cell[]) => Cell} */
function wayOfBlue(places, cells) {
  /** @type {(side: Side, axis: number) => number} */
  const total = (side, axis) =>
    cells.reduce((sum, cell) => sum + (goalOf(places, cell) === side ? cell[axis] : 0), 0);
  const [down, across] = [0, 1].map((axis) => total('blue', axis) - total('red', axis));
  return Math.abs(across) > Math.abs(down) ? [0, Math.sign(across)] : [Math.sign(down) || 1, 0];
}

export class Layout {
  /**
   * @param {string[]} places
   * @param {{ width: number, height: number }} size of the canvas
   * @param {boolean} wide the screen is, and suits a board that lies on its side
   */
  constructor(places, { width, height }, wide) {
    const [rows, cols] = [places.length, places[0].length];
    this.places = places;
    /** Whether rows run from left to right. A broad board is turned only if the canvas is tall. */
    this.sideways = cols > rows ? height > width : wide;
    /** @type {Cell} */
    this.middle = [(rows - 1) / 2, (cols - 1) / 2];
    this.cells = allCells(places).filter((cell) => isPlace(places, cell));
    /** On which of a chessboard's two colours the first place lies. */
    this.parity = parityOf(this.cells[0]);
    /** Whether places lie on both, and so also side by side. */
    this.crowded = this.cells.some((cell) => parityOf(cell) !== this.parity);
    const others = allCells(places).filter((cell) => !isPlace(places, cell));
    /** Where a place is missing from its diagonals. */
    this.holes = others.filter((cell) => this.crowded || parityOf(cell) === this.parity);
    /** The holes that part two places. The others only shape the board's edge. */
    this.rocks = this.holes.filter((hole) => liesBetween(hole, this.cells));
    /** The cells between the diagonals. */
    this.fields = others.filter((cell) => !this.holes.includes(cell));
    /** A number that gives each board with holes a countryside of its own. */
    this.variety = this.holes.reduce((sum, [row, col], i) => sum + (i + 1) * (row * cols + col), 0);
    /** One step from Blue's start towards its goal, along the rows or the columns. */
    this.onwards = wayOfBlue(places, this.cells);
    /** The size of plazas and tanks. */
    this.scale = this.crowded ? 0.72 : 1;

    const last = this.point([rows - 1, cols - 1]);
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
