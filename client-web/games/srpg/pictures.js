// Still pictures, drawn by the game's own code: the start page's poster, portraits and samples of terrain.
import { Effects } from '../../art/effects.js';
import { placed } from '../../art/shapes.js';
import { Stage } from '../../art/stage.js';
import { arrow, damageNumber, impact } from './art/blows.js';
import { drawFigure } from './art/figures.js';
import { drawScene } from './art/scene.js';
import { drawSample, drawTerrain } from './art/terrain.js';
import { restingPose } from './art/units.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Piece } from './art/units.js' */
/** @import { Side } from './model.js' */

const FORD = ['22115144', '21115114', '00000001', '12155133'];

/** @type {Piece[]} */
const SKIRMISH = [
  { class: 'archer', side: 'blue', at: [1, 3] },
  { class: 'flier', side: 'blue', at: [1, 1] },
  { class: 'soldier', side: 'blue', at: [2, 4] },
  { class: 'rider', side: 'blue', at: [2, 2] },
  { class: 'knight', side: 'red', at: [2, 5] },
  { class: 'soldier', side: 'red', at: [1, 6] },
  { class: 'archer', side: 'red', at: [3, 6] },
];

export function poster() {
  const area = { left: 0, top: 0, width: FORD[0].length, height: FORD.length };
  return new Stage((pen, { width, height }) => {
    const scale = Math.min(width / (area.width + 0.7), height / (area.height + 0.95));
    const effects = new Effects();
    effects.add(arrow(3, 0, 100), { x: 3.5, y: 1.4 }, -50);
    effects.add(impact, { x: 5.1, y: 2.4, scale: 0.6 }, -90);
    effects.add(damageNumber(7, false, true), { x: 5.5, y: 2.4, scale: 0.8 }, 0);
    const poses = new Map(SKIRMISH.map((piece, id) => [id, restingPose(piece)]));
    const corner = { x: (width - area.width * scale) / 2, y: (height - (area.height + 0.2) * scale) / 2 };
    placed(pen, { ...corner, scale }, () => {
      drawTerrain(pen, FORD, area);
      drawScene(pen, { map: FORD, poses, marks: {}, effects }, 0);
    });
  }).canvas;
}

/**
 * A square picture, drawn from 0 to 1.
 * @param {(pen: Pen) => void} draw
 */
const square = (draw) =>
  new Stage((pen, { width }) => placed(pen, { x: 0, y: 0, scale: width }, () => draw(pen)));

/** @param {() => { class: string, side: Side } | undefined} sitter */
export const portrait = (sitter) =>
  square((pen) => {
    const unit = sitter();
    if (!unit) return;
    placed(pen, { x: 0.5, y: 0.92, scale: 0.95 }, () => {
      if (unit.side === 'red') pen.scale(-1, 1);
      drawFigure(pen, { class: unit.class, side: unit.side });
    });
  });

export const mascot = () => portrait(() => ({ class: 'soldier', side: 'blue' })).canvas;

/** @param {number} digit */
export const sample = (digit) => square((pen) => drawSample(pen, digit)).canvas;
