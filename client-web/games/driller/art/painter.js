// Puts a frame together. Blocks and rock are drawn once and then copied, on whole pixels, so that a frame is
// cheap and a piece has no seams.
import { clamp } from '../../../art/motion.js';
import { STONE } from '../../../art/palette.js';
import { disc, fill, placed } from '../../../art/shapes.js';
import { CAPSULE, COLUMNS, FALL_TICKS } from '../model.js';
import { BAND_ROWS, drawBand, drawGoal, GOAL_ROWS } from './backdrop.js';
import { drawBlock, drawCapsule, drawCracks, drawWarning } from './blocks.js';
import { drawMiner } from './miner.js';

/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Size } from '../../../art/stage.js' */
/** @import { State } from '../model.js' */
/** @import { Pose } from './miner.js' */
/** @import { Piece } from './pieces.js' */

/**
 * @typedef {object} Frame
 * @property {Pick<State, 'stage' | 'height'>} state
 * @property {Piece[]} pieces
 * @property {number} top the row at the top of the view
 * @property {number} tick
 * @property {Pose} pose
 * @property {boolean} [calm] nothing jitters or pulses
 * @property {(layer: 'ground' | 'air') => void} [drawEffects] behind the miner and in front, in cells
 * @property {(pen: Pen, frame: Frame, cellPixels: number) => void} [drawCompany] in cells, behind all that is loose
 * @property {{ columns: number, rows: number }} [view] the least to show
 */

/** 360 by 480 at 48 to a cell. A wider canvas shows more of the rock beside it. */
export const FIELD = { columns: COLUMNS + 0.5, rows: 10 };
const LAMPLIGHT = [disc(0, 0, 1.25), disc(0, 0, 0.85)];
/** Jitter grows over this many ticks before a fall. */
const CRESCENDO_TICKS = 45;

/** @param {Piece} piece */
const isLoose = ({ fallingSince, shakingUntil }) => fallingSince !== undefined || shakingUntil !== undefined;

export class Painter {
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();
  /** @type {Map<string, HTMLCanvasElement>} Only those in view are kept. */
  #bands = new Map();
  /** The side of a cell, and the shaft's left edge, in the canvas's pixels. */
  #cell = 0;
  #left = 0;

