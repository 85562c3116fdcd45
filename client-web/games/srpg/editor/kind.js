// What a kind of level adds to the workbench, and what all kinds do alike.
import { Effects } from '../../../art/effects.js';
import { placed } from '../../../art/shapes.js';
import { Stage } from '../../../art/stage.js';
import { drawStill } from '../pictures.js';

/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Draft, LevelKind } from '../../../play/levels.js' */
/** @import { Piece } from '../art/units.js' */
/** @import { Cell } from '../model.js' */
/** @import { Size } from './terrain.js' */
/** @import { Workbench } from './workbench.js' */

/**
 * @typedef {object} Furniture
 * @property {() => { most_rows: number, most_cols: number }} limits
 * @property {(parts: any) => Layout} layoutOf a draft, or a level's options
 * @property {(bench: Workbench) => Toolbox} toolbox
 * @property {(draft: any, cells: Cell[]) => Cell[]} [spread] the cells that change with those
 * @property {(draft: any, size: Size) => Draft} [resize] if not from the top left corner
 *
 * @typedef {LevelKind & Furniture} MapKind
 *
 * @typedef {object} Layout what lies on the terrain
 * @property {Piece[]} units
 * @property {Cell[]} flags
 * @property {(pen: Pen) => void} [ground] draws under the units
 * @property {(pen: Pen) => void} [air] and over them
 *
 * @typedef {object} Toolbox
 * @property {Group[]} groups
 * @property {string[]} keys the texts of their lines
 * @property {(cell: Cell) => string} remark on what lies there, for screen readers
 * @property {(key: string) => boolean} [shortcut] returns whether the key means anything
 * @property {() => Cell | undefined} [selected]
 * @property {() => void} [back]
 * @property {(pen: Pen) => void} [drawAids] over the map
 *
 * @typedef {object} Group a phone shows one at a time
 * @property {string} key of its name
 * @property {Brush[]} brushes
 * @property {Brush} [first] that is picked, if not the first in the row
 * @property {HTMLElement[]} settings
 * @property {() => void} [render]
 *
 * @typedef {object} Brush
 * @property {string} key of its name
 * @property {string} [shortcut]
 * @property {HTMLElement} picture
 * @property {() => void} [picked]
 * @property {(cell: Cell) => void} tap
 * @property {(start: Cell) => ((cells: Cell[]) => void) | undefined} drag gives what takes the cells that it
 *   then passes, or nothing if a drag from there pans the map
 */

/** @type {(map: string[], layout: Layout) => HTMLCanvasElement} */
export const levelPicture = (map, { units, ground, air }) =>
  new Stage((pen, size) =>
    drawStill(pen, size, units, {
      map,
      effects: new Effects(),
      ground: () => ground?.(pen),
      air: () => air?.(pen),
    }),
  ).canvas;

/** @param {string[]} map */
export const sizeWords = (map) => `${map[0].length} × ${map.length}`;

/**
 * A brush's picture: one cell, with room above it for a flag.
 * @type {(draw: (pen: Pen) => void) => HTMLCanvasElement}
 */
export const cellPicture = (draw) =>
  new Stage((pen, { width }) =>
    placed(pen, { x: width * 0.08, y: width * 0.36, scale: width * 0.55 }, () => draw(pen)),
  ).canvas;
