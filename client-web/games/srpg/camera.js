// Which part of the map is on the screen, and how large.
import { between, clamp, distance, prefersStillness } from '../../art/motion.js';
import { pictureTime } from '../../art/tempo.js';

/** @import { Point } from '../../art/motion.js' */
/** @import { Cell } from './model.js' */

/** In cells: the slab's rim, and what overhangs it. */
const BORDER = { side: 0.22, top: 0.4, bottom: 0.52 };
/** In CSS pixels a cell. A map that would be smaller than `legible` starts at `close`, and is panned. */
const SCALE = { legible: 27, close: 36, largest: 130 };
const GLIDE_MS = 110;
/** A map that is panned can go this much further, to bring its corner out from under the zoom buttons. */
const BUTTONS_PX = 38;

export class Camera {
  /** CSS pixels a cell. */
  scale = SCALE.close;
  /** The point of the map in the middle of the screen. */
  #centre = { x: 0, y: 0 };
  /** @type {Point | undefined} */
  #goal;
  #lastFrame = 0;
  #screen = { width: 0, height: 0 };
  #map = { rows: 0, cols: 0 };
  #zoomedByHand = false;
  #legible;

  constructor(legible = SCALE.legible) {
    this.#legible = legible;
  }

  get #wholeMapScale() {
    const across = this.#screen.width / (this.#map.cols + BORDER.side * 2);
    const down = this.#screen.height / (this.#map.rows + BORDER.top + BORDER.bottom);
    return Math.min(across, down, SCALE.largest);
  }

  get canZoomOut() {
    return this.scale > this.#wholeMapScale + 0.01;
  }

  get canZoomIn() {
    return this.scale < SCALE.largest;
  }

  /** What is on the screen, in cells. */
  get view() {
    const [width, height] = [this.#screen.width / this.scale, this.#screen.height / this.scale];
    return { left: this.#centre.x - width / 2, top: this.#centre.y - height / 2, width, height };
  }

  /**
   * @param {{ width: number, height: number }} screen
   * @param {string[]} map
   * @param {() => Point} subject what to look at first
   */
  frame({ width, height }, map, subject) {
    if (width === this.#screen.width && height === this.#screen.height) return;
    if (!this.#screen.width) this.#centre = subject();
    this.#screen = { width, height };
    this.#map = { rows: map.length, cols: map[0].length };
    const whole = this.#wholeMapScale;
    if (this.#zoomedByHand) this.scale = Math.max(this.scale, whole);
    else this.scale = whole >= this.#legible ? whole : SCALE.close;
    this.#moveTo(this.#centre);
  }

  /** @type {(pixel: Point) => Point} */
  toMap({ x, y }) {
    const { left, top } = this.view;
    return { x: left + x / this.scale, y: top + y / this.scale };
  }

  /** @type {(pixel: Point) => Cell} */
  cellAt(pixel) {
    const { x, y } = this.toMap(pixel);
    return [Math.floor(y), Math.floor(x)];
  }

  /**
   * Zooms by `factor`, and brings what was at the pixel `from` to the pixel `to`.
   * @type {(from: Point, to: Point, factor: number) => void}
   */
  drag(from, to, factor) {
    const held = this.toMap(from);
    this.scale = clamp(this.scale * factor, this.#wholeMapScale, SCALE.largest);
    this.#zoomedByHand ||= factor !== 1;
    const under = this.toMap(to);
    this.#moveTo({ x: this.#centre.x + held.x - under.x, y: this.#centre.y + held.y - under.y });
  }

  /** @param {number} factor */
  zoom(factor) {
    const middle = { x: this.#screen.width / 2, y: this.#screen.height / 2 };
    this.drag(middle, middle, factor);
  }

  /**
   * Pans no further than it takes to show the point with `margin` cells around it.
   * @type {(point: Point, margin: number) => void}
   */
  reveal({ x, y }, margin) {
    if (!this.#screen.width) return;
    const { width, height } = this.view;
    const [slackX, slackY] = [width, height].map((length) => Math.max(0, length / 2 - margin));
    const from = this.#goal ?? this.#centre;
    const goal = { x: clamp(from.x, x - slackX, x + slackX), y: clamp(from.y, y - slackY, y + slackY) };
    if (prefersStillness()) return this.#moveTo(goal);
    if (!this.#goal) this.#lastFrame = pictureTime();
    this.#goal = this.#overMap(goal);
  }

  /**
   * Returns whether it is still on its way.
   * @param {number} now
   */
  glide(now) {
    if (!this.#goal) return false;
    this.#centre = between(this.#goal, this.#centre, Math.exp((this.#lastFrame - now) / GLIDE_MS));
    this.#lastFrame = now;
    if (distance(this.#centre, this.#goal) * this.scale < 0.5) this.#moveTo(this.#goal);
    return Boolean(this.#goal);
  }

  /** @param {Point} centre */
  #moveTo(centre) {
    this.#centre = this.#overMap(centre);
    this.#goal = undefined;
  }

  /** @param {Point} centre */
  #overMap({ x, y }) {
    const { width, height } = this.view;
    /** @type {(at: number, low: number, high: number, seen: number) => number} */
    const keep = (at, low, high, seen) =>
      seen >= high - low ? (low + high) / 2 : clamp(at, low + seen / 2, high - seen / 2);
    const right = this.#map.cols + BORDER.side;
    const spare = width + 0.01 < right + BORDER.side ? BUTTONS_PX / this.scale : 0;
    return {
      x: keep(x, -BORDER.side, right + spare, width),
      y: keep(y, -BORDER.top, this.#map.rows + BORDER.bottom, height),
    };
  }
}
