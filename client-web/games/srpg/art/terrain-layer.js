// Keeps a picture of the terrain in and around the view, so that panning and animation only copy it.
import { box, within } from '../../../art/shapes.js';
import { drawTerrain } from './terrain.js';

/** @import { Area } from '../../../art/diorama.js' */
/** @import { Pen } from '../../../art/shapes.js' */

/** How much more than the view is kept on each side, as a share of it. */
const SPARE = 0.3;
const OVERHANG = 0.7;
/** While the zoom changes the old picture is stretched. It is drawn sharp once the zoom has rested this long. */
const ZOOM_REST_MS = 140;

/** @type {(map: string[], view: Area, spare: number) => Area} */
function mapWithin(map, view, spare) {
  const left = Math.max(-OVERHANG, view.left - view.width * spare);
  const top = Math.max(-OVERHANG, view.top - view.height * spare);
  const right = Math.min(map[0].length + OVERHANG, view.left + view.width * (1 + spare));
  const bottom = Math.min(map.length + OVERHANG, view.top + view.height * (1 + spare));
  return { left, top, width: right - left, height: bottom - top };
}

/** @type {(outer: Area, inner: Area) => boolean} */
const contains = (outer, inner) =>
  outer.left <= inner.left &&
  outer.top <= inner.top &&
  outer.left + outer.width >= inner.left + inner.width &&
  outer.top + outer.height >= inner.top + inner.height;

/**
 * The cells that differ, with their neighbours: those have to join up anew.
 * @type {(before: string[], after: string[]) => Area | undefined}
 */
function changedArea(before, after) {
  const rows = [...after.keys()].filter((row) => after[row] !== before[row]);
  if (!rows.length) return;
  const cols = rows.flatMap((row) =>
    [...after[row]].flatMap((digit, col) => (digit === before[row][col] ? [] : col)),
  );
  const [left, top] = [Math.min(...cols) - 1.5, rows[0] - 1.5];
  return { left, top, width: Math.max(...cols) + 2.5 - left, height: Math.max(...rows) + 2.5 - top };
}

export class TerrainLayer {
  #canvas = document.createElement('canvas');
  /** @type {Area} */
  #area = { left: 0, top: 0, width: 0, height: 0 };
  /** @type {string[] | undefined} */
  #map;
  #pixelsPerCell = 0;
  #timer = 0;
  #redraw;

  /** @param {() => void} redraw asks for a frame */
  constructor(redraw) {
    this.#redraw = redraw;
    this.#canvas.addEventListener('contextrestored', () => this.#discard());
  }

  /**
   * @param {Pen} pen scaled to cells
   * @param {string[]} map
   * @param {Area} view
   */
  stamp(pen, map, view) {
    const { a: pixelsPerCell, e: shiftX, f: shiftY } = pen.getTransform();
    clearTimeout(this.#timer);
    if (this.#map && contains(this.#area, mapWithin(map, view, 0)))
      this.#retouch(map, changedArea(this.#map, map));
    else this.#paint(map, mapWithin(map, view, SPARE), pixelsPerCell);
    this.#map = map;
    const stretch = pixelsPerCell / this.#pixelsPerCell;
    if (stretch !== 1) this.#timer = setTimeout(() => this.#discard(), ZOOM_REST_MS);
    // On whole pixels the copy is as sharp as the original.
    const x = Math.round(shiftX + this.#area.left * pixelsPerCell);
    const y = Math.round(shiftY + this.#area.top * pixelsPerCell);
    pen.save();
    pen.setTransform(stretch, 0, 0, stretch, x, y);
    pen.drawImage(this.#canvas, 0, 0);
    pen.restore();
  }

  #discard() {
    this.#map = undefined;
    this.#redraw();
  }

  /** @type {(map: string[], area: Area, pixelsPerCell: number) => void} */
  #paint(map, area, pixelsPerCell) {
    const [width, height] = [area.width, area.height].map((cells) => Math.ceil(cells * pixelsPerCell) + 1);
    Object.assign(this.#canvas, { width, height });
    this.#pixelsPerCell = pixelsPerCell;
    this.#area = { ...area, width: width / pixelsPerCell, height: height / pixelsPerCell };
    this.#retouch(map, this.#area);
  }

  /** @type {(map: string[], patch: Area | undefined) => void} */
  #retouch(map, patch) {
    if (!patch) return;
    const pen = /** @type {Pen} */ (this.#canvas.getContext('2d'));
    const [scale, { left, top }] = [this.#pixelsPerCell, this.#area];
    // A patch on whole pixels leaves no seam.
    const [x, y, width, height] = [patch.left - left, patch.top - top, patch.width, patch.height].map(
      (cells) => Math.round(cells * scale),
    );
    pen.clearRect(x, y, width, height);
    within(pen, box(x, y, width, height), () => {
      pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
      drawTerrain(pen, map, patch);
    });
  }
}
