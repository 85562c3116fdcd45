// A tank hides the pad that it stands on, so a flag beside each pad repeats whose goal it is.
import { GOLD, INK, SHADOW, WHITE } from '../../../art/palette.js';
import { disc, fill, inked, oval, placed, polygon, polyline, stroke } from '../../../art/shapes.js';
import { goalOf } from '../model.js';
import { drawEmblem, SIDE_COLOURS } from './tank.js';

/** @import { Point } from '../../../art/motion.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Side } from '../model.js' */
/** @import { Planting } from './landscape.js' */
/** @import { Layout } from './layout.js' */

/** Between pads that almost touch there is no room for a flag, so it stands this far behind them. */
const CROWDED_OFFSET = 0.37;
/** From a pad to a flag that it does not share, at a flag's scale of 1. */
const OWN_OFFSET = 0.56;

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
 * Two pads of a side that lie next to each other in a row share the flag between them.
 * @type {(layout: Layout) => Planting[]}
 */
export function plantFlags(layout) {
  const { places, crowded, middle } = layout;
  const [gap, scale] = crowded ? [1, 0.7] : [2, 1.25];

  /** @type {(cell: Cell, side: Side) => (Point & { flies: number }) | undefined} `flies` is -1 to the left, and 1 to the right */
  function spotFor([row, col], side) {
    if (goalOf(places, [row, col + gap]) === side) {
      const outwards = (row === 0 ? -1 : 1) * (crowded ? CROWDED_OFFSET : 0.05);
      return { ...layout.point([row + outwards, col + gap / 2]), flies: 1 };
    }
    if (goalOf(places, [row, col - gap]) === side) return;
    const { x, y } = layout.point([row, col]);
    const flies = x > layout.point(middle).x ? -1 : 1;
    const field = layout.sideways ? [row + flies, col] : [row, col + flies];
    // The field beside it has a flag already if it lies between two more pads.
    if (!crowded && [-1, 1].every((step) => goalOf(places, [field[0], field[1] + step]) === side)) return;
    return { x: x + flies * OWN_OFFSET * scale, y: y - (crowded ? 0.12 : 0), flies };
  }

  return layout.cells.flatMap((cell) => {
    const side = goalOf(places, cell);
    const spot = side && spotFor(cell, side);
    if (!spot) return [];
    const prop = (/** @type {Pen} */ pen) => {
      pen.scale(spot.flies, 1);
      pen.translate(-0.12, 0);
      drawFlag(pen, side);
    };
    return [{ x: spot.x, y: spot.y + 0.26 * scale, scale, radius: 0.22 * scale, prop }];
  });
}
