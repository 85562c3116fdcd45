// Still pictures, drawn by the game's own code: the poster, the mascot, and each seat's miner.
import { confetti, Effects } from '../../art/effects.js';
import { placed } from '../../art/shapes.js';
import { Stage } from '../../art/stage.js';
import { drawMiner } from '../driller/art/miner.js';
import { chips, picture } from '../driller/pictures.js';
import { OUTFITS } from './art/outfits.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Pose } from '../driller/art/miner.js' */

/** @type {(seat: string, x: number, y: number) => Pose} */
const digging = (seat, x, y) => ({
  x,
  y,
  act: 'drill',
  dir: 'down',
  biting: true,
  time: 3 + x,
  outfit: OUTFITS[seat],
});

export const poster = () =>
  picture({
    view: { columns: 5.2, rows: 3.2 },
    top: 6.75,
    shaft: {
      top: 6,
      rows: [
        'g.....y',
        'g.....y',
        'rr...by',
        'yrb.gbb',
        'yybrggx',
        'bxbrryy',
        'bbggoyr',
        'rrgybbr',
        'ryyybgg',
      ],
    },
    pose: digging('p1', 3.5, 9.05),
    extra(pen) {
      chips('r', 3.5, 9.9)(pen);
      for (const pose of [digging('p3', 1.5, 7.65), digging('p2', 2.5, 8.5), digging('p4', 4.5, 8.4)])
        drawMiner(pen, pose);
    },
  });

/** @param {Pen} pen */
export function drawMascot(pen) {
  placed(pen, { x: 0.66, y: 0.44, scale: 0.56 }, () => drawMiner(pen, digging('p2', 0, 0)));
  placed(pen, { x: 0.33, y: 0.56, scale: 0.6 }, () => drawMiner(pen, digging('p1', 0, 0)));
}

/** @type {(seat: string, pose?: Partial<Pose>) => HTMLCanvasElement} */
export const portrait = (seat, pose) =>
  new Stage((pen, { width, height }) => {
    const scale = Math.min(width, height) * 0.7;
    placed(pen, { x: width / 2, y: height / 2 + scale * 0.2, scale }, () =>
      drawMiner(pen, { x: -0.03, y: 0, act: 'idle', time: 0, outfit: OUTFITS[seat], ...pose }),
    );
  }).canvas;

/** Confetti that falls once over the whole canvas. */
export function shower() {
  const ROWS = 10;
  const effects = new Effects();
  /** @type {number | undefined} */
  let start;
  return new Stage((pen, { width, height }) => {
    const now = performance.now();
    if (start === undefined)
      effects.add(confetti((ROWS * width) / height, ROWS), { x: 0, y: 0 }, (start = now));
    placed(pen, { x: 0, y: 0, scale: height / ROWS }, () => effects.draw(pen, now, 'air'));
    return effects.busy;
  }).canvas;
}

/** The head of a shaft that is none of the race's, since those are secret until the countdown. */
export const meadow = () =>
  picture({
    top: -4,
    shaft: { rows: ['.......', 'rrbbyyg', 'grbyygg', 'ggrrbxb', 'yyrgbbb', 'ybbggrr', 'rrbyyrg', 'grryggg'] },
    pose: { x: 3.5, y: 0.5, act: 'idle', time: 0 },
  });
