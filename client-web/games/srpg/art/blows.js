// The short-lived pictures of a fight.
import { arch, clamp, easeOut, mix, pop } from '../../../art/motion.js';
import { GOLD, RED, WHITE } from '../../../art/palette.js';
import { inked, inkedLine, placed, polygon, polyline, star, union } from '../../../art/shapes.js';
import { letter } from './lettering.js';

/** @import { Effect } from '../../../art/effects.js' */

/** @type {Effect} */
export const impact = {
  ms: 260,
  draw(pen, share) {
    const scale = mix(0.6, 1.1, easeOut(share)) * clamp(3 - share * 3);
    placed(pen, { x: 0, y: -0.1, scale, angle: share * 0.5 }, () => {
      inked(pen, star(8, 0.48, 0.22), GOLD.light);
      inked(pen, star(8, 0.26, 0.13), WHITE, 0.001);
    });
  },
};

/** @type {(damage: number, ours: boolean, still: boolean) => Effect} */
export const damageNumber = (damage, ours, still) => ({
  ms: still ? 450 : 950,
  draw(pen, share) {
    const rise = still ? 1 : easeOut(clamp(share * 2));
    const scale = still ? 1 : pop(clamp(share * 5));
    placed(pen, { x: 0, y: -0.3 - rise * 0.4, scale, alpha: clamp(5 - share * 5) }, () =>
      letter(pen, `−${damage}`, { x: 0, y: 0 }, 0.66, ours ? RED.light : WHITE),
    );
  },
});

/**
 * Flies from the origin by so many cells.
 * @type {(dx: number, dy: number, ms: number) => Effect}
 */
export const arrow = (dx, dy, ms) => ({
  ms,
  draw(pen, share) {
    const angle = Math.atan2(dy - (4 - 8 * share) * 0.6, dx);
    placed(pen, { x: dx * share, y: dy * share - arch(share) * 0.6, angle }, () => {
      inkedLine(pen, polyline(-0.26, 0, 0.14, 0), WHITE, 0.035);
      inked(pen, polygon(0.12, -0.07, 0.28, 0, 0.12, 0.07), GOLD.light, 0.02);
    });
  },
});

/**
 * On a cell that cannot be chosen.
 * @type {Effect}
 */
export const cross = {
  ms: 600,
  draw(pen, share) {
    const strokes = union([polyline(-0.2, -0.2, 0.2, 0.2), polyline(0.2, -0.2, -0.2, 0.2)]);
    placed(pen, { x: 0, y: 0, alpha: clamp(4 - share * 4) }, () => inkedLine(pen, strokes, RED.main, 0.12));
  },
};
