// The map as a control: a cursor for the pointer and the arrow keys, and the ways to pan and zoom.
import { between, distance } from '../../art/motion.js';
import { el } from '../../lib/dom.js';
import { labelled, text } from '../../lib/i18n.js';
import { keyName } from '../../lib/keys.js';
import { moveFocus } from '../../ui/focus.js';
import { button, setEnabled } from '../../ui/widgets.js';
import { watchGestures } from './gestures.js';
import { withGlyph } from './icons.js';
import { onMap, sameCell } from './model.js';

/** @import { Point } from '../../art/motion.js' */
/** @import { Board } from './board.js' */
/** @import { Cell } from './model.js' */

/**
 * @typedef {object} SurfaceListener
 * @property {() => void} moved the cursor has
 * @property {(cell: Cell) => void} look the keyboard has come to a cell
 * @property {(target: Element) => boolean} owns whether keys pressed there are the game's
 * @property {(cell: Cell, byTouch: boolean) => void} choose
 * @property {() => void} back
 * @property {(cells: Cell[]) => boolean} stroke returns whether a drag over those cells was put to use
 * @property {() => void} release the drag is over
 * @property {(key: string, backwards: boolean) => boolean} shortcut returns whether the key means anything
 */

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const ZOOM_STEP = 1.4;

export class Surface {
  /** Whether the cursor shows: it does not while the mouse is off the map. */
  active = false;
  #frame = el('div', { class: 'srpg-cursor' });
  element = labelled(
    el(
      'div',
      { class: 'srpg-map', role: 'application', tabindex: '0', 'aria-describedby': 'board-help' },
      this.#frame,
      el('p', { id: 'board-help', hidden: '' }, text('srpg.map.help')),
    ),
    'srpg.map',
  );
  #zoomIn = withGlyph(
    button('srpg.zoom_in', () => this.#zoom(ZOOM_STEP), { look: 'round' }),
    'plus',
  );
  #zoomOut = withGlyph(
    button('srpg.zoom_out', () => this.#zoom(1 / ZOOM_STEP), { look: 'round' }),
    'minus',
  );
  zoomButtons = el('div', { class: 'srpg-zoom' }, this.#zoomIn, this.#zoomOut);
  #board;
  #listener;

  /**
   * @param {Board} board
   * @param {SurfaceListener} listener
   */
  constructor(board, listener) {
    this.#board = board;
    this.#listener = listener;
    /** @type {Cell} */
    this.cursor = board.state.units[0]?.at ?? [0, 0];
    watchGestures(this.element, {
      hover: (at) => this.#point(at),
      tap: (at, byTouch) => {
        this.#point(at);
        if (this.active) listener.choose(this.cursor, byTouch);
        else listener.back();
      },
      back: listener.back,
      release: listener.release,
      drag(from, to, zoom) {
        board.camera.drag(from, to, zoom);
        board.redraw();
      },
      stroke: (from, to) => {
        const used = listener.stroke(this.#cellsBetween(from, to));
        if (used) this.#point(to);
        return used;
      },
    });
    addEventListener('keydown', (event) => this.#press(event) && event.preventDefault());
    // Tab's key comes up on the element that it has led to.
    this.element.addEventListener('keyup', ({ key }) => key === 'Tab' && this.goTo(this.cursor));
  }

  /** @param {Cell} cell */
  jumpTo(cell, margin = 2.5) {
    this.cursor = cell;
    this.active = true;
    this.#board.reveal(cell, margin);
    this.#listener.moved();
  }

  /**
   * Takes the focus and the cursor there, and has the cell read out.
   * @param {Cell} cell
   */
  goTo(cell) {
    moveFocus(this.element);
    this.#listener.look(cell);
    this.jumpTo(cell, 1.5);
  }

  /** Keeps the cursor and the buttons in step with the camera. */
  render() {
    const { camera } = this.#board;
    const { left, top } = camera.view;
    const [row, col] = this.cursor;
    this.#frame.dataset.cell = String(this.cursor);
    this.#frame.classList.toggle('active', this.active);
    this.#frame.style.setProperty('--cell', `${camera.scale}px`);
    this.#frame.style.translate = `${(col - left) * camera.scale}px ${(row - top) * camera.scale}px`;
    setEnabled(this.#zoomIn, camera.canZoomIn);
    setEnabled(this.#zoomOut, camera.canZoomOut);
  }

  /** @param {Point | undefined} at */
  #point(at) {
    const cell = at && this.#board.camera.cellAt(at);
    const active = Boolean(cell && onMap(this.#board.state.map, cell));
    if (active === this.active && (!active || sameCell(cell, this.cursor))) return;
    this.active = active;
    if (cell && active) this.cursor = cell;
    this.#listener.moved();
  }

  /** @type {(from: Point, to: Point) => Cell[]} */
  #cellsBetween(from, to) {
    const { camera, state } = this.#board;
    const count = Math.ceil((distance(from, to) / camera.scale) * 3) || 1;
    const cells = Array.from({ length: count + 1 }, (_, i) => camera.cellAt(between(from, to, i / count)));
    return cells.filter((cell) => onMap(state.map, cell));
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.#board.camera.zoom(factor);
    this.#board.reveal(this.cursor, 1.5);
  }

  /**
   * Keys work anywhere in the game, unless they mean something there. While nothing has the focus, letters
   * do not: a stray one could end the turn. Returns whether this one was used.
   * @param {KeyboardEvent} event
   */
  #press(event) {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return false;
    if (document.querySelector('dialog[open]') || target.closest('input')) return false;
    if (target === document.body ? key.length === 1 : !this.#listener.owns(target)) return false;
    const step = ARROWS[key];
    if (step) {
      /** @type {Cell} */
      const next = [this.cursor[0] + step[0], this.cursor[1] + step[1]];
      this.goTo(onMap(this.#board.state.map, next) ? next : this.cursor);
    } else if (key === 'Enter' || key === ' ') {
      if (target.closest('button, a')) return false;
      this.active = true;
      if (!repeat) this.#listener.choose(this.cursor, false);
    } else if (key === 'Escape' || key === 'Backspace') this.#listener.back();
    else if (key === '+' || key === '=') this.#zoom(ZOOM_STEP);
    else if (key === '-') this.#zoom(1 / ZOOM_STEP);
    else return !repeat && this.#listener.shortcut(keyName(event), shiftKey);
    return true;
  }
}
