// The map of a replay as a control: nothing on it can be chosen, but it pans and zooms.
import { el } from '../../lib/dom.js';
import { labelled } from '../../lib/i18n.js';
import { button, setEnabled } from '../../ui/widgets.js';
import { watchGestures } from './gestures.js';
import { withGlyph } from './icons.js';

/** @import { Point } from '../../art/motion.js' */
/** @import { Board } from './board.js' */

const ZOOM_STEP = 1.4;
const PAN_PIXELS = 60;

/** @type {Record<string, Point | undefined>} Which way each key pulls the map. */
const PULLS = {
  ArrowLeft: { x: PAN_PIXELS, y: 0 },
  ArrowRight: { x: -PAN_PIXELS, y: 0 },
  ArrowUp: { x: 0, y: PAN_PIXELS },
  ArrowDown: { x: 0, y: -PAN_PIXELS },
};

/** @type {Record<string, number | undefined>} */
const ZOOMS = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/** @param {Board} board */
export function lookout(board) {
  const { camera } = board;
  /** @type {(from: Point, to: Point, factor: number) => void} */
  function drag(from, to, factor) {
    camera.drag(from, to, factor);
    board.redraw();
  }
  /** @param {number} factor */
  function zoom(factor) {
    camera.zoom(factor);
    board.redraw();
  }

  const map = labelled(el('div', { class: 'srpg-map', role: 'group', tabindex: '0' }), 'srpg.replay.map');
  const ignore = () => {};
  watchGestures(map, { hover: ignore, tap: ignore, back: ignore, stroke: () => false, drag });
  // After a drag with the mouse, the arrow keys should still step through the round.
  map.addEventListener('mousedown', (event) => event.preventDefault());
  map.addEventListener('keydown', (event) => {
    const [pull, factor] = [PULLS[event.key], ZOOMS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(pull || factor)) return;
    event.preventDefault();
    if (pull) drag({ x: 0, y: 0 }, pull, 1);
    if (factor) zoom(factor);
  });

  const closer = withGlyph(
    button('srpg.zoom_in', () => zoom(ZOOM_STEP), { look: 'round' }),
    'plus',
  );
  const further = withGlyph(
    button('srpg.zoom_out', () => zoom(1 / ZOOM_STEP), { look: 'round' }),
    'minus',
  );
  return {
    elements: [map, el('div', { class: 'srpg-zoom' }, closer, further)],
    render() {
      setEnabled(closer, camera.canZoomIn);
      setEnabled(further, camera.canZoomOut);
    },
  };
}
