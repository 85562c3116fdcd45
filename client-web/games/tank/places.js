// A real button over each place of the canvas, for the mouse, touch, the keyboard and screen readers.
import { distance } from '../../art/motion.js';
import { el, preventFlings } from '../../lib/dom.js';
import { labelled, t, text } from '../../lib/i18n.js';
import { keyName } from '../../lib/keys.js';
import { nextStop } from '../../ui/focus.js';
import { goalOf, otherSide, reachFrom, sameCell, tankAt } from './model.js';

/** @import { Point } from '../../art/motion.js' */
/** @import { Layout } from './art/layout.js' */
/** @import { Cell, State } from './model.js' */

/**
 * @typedef {object} PlacesListener
 * @property {(cell: Cell | null) => void} choose a place, or with null the countryside
 * @property {(cell: Cell) => boolean} grab returns whether there is something to drag
 * @property {(cell: Cell | null, dragAt?: Point) => void} hover
 * @property {() => void} cancel
 * @property {(hole: Cell) => void} blocked a diagonal key has led to a missing place
 * @property {(key: string, backwards: boolean) => boolean} shortcut returns whether the key means anything
 */

/** Less than this is a shaky tap. */
const DRAG_FROM_PIXELS = 10;

/** @type {Record<string, Point | undefined>} Directions on the screen, by the key's position. */
const KEY_DIRECTIONS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  KeyQ: { x: -1, y: -1 },
  KeyE: { x: 1, y: -1 },
  KeyZ: { x: -1, y: 1 },
  KeyC: { x: 1, y: 1 },
};

/**
 * A place's name, by where it is on this screen.
 * @type {(layout: Layout, cell: Cell) => string}
 */
export function placeName(layout, cell) {
  const { x, y } = layout.point(cell);
  return t('tank.place', { row: y + 1, col: x + 1 });
}

/**
 * Row by row on this screen. The server's order would tell the safe places from the exposed ones.
 * @type {(layout: Layout, cells: Cell[]) => Cell[]}
 */
export const inReadingOrder = (layout, cells) =>
  [...cells].sort((a, b) => {
    const [first, second] = [layout.point(a), layout.point(b)];
    return first.y - second.y || first.x - second.x;
  });

/**
 * Where a key leads. A diagonal one follows a road, or runs into a hole. The arrows pass over whatever is missing,
 * so that they reach every place.
 * @type {(layout: Layout, from: Cell, way: Point, column: number) => Cell | undefined}
 */
function stepFrom(layout, from, way, column) {
  const here = layout.point(from);
  const isDiagonal = way.x && way.y;
  const ahead = [...layout.cells, ...(isDiagonal ? layout.holes : [])]
    .map((cell) => ({ cell, ...layout.point(cell) }))
    .filter(({ x, y }) => {
      if (isDiagonal) return x === here.x + way.x && y === here.y + way.y;
      return Math.sign(y - here.y) === way.y && (!way.x || Math.sign(x - here.x) === way.x);
    });
  const aim = way.x ? here.x : column;
  ahead.sort(
    (a, b) => Math.abs(a.y - here.y) - Math.abs(b.y - here.y) || Math.abs(a.x - aim) - Math.abs(b.x - aim),
  );
  return ahead[0]?.cell;
}

export class Places {
  /** As an application it gets the arrows and letters that a screen reader would keep for itself. */
  element = labelled(
    el(
      'div',
      { class: 'tank-places', role: 'application', 'aria-describedby': 'board-help' },
      el('p', { id: 'board-help', hidden: '' }, text('tank.places.help')),
    ),
    'tank.places',
  );
  #listener;
  #layout;
  #buttons;
  /** @type {{ from: Cell, start: Point, dragging: boolean } | undefined} */
  #press;
  /** The click that ends a drag is not a choice. */
  #ignoreClick = false;
  /** The screen column that ↑ and ↓ keep to, where the rows are staggered. */
  #column = 0;

