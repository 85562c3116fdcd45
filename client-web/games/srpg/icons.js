// SRPG's own line icons, on the same grid as the shared ones.
import { icon } from '../../ui/icons.js';

const OUTLINES = {
  boot: 'M7 4h7v8l6 3v5H5zM5.5 16H11',
  brush: 'M20 4l-9 9M11 13c-4-2-4 4-7 6 5 2 10-1 7-6z',
  bucket: 'M9 3l9 9-7 7-8-8 7-7M3.5 11.5H17M20 16c-3 4 0 5 0 5s3-1 0-5z',
  crown: 'M5 19L3 7l5.5 4.5L12 4l3.5 7.5L21 7l-2 12z',
  danger: 'M12 4l9 16H3zM12 10v4M12 17v.1',
  heart: 'M12 20C-2 11 6 0 12 8c6-8 14 3 0 12z',
  minus: 'M5 12h14',
  next: 'M5 12h14M13 6l6 6-6 6',
  numbers: 'M10 4L8 20M16 4l-2 16M5 9h15M4 15h15',
  plus: 'M5 12h14M12 5v14',
  shield: 'M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6z',
  sword: 'M20 4h-4l-8 9 3 3 9-8zM6 11l7 7M9 15l-5 5',
};

/** @typedef {keyof typeof OUTLINES | import('../../ui/icons.js').IconName} GlyphName */

/** @param {GlyphName} name */
export function glyph(name) {
  if (!(name in OUTLINES)) return icon(/** @type {import('../../ui/icons.js').IconName} */ (name));
  const svg = icon('check');
  svg.firstElementChild?.setAttribute('d', OUTLINES[/** @type {keyof typeof OUTLINES} */ (name)]);
  return svg;
}

/** @type {(control: HTMLElement, name: GlyphName) => HTMLElement} */
export function withGlyph(control, name) {
  control.prepend(glyph(name));
  return control;
}
