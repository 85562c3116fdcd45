// Numbers and words on the map.
import { INK } from '../../../art/palette.js';
import { placed } from '../../../art/shapes.js';

/** @import { Point } from '../../../art/motion.js' */
/** @import { Pen } from '../../../art/shapes.js' */

/** Browsers set tiny fonts badly, so letters are set at this size and scaled. */
const FONT_PX = 32;
const FONT = `900 ${FONT_PX}px ui-rounded, 'Segoe UI', Roboto, 'Noto Sans', system-ui, sans-serif`;

/** @type {(pen: Pen, words: string | number, centre: Point, size: number, colour: string) => void} */
export function letter(pen, words, { x, y }, size, colour) {
  placed(pen, { x, y, scale: size / FONT_PX }, () => {
    Object.assign(pen, { font: FONT, textAlign: 'center', lineJoin: 'round', lineWidth: 8 });
    Object.assign(pen, { strokeStyle: INK, fillStyle: colour });
    pen.setLineDash([]);
    pen.strokeText(String(words), 0, FONT_PX * 0.36);
    pen.fillText(String(words), 0, FONT_PX * 0.36);
  });
}