  /** @type {(pen: Pen, size: Size, frame: Frame) => void} */
  paint(pen, size, frame) {
    const { columns, rows } = frame.view ?? FIELD;
    const cell = Math.ceil(Math.min(size.width / columns, size.height / rows) * size.density);
    const left = Math.round(pen.canvas.width / 2 - (COLUMNS / 2) * cell);
    if (cell !== this.#cell || left !== this.#left) this.#forget();
    [this.#cell, this.#left] = [cell, left];
    const top = Math.round(frame.top * cell);
    const inCells = () => pen.setTransform(cell, 0, 0, cell, left, -top);
    const inPixels = () => pen.setTransform(1, 0, 0, 1, left, -top);
    const lastRow = (top + pen.canvas.height) / cell;

    inPixels();
    this.#paintGround(pen, frame, lastRow);
    inCells();
    if (frame.state.stage > 1 || frame.pose.y > 1.4)
      placed(pen, frame.pose, () => LAMPLIGHT.forEach((ring) => fill(pen, ring, 'rgb(255 227 140 / 0.1)')));
    inPixels();
    const inFront = frame.drawCompany ? frame.pieces.filter(isLoose) : [];
    for (const piece of frame.pieces)
      if (!inFront.includes(piece)) this.#paintPiece(pen, piece, frame, lastRow);
    inCells();
    frame.drawCompany?.(pen, frame, cell);
    inPixels();
    for (const piece of inFront) this.#paintPiece(pen, piece, frame, lastRow);
    inCells();
    frame.drawEffects?.('ground');
    drawMiner(pen, frame.pose);
    frame.drawEffects?.('air');
  }

  #forget() {
    this.#sprites.clear();
    this.#bands.clear();
  }

  /** @type {(width: number, rows: number, left: number, draw: (pen: Pen) => void) => HTMLCanvasElement} */
  #render(width, rows, left, draw) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height: rows * this.#cell });
    canvas.addEventListener('contextrestored', () => this.#forget());
    const pen = /** @type {Pen} */ (canvas.getContext('2d'));
    pen.setTransform(this.#cell, 0, 0, this.#cell, left, 0);
    draw(pen);
    return canvas;
  }

  /** @type {(name: string, draw: (pen: Pen) => void, columns?: number, rows?: number) => HTMLCanvasElement} */
  #sprite(name, draw, columns = 1, rows = 1) {
    const sprite = this.#sprites.get(name) ?? this.#render(columns * this.#cell, rows, 0, draw);
    this.#sprites.set(name, sprite);
    return sprite;
  }

  /** @type {(pen: Pen, frame: Frame, lastRow: number) => void} */
  #paintGround(pen, { state: { stage, height }, top }, lastRow) {
    const [cell, left, { width }] = [this.#cell, this.#left, pen.canvas];
    const margin = Math.max(left, width - left - COLUMNS * cell, cell / 2) / cell;
    const kept = new Map();
    for (let index = Math.floor((top - 1) / BAND_ROWS); index * BAND_ROWS + 1 < lastRow; index++) {
      const name = `${stage} ${index} ${width}`;
      const band =
        this.#bands.get(name) ??
        this.#render(width, BAND_ROWS, left, (bandPen) => drawBand(bandPen, { stage, index, margin }));
      kept.set(name, band);
      pen.drawImage(band, -left, (index * BAND_ROWS + 1) * cell);
    }
    this.#bands = kept;
    if (height < lastRow) pen.drawImage(this.#sprite('goal', drawGoal, COLUMNS, GOAL_ROWS), 0, height * cell);
  }

  /** @type {(pen: Pen, piece: Piece, frame: Frame, lastRow: number) => void} */
  #paintPiece(pen, { letter, blocks, fallingSince, shakingUntil }, { tick, top, calm }, lastRow) {
    const cell = this.#cell;
    const loose = shakingUntil !== undefined;
    const unrest = loose && !calm ? 0.03 + 0.035 * clamp(1 - (shakingUntil - tick) / CRESCENDO_TICKS) : 0;
    const dx = Math.round(Math.sin(tick * 1.15 + letter.charCodeAt(0)) * unrest * cell);
    const dy = fallingSince === undefined ? 0 : Math.round(clamp((tick - fallingSince) / FALL_TICKS) * cell);

    for (const { row, col, joins, hits, overhangs } of blocks) {
      if (row < top - 2 || row > lastRow) continue;
      const [x, y] = [col * cell + dx, row * cell + dy];
      if (letter === CAPSULE) {
        const swell = calm ? 0 : (0.04 + Math.sin(tick / 8 + row) * 0.07) * cell;
        pen.drawImage(
          this.#sprite(letter, drawCapsule),
          x - swell / 2,
          y - swell / 2,
          cell + swell,
          cell + swell,
        );
        continue;
      }
      pen.drawImage(
        this.#sprite(letter + joins, (own) => drawBlock(own, letter, joins)),
        x,
        y,
      );
      if (hits)
        pen.drawImage(
          this.#sprite(`cracks ${hits}`, (own) => drawCracks(own, hits)),
          x,
          y,
        );
      if (loose && calm) pen.drawImage(this.#sprite('warning', drawWarning), x, y);
      else if (loose && overhangs) this.#paintGrit(pen, x, y + cell, tick + col * 7);
    }
  }

  /** Grit trickles from under a loose block. @type {(pen: Pen, x: number, y: number, tick: number) => void} */
  #paintGrit(pen, x, y, tick) {
    const cell = this.#cell;
    pen.fillStyle = STONE.light;
    for (const across of [0.18, 0.47, 0.8]) {
      const share = (tick / 22 + across * 4.3) % 1;
      const size = cell * 0.075 * (1 - share * 0.6);
      pen.fillRect(x + across * cell, y + share * share * cell * 0.7, size, size);
    }
  }
}
