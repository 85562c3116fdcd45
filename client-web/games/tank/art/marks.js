// What is drawn on a board to guide the player: whose turn, the selection, its reach, hints, lines of fire.
import { ahead, bearing, distance, pop } from '../../../art/motion.js';
import { GOLD, SHADOW, VIOLET, WHITE } from '../../../art/palette.js';
import { disc, fill, inked, inkedLine, placed, polygon, polyline } from '../../../art/shapes.js';
import { segment, star, stroke, union } from '../../../art/shapes.js';
import { sameCell } from '../model.js';
import { PLAZA_RADIUS } from './layout.js';
import { drawTank, SIDE_COLOURS } from './tank.js';

/** @import { Point } from '../../../art/motion.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Move, Side } from '../model.js' */
/** @import { Layout } from './layout.js' */

/**
 * @typedef {object} Marks
 * @property {Cell[]} [ready] tanks that the viewer may pick
 * @property {Cell | null} [selected]
 * @property {Cell[]} [reach]
 * @property {Cell | null} [hovered]
 * @property {{ side: Side, to: Point } | null} [drag]
 * @property {{ side: Side, at: Cell } | null} [pointed] another person's selection
 * @property {Move | null} [hint]
 * @property {{ side: Side, lines: [Cell, Cell][] } | null} [fire]
 */

const RIM = disc(0, 0, PLAZA_RADIUS + 0.01);
const ONWARDS = polygon(-0.14, -0.05, 0, -0.05, 0, -0.13, 0.16, 0, 0, 0.13, 0, 0.05, -0.14, 0.05);
const POINTER = polygon(-0.11, -0.13, 0.11, -0.13, 0, 0.02);

/**
 * The marks that lie under the tanks.
 * @param {Pen} pen
 * @param {Layout} layout
 * @param {Marks} marks
 * @param {number} shown from 0 to 1, as the marks of a new selection pop up
 */
export function drawGroundMarks(pen, layout, marks, shown) {
  const { selected, reach = [], hovered, pointed } = marks;
  if (marks.fire) drawLinesOfFire(pen, layout, marks.fire);
  if (marks.hint) drawHint(pen, layout, marks.hint, sameCell(selected, marks.hint.from));
  if (pointed) {
    const colours = SIDE_COLOURS[pointed.side];
    placed(pen, layout.spot(pointed.at), () => drawHalo(pen, colours.light));
  }
  if (selected) {
    const routes = union(reach.map((cell) => segment(layout.point(selected), layout.point(cell))));
    stroke(pen, routes, GOLD.light, 0.12 * layout.scale);
    placed(pen, layout.spot(selected), () => drawHalo(pen, GOLD.main));
    for (const cell of reach) {
      placed(pen, layout.spot(cell), () => {
        if (sameCell(cell, hovered)) drawHalo(pen, GOLD.main);
        const angle = bearing(layout.point(selected), layout.point(cell));
        placed(pen, { x: 0, y: 0, angle, scale: pop(shown) }, () => {
          inked(pen, disc(0, 0, 0.27), GOLD.main);
          stroke(pen, disc(0, 0, 0.245), GOLD.light, 0.04);
          inked(pen, ONWARDS, WHITE, 0.02);
        });
      });
    }
  }
  if (!selected && hovered && marks.ready?.some((cell) => sameCell(cell, hovered))) {
    placed(pen, layout.spot(hovered), () => drawHalo(pen, GOLD.pale));
  }
}

/**
 * The marks that float over the tanks.
 * @type {(pen: Pen, layout: Layout, marks: Marks) => void}
 */
export function drawAirMarks(pen, layout, { ready = [], selected, pointed, drag }) {
  /** @type {(cell: Cell, colour: string) => void} */
  const drawPointer = (cell, colour) =>
    placed(pen, layout.spot(cell), () => {
      // Clear of a gun that points up the screen, except on the top row, where there is no room.
      pen.translate(0, layout.point(layout.onwards).y === 0 || layout.point(cell).y === 0 ? -0.5 : -0.66);
      inked(pen, POINTER, colour);
    });
  if (!selected) for (const cell of ready) drawPointer(cell, GOLD.main);
  if (pointed) drawPointer(pointed.at, WHITE);
  if (drag && selected) {
    const angle = bearing(layout.point(selected), drag.to);
    const pose = { side: drag.side, x: 0, y: 0, hull: angle, turret: angle, lift: 0.12 };
    placed(pen, { ...drag.to, alpha: 0.85 }, () => drawTank(pen, pose, layout.scale));
  }
}

/**
 * The medal of a tank that has reached its goal.
 * @param {Pen} pen
 */
export function drawArrivalStar(pen) {
  pen.translate(0.34, 0.33);
  inked(pen, star(5, 0.14, 0.07), GOLD.main, 0.022);
}

/** @type {(pen: Pen, colour: string) => void} */
function drawHalo(pen, colour) {
  placed(pen, { x: 0, y: 0, alpha: 0.35 }, () => fill(pen, RIM, colour));
  inkedLine(pen, RIM, colour, 0.075);
}

/** @type {(pen: Pen, layout: Layout, fire: NonNullable<Marks['fire']>) => void} */
function drawLinesOfFire(pen, layout, { side, lines }) {
  const colours = SIDE_COLOURS[side];
  for (const [start, end] of lines) {
    const [from, to] = [layout.point(start), layout.point(end)];
    placed(pen, { x: 0, y: 0, alpha: 0.38 }, () =>
      stroke(pen, segment(from, to), colours.main, 0.27 * layout.scale),
    );
    const angle = bearing(from, to);
    const spacing = Math.SQRT2 / 6;
    for (let along = spacing; along < distance(from, to) + 0.01; along += spacing) {
      placed(pen, { ...ahead(from, angle, along), angle, scale: layout.scale }, () => {
        const chevron = polyline(-0.035, -0.07, 0.035, 0, -0.035, 0.07);
        stroke(pen, chevron, WHITE, 0.075);
        stroke(pen, chevron, colours.main, 0.042);
      });
    }
  }
}

/** @type {(pen: Pen, layout: Layout, move: Move, takenUp: boolean) => void} */
function drawHint(pen, layout, move, takenUp) {
  placed(pen, layout.spot(move.to), () => drawHalo(pen, VIOLET.main));
  // Once its tank is selected, the arrow would only hide the marks of the reach.
  if (takenUp) return;
  const [from, to] = [layout.point(move.from), layout.point(move.to)];
  const tip = distance(from, to) / layout.scale + 0.08;
  const neck = tip - 0.4;
  const arrow = polygon(0.2, -0.08, neck, -0.1, neck, -0.26, tip, 0, neck, 0.26, neck, 0.1, 0.2, 0.08);
  const spot = { ...layout.spot(move.from), angle: bearing(from, to) };
  placed(pen, { ...spot, y: spot.y + 0.05 }, () => fill(pen, arrow, SHADOW));
  placed(pen, spot, () => {
    inked(pen, arrow, VIOLET.main);
    stroke(pen, polyline(0.3, 0, neck + 0.1, 0), VIOLET.light, 0.04);
  });
}