  /**
   * @param {Layout} layout
   * @param {PlacesListener} listener
   */
  constructor(layout, listener) {
    this.#layout = layout;
    this.#listener = listener;
    this.#buttons = this.#makeButtons();
    const { element } = this;
    element.addEventListener('click', (event) => this.#onClick(event));
    element.addEventListener('pointerdown', (event) => this.#onPress(event));
    element.addEventListener('pointermove', (event) => this.#onMove(event));
    element.addEventListener('pointerup', (event) => this.#onRelease(event));
    preventFlings(element, '.ready');
    for (const type of ['pointercancel', 'pointerleave']) element.addEventListener(type, () => this.#letGo());
  }

  #makeButtons() {
    return this.#layout.cells.map((cell, i) => {
      const button = el('button', { type: 'button', 'data-cell': cell.join(), tabindex: i ? '-1' : '0' });
      button.addEventListener('focus', () => this.#onFocus(cell, button));
      button.addEventListener('blur', () => this.#press || this.#listener.hover(null));
      button.addEventListener('keydown', (event) => this.#onKey(cell, event));
      this.element.append(button);
      return { cell, button };
    });
  }

  /** @param {Layout} layout */
  arrange(layout) {
    const isNewBoard = String(layout.places) !== String(this.#layout.places);
    this.#layout = layout;
    if (isNewBoard) {
      for (const { button } of this.#buttons) button.remove();
      this.#buttons = this.#makeButtons();
    }
    this.element.style.setProperty('--place', `${layout.unit * (layout.crowded ? 1 : 1.3)}px`);
    this.element.style.setProperty('--plaza', `${layout.unit * layout.scale}px`);
    for (const { cell, button } of this.#buttons) {
      const { x, y } = layout.toPixels(layout.point(cell));
      Object.assign(button.style, { left: `${x}px`, top: `${y}px` });
    }
  }

  /** The place that has the focus, or would get it. */
  get current() {
    return this.#buttons.find(({ button }) => button.tabIndex === 0) ?? this.#buttons[0];
  }

  /**
   * Moves the focus to the next of those places, round and round.
   * @type {(cells: Cell[], backwards: boolean) => void}
   */
  cycle(cells, backwards) {
    const next = nextStop(inReadingOrder(this.#layout, cells), this.current.cell, backwards);
    this.#buttons.find(({ cell }) => sameCell(cell, next))?.button.focus();
  }

  /**
   * @param {State} state
   * @param {{ ready: Cell[], selected: Cell | null, pointed: Cell | null, underFire: Cell[] }} marks
   */
  describe(state, { ready, selected, pointed, underFire }) {
    const reach = reachFrom(state, selected);
    /** @type {(key: string, side: string | undefined) => string | undefined} */
    const about = (key, side) => side && t(key, { side: t(`tank.seat.${side}`) });
    for (const { cell, button } of this.#buttons) {
      const side = tankAt(state, cell)?.side;
      const inReach = reach.some((place) => sameCell(place, cell));
      const facts = [
        placeName(this.#layout, cell),
        about('tank.place.tank', side),
        about('tank.place.goal', goalOf(state.places, cell)),
        inReach && t('tank.place.reach'),
        underFire.some((place) => sameCell(place, cell)) && about('tank.place.fire', otherSide(state.turn)),
        sameCell(cell, pointed) && about('tank.place.pointed', side),
      ];
      const isReady = ready.some((place) => sameCell(place, cell));
      button.setAttribute('aria-label', facts.filter(Boolean).join('; '));
      // Elsewhere "toggle button, not pressed" would be read out for nothing.
      if (isReady) button.setAttribute('aria-pressed', String(sameCell(cell, selected)));
      else button.removeAttribute('aria-pressed');
      button.classList.toggle('in-reach', inReach);
      button.classList.toggle('ready', isReady);
    }
  }

  /** @type {(target: EventTarget | null) => Cell | null} */
  #cellOf(target) {
    return this.#buttons.find(({ button }) => button === target)?.cell ?? null;
  }

  /** @type {(event: PointerEvent) => Point} */
  #pixelsOf({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /**
   * The event's target will not do in a drag, which captures the pointer.
   * @param {PointerEvent} event
   */
  #cellUnder({ clientX, clientY }) {
    return this.#cellOf(document.elementFromPoint(clientX, clientY));
  }

  /** @param {MouseEvent} event */
  #onClick(event) {
    const byPointer = event.detail > 0;
    if (!(byPointer && this.#ignoreClick)) this.#listener.choose(this.#cellOf(event.target));
  }

  /** @param {PointerEvent} event */
  #onPress(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const from = this.#cellOf(event.target);
    this.#ignoreClick = false;
    this.#press = from ? { from, start: this.#pixelsOf(event), dragging: false } : undefined;
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    if (!event.isPrimary) return;
    const pixels = this.#pixelsOf(event);
    const press = this.#press;
    if (press && !press.dragging && distance(press.start, pixels) > DRAG_FROM_PIXELS) {
      press.dragging = this.#listener.grab(press.from);
      if (press.dragging) this.element.setPointerCapture(event.pointerId);
    }
    this.#listener.hover(
      this.#cellUnder(event),
      press?.dragging ? this.#layout.fromPixels(pixels) : undefined,
    );
  }

  /** @param {PointerEvent} event */
  #onRelease(event) {
    if (!event.isPrimary) return;
    const press = this.#press;
    this.#letGo();
    if (!press?.dragging) return;
    this.#ignoreClick = true;
    const cell = this.#cellUnder(event);
    if (!sameCell(cell, press.from)) this.#listener.choose(cell);
  }

  #letGo() {
    this.#press = undefined;
    this.#listener.hover(null);
  }

  /**
   * The board is one stop for the Tab key, and remembers where the focus was.
   * @type {(cell: Cell, focused: HTMLElement) => void}
   */
  #onFocus(cell, focused) {
    for (const { button } of this.#buttons) button.tabIndex = button === focused ? 0 : -1;
    this.#column = this.#layout.point(cell).x;
    if (focused.matches(':focus-visible')) this.#listener.hover(cell);
  }

  /** @type {(cell: Cell, event: KeyboardEvent) => void} */
  #onKey(cell, event) {
    if (event.key === 'Escape') return this.#listener.cancel();
    const way = KEY_DIRECTIONS[event.key] ?? KEY_DIRECTIONS[event.code];
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (way || (!event.repeat && this.#listener.shortcut(keyName(event), event.shiftKey)))
      event.preventDefault();
    if (!way) return;
    const column = this.#column;
    const next = stepFrom(this.#layout, cell, way, column);
    if (this.#layout.holes.some((hole) => sameCell(hole, next)))
      this.#listener.blocked(/** @type {Cell} */ (next));
    this.#buttons.find(({ cell: other }) => sameCell(other, next))?.button.focus();
    if (!way.x) this.#column = column;
  }
}
