// A canvas that stays sharp at any size and pixel density, and draws only when asked to.

/** @import { Pen } from './shapes.js' */
/** @typedef {{ width: number, height: number, density: number }} Size in CSS pixels */

export class Stage {
  canvas = document.createElement('canvas');
  /** @type {Size} */
  size = { width: 0, height: 0, density: 1 };
  #pen = /** @type {Pen} */ (this.canvas.getContext('2d'));
  #draw;
  #frame = 0;

  /** @param {(pen: Pen, size: Size) => boolean | void} draw returns true to be called for another frame */
  constructor(draw) {
    this.#draw = draw;
    this.canvas.setAttribute('aria-hidden', 'true');
    this.canvas.addEventListener('contextrestored', () => this.redraw());
    new ResizeObserver(() => this.#fit()).observe(this.canvas);
    this.#watchDensity();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.#paint());
  }

  #paint() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { width, height, density } = this.size;
    if (!width || !height) return;
    this.#pen.resetTransform();
    this.#pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.#pen.scale(density, density);
    if (this.#draw(this.#pen, this.size)) this.redraw();
  }

  #fit() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.size = { width, height, density: devicePixelRatio };
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    // Resizing wipes a canvas, so waiting for the next frame would flicker.
    this.#paint();
  }

  /** Zooming, or moving the window to another screen, can change the density and not the size. */
  #watchDensity() {
    const onChange = () => {
      this.#fit();
      this.#watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }
}

/** A picture that is costly to draw and seldom changes. */
export class CachedLayer {
  #canvas = document.createElement('canvas');
  #key = '';

  constructor() {
    this.#canvas.addEventListener('contextrestored', () => (this.#key = ''));
  }

  /**
   * Copies the picture to `pen`, after drawing it anew if `subject` or the size has changed.
   * @param {Pen} pen
   * @param {Size} size
   * @param {string} subject
   * @param {(pen: Pen) => void} draw
   */
  stamp(pen, size, subject, draw) {
    const { width, height } = pen.canvas;
    const key = [width, height, size.density, subject].join();
    if (key !== this.#key) {
      this.#key = key;
      Object.assign(this.#canvas, { width, height });
      const layerPen = /** @type {Pen} */ (this.#canvas.getContext('2d'));
      layerPen.scale(size.density, size.density);
      draw(layerPen);
    }
    pen.drawImage(this.#canvas, 0, 0, width / size.density, height / size.density);
  }
}
