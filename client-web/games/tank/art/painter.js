// Draws one frame of a board. It knows nothing of rooms or input, so any page can show a position with it.
import { bearing } from '../../../art/motion.js';
import { placed } from '../../../art/shapes.js';
import { CachedLayer } from '../../../art/stage.js';
import { goalOf } from '../model.js';
import { drawLandscape } from './landscape.js';
import { drawAirMarks, drawArrivalStar, drawGroundMarks } from './marks.js';
import { drawTank } from './tank.js';

/** @import { Effects } from '../../../art/effects.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Size } from '../../../art/stage.js' */
/** @import { Cell, Side } from '../model.js' */
/** @import { Layout } from './layout.js' */
/** @import { Marks } from './marks.js' */
/** @import { Pose } from './tank.js' */

/**
 * @typedef {object} Frame
 * @property {(Pose & { arrived?: boolean })[]} poses
 * @property {Marks} marks
 * @property {number} [marksShown] from 0 to 1
 * @property {Effects} effects
 * @property {number} now
 * @property {number} [shake] in world units
 */

/**
 * How a tank stands when nothing is happening. It depends on the place alone, so that everyone sees the
 * same picture, whenever they came.
 * @type {(layout: Layout, side: Side, cell: Cell) => Pose & { arrived: boolean }}
 */
export function restingPose(layout, side, cell) {
  const [row, col] = cell;
  const goal = goalOf(layout.places, cell);
  const here = layout.point(cell);
  const forwards = (side === 'blue') === (goal === side) ? -1 : 1;
  const [down, across] = layout.onwards.map((step) => step * forwards);
  const inwards = (/** @type {number} */ axis) => Math.sign(layout.middle[axis] - cell[axis]) || forwards;
  const turret = bearing(here, layout.point([row + down, col + across]));
  const hull = goal
    ? turret
    : bearing(here, layout.point([row + (down || inwards(0)), col + (across || inwards(1))]));
  return { side, ...here, hull, turret, arrived: goal === side };
}

export class Painter {
  #landscape = new CachedLayer();

  /** @type {(pen: Pen, size: Size, layout: Layout, frame: Frame) => void} */
  paint(pen, size, layout, { poses, marks, marksShown = 1, effects, now, shake = 0 }) {
    pen.save();
    pen.translate(Math.sin(now / 11) * shake * layout.unit, Math.cos(now / 15) * shake * layout.unit);
    this.#landscape.stamp(pen, size, [layout.places, layout.sideways].join(), (layer) => {
      layout.enter(layer);
      drawLandscape(layer, layout);
    });
    layout.enter(pen);
    effects.draw(pen, now, 'ground');
    drawGroundMarks(pen, layout, marks, marksShown);
    for (const pose of [...poses].sort((a, b) => a.y - b.y || a.x - b.x)) {
      drawTank(pen, pose, layout.scale);
      if (pose.arrived)
        placed(pen, { x: pose.x, y: pose.y, scale: layout.scale }, () => drawArrivalStar(pen));
    }
    drawAirMarks(pen, layout, marks);
    effects.draw(pen, now, 'air');
    pen.restore();
  }
}
