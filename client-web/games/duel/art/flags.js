// The flags, which take the colour and the emblem of whoever stands on them, and the point that they score.
import { clamp, easeOut, pop } from '../../../art/motion.js';
import { BLUE, GOLD, INK, RED, WHITE } from '../../../art/palette.js';
import { box, disc, fill, inked, inkedLine, placed, polygon, polyline } from '../../../art/shapes.js';
import { star, stroke } from '../../../art/shapes.js';
import { centreOf, sameCell } from '../../srpg/model.js';

/** @import { Effect } from '../../../art/effects.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Cell, Side } from '../../srpg/model.js' */

export const COLOURS = { blue: BLUE, red: RED, free: GOLD };

const EMBLEMS = {
  blue: { outline: disc(0, 0, 0.1), colour: WHITE },
  red: { outline: polygon(0, -0.13, 0.12, 0.09, -0.12, 0.09), colour: WHITE },
  free: { outline: star(5, 0.15, 0.07), colour: INK },
};

/** @type {(pen: Pen, map: string[], flags: Cell[], units: { at: Cell, side: Side }[]) => void} */
export function drawFlags(pen, map, flags, units) {
  for (const flag of flags) {
    const holder = units.find(({ at }) => sameCell(at, flag))?.side ?? 'free';
    const { pale, main } = COLOURS[holder];
    placed(pen, centreOf(flag), () => {
      // A frame alone, since the terrain under a flag gives its cover like any other.
      const frame = box(-0.47, -0.47, 0.94, 0.94, 0.2);
      fill(pen, frame, `${pale}${holder === 'free' ? '33' : 'aa'}`);
      inkedLine(pen, frame, main, 0.1);
      // At the right edge it would fly off the map.
      if (flag[1] === map[0].length - 1) pen.scale(-1, 1);
      placed(pen, holder === 'free' ? { x: 0.2, y: 0.1 } : { x: 0.42, y: 0 }, () => {
        inkedLine(pen, polyline(0, 0, 0, -0.88), WHITE, 0.05);
        inked(pen, polygon(0.04, -0.88, 0.68, -0.88, 0.55, -0.65, 0.68, -0.42, 0.04, -0.42), main);
        placed(pen, { x: 0.29, y: -0.64 }, () => fill(pen, EMBLEMS[holder].outline, EMBLEMS[holder].colour));
      });
    });
  }
}

/**
 * Rises from a flag that has scored.
 * @type {(side: Side) => Effect}
 */
export const pointStar = (side) => ({
  ms: 1300,
  draw(pen, share) {
    stroke(pen, disc(0, 0, 0.5 + easeOut(share) * 1.1), COLOURS[side].light, 0.2 * (1 - share) ** 2 + 0.001);
    const spot = { x: 0, y: -0.4 - easeOut(share) * 0.8, scale: pop(clamp(share * 4)) };
    placed(pen, { ...spot, alpha: clamp(5 - share * 5) }, () => {
      inked(pen, star(5, 0.62, 0.34), GOLD.main, 0.04);
      inked(pen, disc(0, 0, 0.22), COLOURS[side].main);
      fill(pen, EMBLEMS[side].outline, WHITE);
    });
  },
});
