// The viewer's own line icons, on the same grid as the shared ones.
import { icon } from '../ui/icons.js';

const OUTLINES = {
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  keyboard: 'M3 6h18v12H3zM7 10v.1M12 10v.1M17 10v.1M8 14.5h8',
};

/** @param {keyof typeof OUTLINES} name */
export function replayIcon(name) {
  const svg = icon('check');
  svg.firstElementChild?.setAttribute('d', OUTLINES[name]);
  return svg;
}
