// Still pictures, drawn by the game's own code: the poster, the portrait, and the lessons of the start screen.
import { Stage } from '../../art/stage.js';
import { placed } from '../../art/shapes.js';
import { drawMiner } from './art/miner.js';
import { Painter } from './art/painter.js';
import { piecesOf } from './art/pieces.js';
import { burst } from './art/sparks.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Pose } from './art/miner.js' */
/** @import { Frame } from './art/painter.js' */
/** @import { Shaft } from './art/pieces.js' */
/** @typedef {Pick<Frame, 'view' | 'top' | 'pose' | 'drawCompany'> & { shaft: Partial<Shaft> & { rows: string[] }, extra?: (pen: Pen) => void }} Still */

/** @param {Still} still */
export function picture({ shaft, extra, ...frame }) {
  const painter = new Painter();
  const pieces = piecesOf({ top: 0, shaking: [], falling: [], cracked: [], ...shaft });
  const state = { stage: 1, height: 100 };
  return new Stage((pen, size) =>
    painter.paint(pen, size, {
      ...frame,
      state,
      pieces,
      tick: 10,
      drawEffects: (layer) => layer === 'ground' && extra?.(pen),
    }),
  ).canvas;
}

/** @type {(letter: string, x: number, y: number) => (pen: Pen) => void} */
export const chips = (letter, x, y) => (pen) =>
  placed(pen, { x, y }, () => burst(letter, [y, x]).draw(pen, 0.32));

export const poster = () =>
  picture({
    view: { columns: 7.6, rows: 4 },
    top: 0.05,
    shaft: { rows: ['.......', 'rrb..yy', 'gbb.ogy', 'ggx.rgg', 'yyrrrbb', 'ybbgxxb', 'rrbggyy'] },
    pose: { x: 3.5, y: 2.6, act: 'drill', dir: 'down', biting: true, time: 3 },
    extra: chips('y', 3.5, 3.5),
  });

const CLOSE_UP = { view: { columns: 3, rows: 2 }, top: 7 };

/** @type {Record<'dig' | 'crush' | 'air', Still>} */
const LESSONS = {
  dig: {
    ...CLOSE_UP,
    shaft: { top: 6, rows: ['..g.b..', '..g.bb.', '..rrrb.', '..ryyy.'] },
    pose: { x: 3.5, y: 7.55, act: 'drill', dir: 'down', biting: true, time: 3 },
  },
  crush: {
    ...CLOSE_UP,
    shaft: {
      top: 6,
      rows: ['.......', '..rr.b.', '....bb.', '..gggy.'],
      falling: [{ since: 3, cells: [2, 3].map((col) => [7, col]) }],
    },
    pose: { x: 3.4, y: 8.5, act: 'idle', duck: 0.25, alarmed: true, time: 0 },
  },
  air: {
    ...CLOSE_UP,
    shaft: { top: 6, rows: ['.gggyy.', '.gggyy.', '.b..ox.', '.bbrrr.'] },
    pose: { x: 2.9, y: 8.5, act: 'walk', dir: 'right', gasping: true, time: 3 },
  },
};

/** @param {keyof typeof LESSONS} name */
export const lessonPicture = (name) => picture(LESSONS[name]);

/** @param {Partial<Pose>} [pose] */
export const portrait = (pose) =>
  new Stage((pen, { width, height }) =>
    placed(pen, { x: width / 2, y: height / 2, scale: Math.min(width, height) * (pose ? 0.66 : 0.84) }, () =>
      drawMiner(pen, { x: -0.04, y: 0, act: 'idle', time: 0, ...pose }),
    ),
  ).canvas;
