// What a turn has left behind, for somebody who looked away: the ways taken, the damage done, and who fell.
import { INK, WHITE } from '../../../art/palette.js';
import { disc, fill, inked, placed, polyline, stroke, union } from '../../../art/shapes.js';
import { drawFigure } from '../../srpg/art/figures.js';
import { letter } from '../../srpg/art/lettering.js';
import { centreOf, unitAt } from '../../srpg/model.js';
import { COLOURS } from './flags.js';

/** @import { Pen } from '../../../art/shapes.js' */
/** @import { DuelState, Turn } from '../model.js' */

/** @type {(pen: Pen, state: DuelState, turn: Turn) => void} */
export function drawTrails(pen, state, { side, events }) {
  const { dark, light } = COLOURS[side];
  for (const event of events) {
    if (event.kind === 'unit_moved' && event.path.length > 1) {
      const points = event.path.map(centreOf);
      const line = polyline(...points.flatMap(({ x, y }) => [x, y]));
      stroke(pen, line, dark, 0.2, [0.01, 0.32]);
      stroke(pen, line, light, 0.12, [0.01, 0.32]);
      inked(pen, disc(points[0].x, points[0].y, 0.17), light);
      fill(pen, disc(points[0].x, points[0].y, 0.08), dark);
    }
    const fallen = event.kind === 'unit_fell' && state.fallen.find(({ id }) => id === event.unit);
    if (!fallen || unitAt(state, fallen.at)) continue;
    placed(pen, centreOf(fallen.at), () => {
      placed(pen, { x: 0.3, y: 0.1, angle: -1.4, scale: 0.8, alpha: 0.6 }, () => drawFigure(pen, fallen));
      const cross = union([polyline(-0.17, -0.17, 0.17, 0.17), polyline(0.17, -0.17, -0.17, 0.17)]);
      stroke(pen, cross, INK, 0.14);
      stroke(pen, cross, WHITE, 0.07);
    });
  }
}

/** @type {(pen: Pen, state: DuelState, turn: Turn) => void} */
export function drawWounds(pen, state, { events }) {
  for (const { id, at } of state.units) {
    const blows = events
      .filter((event) => event.kind === 'unit_struck')
      .filter(({ target }) => target === id);
    if (!blows.length) continue;
    const words = `−${blows.reduce((sum, { damage }) => sum + damage, 0)}`;
    const { x, y } = centreOf(at);
    letter(pen, words, { x: x + 0.27, y: y - 0.3 }, 0.4, COLOURS.free.light);
  }
}
