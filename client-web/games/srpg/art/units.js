// A unit on the map: its base, its figure, its hit points and its marks.
import { BLUE, GOLD, INK, RED, SLATE, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, oval, placed, polygon, polyline, stroke } from '../../../art/shapes.js';
import { centreOf } from '../model.js';
import { drawFigure } from './figures.js';
import { letter } from './lettering.js';

/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Side } from '../model.js' */

/**
 * @typedef {{ class: string, side: Side, at: Cell, hp?: number, max_hp?: number, leader?: boolean, acted?: boolean }} Piece
 * @typedef {Piece & { x: number, y: number, facing: number, lift: number, tilt: number, alpha: number }} Pose
 */

/** How far below the cell's centre the feet are. */
const FEET = 0.27;
const SPIKED_BASE = polygon(-0.45, 0, -0.24, -0.15, 0.24, -0.15, 0.45, 0, 0.24, 0.15, -0.24, 0.15);
const CROWN = polygon(
  -0.12,
  0.08,
  -0.15,
  -0.09,
  -0.06,
  -0.02,
  0,
  -0.13,
  0.06,
  -0.02,
  0.15,
  -0.09,
  0.12,
  0.08,
);

/** @type {(piece: Piece, facing?: number) => Pose} */
export const restingPose = (piece, facing = piece.side === 'red' ? -1 : 1) => ({
  ...piece,
  ...centreOf(piece.at),
  ...{ facing, lift: 0, tilt: 0, alpha: 1 },
});

/** @param {Piece} piece */
const coloursOf = ({ side, acted }) => (acted ? SLATE : side === 'red' ? RED : BLUE);

/** @type {(pen: Pen, pose: Pose) => void} */
export function drawUnit(pen, pose) {
  placed(pen, { x: pose.x, y: pose.y + FEET, alpha: pose.alpha }, () => {
    const base = pose.side === 'red' ? SPIKED_BASE : oval(0, 0, 0.39, 0.15);
    if (pose.leader) stroke(pen, base, INK, 0.24);
    stroke(pen, base, pose.leader ? GOLD.main : WHITE, pose.leader ? 0.19 : 0.11);
    inked(pen, base, coloursOf(pose).light);
    fill(pen, oval(0, 0, 0.24, 0.08), coloursOf(pose).main);
    placed(pen, { x: 0, y: -pose.lift, angle: pose.tilt, scale: 1.08 }, () => {
      pen.scale(pose.facing, 1);
      drawFigure(pen, pose);
    });
  });
}

/** @param {Pen} pen */
function drawCrown(pen) {
  stroke(pen, CROWN, WHITE, 0.09);
  inked(pen, CROWN, GOLD.main, 0.018);
  fill(pen, disc(0, 0.025, 0.028), RED.main);
}

/**
 * Drawn after all figures, so that none hides another's numbers.
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {number} [hpAfter] by the forecast
 */
export function drawBadges(pen, pose, hpAfter) {
  const { hp, max_hp: most } = pose;
  placed(pen, { x: pose.x, y: pose.y, alpha: pose.alpha }, () => {
    if (pose.leader)
      placed(pen, { x: -0.24, y: -0.5 - pose.lift, angle: -0.35, scale: 1.75 }, () => drawCrown(pen));
    if (!hp || !most) return;
    const bar = (/** @type {number} */ points) => box(-0.06, 0.35, (0.46 * points) / most, 0.08, 0.03);
    inked(pen, bar(most), INK, 0.024);
    fill(pen, bar(hp), GOLD.light);
    fill(pen, bar(hpAfter ?? hp), pose.side === 'red' ? '#ff7059' : '#6fe3ff');
    letter(pen, Math.round(hp), { x: -0.26, y: 0.33 }, 0.3, hp * 3 <= most ? GOLD.light : WHITE);
    if (!pose.acted) return;
    inked(pen, disc(0.33, -0.33, 0.11), WHITE, 0.02);
    stroke(pen, polyline(0.275, -0.33, 0.32, -0.285, 0.385, -0.375), INK, 0.035);
  });
}
