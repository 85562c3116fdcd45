// Still pictures, drawn by the game's own code: the start page's poster, portraits and samples of terrain.
import { Effects } from '../../art/effects.js';
import { placed } from '../../art/shapes.js';
import { Stage } from '../../art/stage.js';
import { arrow, damageNumber, impact } from './art/blows.js';
import { drawFigure } from './art/figures.js';
import { drawScene } from './art/scene.js';
import { drawSample, drawTerrain } from './art/terrain.js';
import { restingPose } from './art/units.js';
import { onMap } from './model.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Scene } from './art/scene.js' */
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

/** An upright frame has only these columns, where the fight is. */
const NARROW = { first: 2, end: 7 };

export const poster = () =>
  new Stage((pen, { width, height }) => {
    const { first, end } = height > width * 0.7 ? NARROW : { first: 0, end: FORD[0].length };
    const map = FORD.map((row) => row.slice(first, end));
    const effects = new Effects();
    effects.add(arrow(3, 0, 100), { x: 3.5 - first, y: 1.4 }, -50);
    effects.add(impact, { x: 5.1 - first, y: 2.4, scale: 0.6 }, -90);
    effects.add(damageNumber(7, false, true), { x: 5.5 - first, y: 2.4, scale: 0.8 }, 0);
    /** @type {Piece[]} */
    const pieces = SKIRMISH.map((piece) => ({ ...piece, at: [piece.at[0], piece.at[1] - first] }));
    drawStill(
      pen,
      { width, height },
      pieces.filter(({ at }) => onMap(map, at)),
      { map, effects },
    );
  }).canvas;

/**
 * A small map with those pieces on it, as large as fits.
 * @type {(pen: Pen, size: { width: number, height: number }, pieces: Piece[], scene: Omit<Scene, 'poses' | 'marks'>) => void}
 */
export function drawStill(pen, { width, height }, pieces, scene) {
  const area = { left: 0, top: 0, width: scene.map[0].length, height: scene.map.length };
  const scale = Math.min(width / (area.width + 0.7), height / (area.height + 0.95));
  const corner = { x: (width - area.width * scale) / 2, y: (height - (area.height + 0.1) * scale) / 2 };
  const poses = new Map(pieces.map((piece, id) => [id, restingPose(piece)]));
  placed(pen, { ...corner, scale }, () => {
    drawTerrain(pen, scene.map, area);
    drawScene(pen, { ...scene, poses, marks: {} }, 0);
  });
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
