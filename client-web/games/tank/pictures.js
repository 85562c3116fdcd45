// Still pictures, drawn by the game's own code: the start page's poster, and a tank for each seat.
import { blast, Effects } from '../../art/effects.js';
import { ahead, bearing, distance } from '../../art/motion.js';
import { Stage } from '../../art/stage.js';
import { muzzleFlash, shell } from './art/gunfire.js';
import { Layout } from './art/layout.js';
import { Painter, restingPose } from './art/painter.js';
import { drawTank, MUZZLE } from './art/tank.js';
import { CHOICES } from './model.js';

/** @import { Cell, Side } from './model.js' */

/**
 * A moment of a game on each board: the first red tank hits the first blue one. One made-up board stands for
 * the whole catalogue.
 * @type {Record<string, Record<Side, Cell[]> & { places?: string[] }>}
 */
// prettier-ignore
const MOMENTS = {
  classic: {
    blue: [[3, 1], [0, 2], [1, 3]],
    red: [[5, 3], [6, 0], [6, 2]],
  },
  dudeney: {
    blue: [[1, 1], [0, 0], [0, 2], [0, 3]],
    red: [[3, 3], [4, 0], [4, 1], [4, 3]],
  },
  catalogue: {
    places: ['b.b.o', '.o.o.', 'o...o', '.o.o.', 'o.o.o', '.o.o.', 'o.r.r'],
    blue: [[3, 1], [0, 2]],
    red: [[5, 3], [6, 2]],
  },
};

/** @param {() => string} chosenBoard */
export function poster(chosenBoard) {
  const painter = new Painter();
  return new Stage((pen, size) => {
    const { blue, red, places = CHOICES.boards[chosenBoard()].places } = MOMENTS[chosenBoard()];
    const layout = new Layout(places, size, true);
    const blues = blue.map((cell) => restingPose(layout, 'blue', cell));
    const reds = red.map((cell) => restingPose(layout, 'red', cell));
    const [victim, gunner] = [blues[0], reds[0]];
    const angle = bearing(gunner, victim);
    Object.assign(gunner, { turret: angle, recoil: 0.6 });

    const { scale } = layout;
    const { x, y } = ahead(gunner, angle, MUZZLE.reach * scale);
    const muzzle = { x, y: y - MUZZLE.height * scale, angle, scale };
    const effects = new Effects();
    effects.add(shell(distance(muzzle, victim) / scale, 100), muzzle, -62);
    effects.add(muzzleFlash, muzzle, -40);
    effects.add(blast, { ...ahead(victim, angle, -0.3 * scale), scale: scale * 0.55 }, -110);
    painter.paint(pen, size, layout, { poses: [...blues, ...reds], marks: {}, effects, now: 0 });
  });
}

/** @param {string} seat */
export function portrait(seat) {
  const side = seat === 'blue' ? 'blue' : 'red';
  const angle = side === 'blue' ? 0.45 : Math.PI - 0.45;
  return new Stage((pen, { width, height }) => {
    drawTank(pen, { side, x: width / 2, y: height / 2, hull: angle, turret: angle }, width * 0.98);
  }).canvas;
}
