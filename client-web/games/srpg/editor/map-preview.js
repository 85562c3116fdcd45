// A map that is not played yet: its picture, its size, and its rows in words for screen readers.
import { placed } from '../../../art/shapes.js';
import { Stage } from '../../../art/stage.js';
import { el, setContent } from '../../../lib/dom.js';
import { t } from '../../../lib/i18n.js';
import { drawTerrain } from '../art/terrain.js';
import { rowLines } from '../description.js';

/** Room for the slab's rim and edge, in cells. */
const MARGIN = 1;
const LARGEST_CELL = 48;

export function mapPreview() {
  /** @type {string[] | undefined} */
  let map;
  const stage = new Stage((pen, { width, height }) => {
    if (!map) return;
    const [rows, area] = [map, { left: 0, top: 0, width: map[0].length, height: map.length }];
    const scale = Math.min(width / (area.width + MARGIN), height / (area.height + MARGIN), LARGEST_CELL);
    const corner = { x: (width - area.width * scale) / 2, y: (height - (area.height + 0.2) * scale) / 2 };
    placed(pen, { ...corner, scale }, () => drawTerrain(pen, rows, area));
  });
  const size = el('p', { role: 'status' });
  const words = el('div', { class: 'spoken' });

  return {
    element: el('div', { class: 'srpg-preview' }, stage.canvas, size, words),

    /** @type {(rows: string[] | undefined, warning?: string) => void} */
    show(rows, warning) {
      map = rows;
      stage.redraw();
      setContent(
        size,
        rows ? t('srpg.paste.size', { rows: rows.length, cols: rows[0].length }) : '',
        warning ? el('small', {}, warning) : '',
      );
      setContent(words, ...rowLines(rows ?? []).map((line) => el('p', {}, line)));
    },
  };
}
