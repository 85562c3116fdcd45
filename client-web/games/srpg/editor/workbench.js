// The map and the brushes of the editor's page, for any kind of level.
import { play } from '../../../lib/audio.js';
import { el } from '../../../lib/dom.js';
import { t } from '../../../lib/i18n.js';
import { BoardWords } from '../../../ui/board-words.js';
import { moveFocus, nextStop } from '../../../ui/focus.js';
import { Narrator, sentences } from '../../../ui/narrator.js';
import { Board } from '../board.js';
import { rowLines } from '../description.js';
import { keyLines, keyList } from '../keys.js';
import { onMap } from '../model.js';
import { SOUNDS } from '../sounds.js';
import { Surface } from '../surface.js';
import { drawChosen, drawFault } from './art.js';
import { palette } from './palette.js';
import { sizeGroup } from './size-tools.js';
import { terrainGroup } from './terrain-tools.js';
import { inOrder } from './terrain.js';

/** @import { Desk, Draft } from '../../../play/levels.js' */
/** @import { Cell, State } from '../model.js' */
/** @import { Brush, Group, MapKind, Toolbox } from './kind.js' */

export class Workbench {
  /** @type {Map<MapKind, Toolbox>} */
  #toolboxes = new Map();
  /** @type {Map<Group, Brush>} The one that was last picked in each group. */
  #brushes = new Map();
  /** @type {{ over?: (cells: Cell[]) => void } | undefined} */
  #drag;
  #isShiftDown = false;
  /** @type {Draft | undefined} */
  #shown;
  #narrator = new Narrator();
  #terrain = terrainGroup(this);
  #size = sizeGroup(this);
  #palette = palette(this);
  #desk;
  #board;
  /** @type {Surface} */
  #surface;
  #words;
  /** @type {Group} */
  group = this.#terrain;
  tools = this.#palette.element;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    /** @type {Board} */
    this.#board = new Board(
      this.#state(),
      {
        legible: 0,
        stepsFor: () => [],
        ground: (pen) => this.#layout.ground?.(pen),
        air: (pen) => this.#layout.air?.(pen),
      },
      { changed() {}, drawn: () => this.#surface.render() },
    );
    this.#surface = new Surface(this.#board, {
      moved: () => this.#surface.render(),
      look: (cell) => this.#look(cell),
      owns: (target) =>
        [this.stage, this.tools].some((part) => part.contains(target)) && !target.closest('select'),
      choose: (cell) => {
        this.brush?.tap(cell);
        this.say(this.#cellWords(cell));
      },
      back: () => this.#toolbox.back?.(),
      stroke: (cells) => this.#stroke(cells),
      release: () => this.#endDrag(),
      shortcut: (key, backwards) => this.#shortcut(key, backwards),
    });
    const { element: map, zoomButtons } = this.#surface;
    this.#words = new BoardWords('srpg.words', () => moveFocus(map));
    const tip = el(
      'p',
      { class: 'board-tip', 'aria-hidden': 'true', 'data-text': 'srpg.map.tip' },
      t('srpg.map.tip'),
    );
    /** @type {HTMLElement} */
    this.stage = el(
      'div',
      {},
      this.#board.canvas,
      map,
      zoomButtons,
      tip,
      this.#words.element,
      this.#narrator.element,
    );
    // Shift may be let go in another window.
    addEventListener('blur', () => this.#endDrag());
    for (const type of /** @type {const} */ (['keydown', 'keyup'])) {
      this.stage.addEventListener(type, ({ key, shiftKey }) => {
        this.#isShiftDown = shiftKey && key.startsWith('Arrow') && type === 'keydown';
        if (!shiftKey) this.#endDrag();
      });
    }
  }

  /** @returns {any} with the parts of its kind */
  get draft() {
    return this.#desk.draft;
  }

  get kind() {
    return /** @type {MapKind} */ (this.#desk.kind);
  }

  get cursor() {
    return this.#surface.cursor;
  }

  get groups() {
    return [this.#terrain, ...this.#toolbox.groups, this.#size];
  }

  /** @returns {Brush | undefined} */
  get brush() {
    return this.#brushes.get(this.group) ?? this.group.first ?? this.group.brushes[0];
  }

  get #toolbox() {
    const toolbox = this.#toolboxes.get(this.kind) ?? this.kind.toolbox(this);
    this.#toolboxes.set(this.kind, toolbox);
    return toolbox;
  }

  get #layout() {
    return this.kind.layoutOf(this.draft);
  }

  /**
   * Returns whether that made a difference.
   * @type {(parts: object, sound?: import('../../../lib/audio.js').Voice[]) => boolean}
   */
  change(parts, sound) {
    const isChanged = this.#desk.change({ ...this.draft, ...parts });
    if (isChanged && sound) play(sound);
    return isChanged;
  }

  /** @type {(group: Group, brush?: Brush) => void} */
  pick(group, brush) {
    this.group = group;
    if (brush) this.#brushes.set(group, brush);
    brush?.picked?.();
    play(SOUNDS.select);
    this.render();
  }

  /** @param {string} words for screen readers */
  say(words) {
    this.#narrator.answer(words);
  }

  /** @param {Cell} cell */
  show(cell) {
    if (onMap(this.draft.map, cell)) this.#surface.goTo(cell);
  }

  keys() {
    return keyList(this.#keyLines());
  }

  render() {
    const { draft } = this;
    if (!this.groups.includes(this.group)) this.group = this.#terrain;
    if (!onMap(draft.map, this.cursor)) this.#surface.cursor = [0, 0];
    if (draft !== this.#shown) this.#board.show(this.#state());
    this.#shown = draft;
    const [chosen, faulty] = [this.#toolbox.selected?.(), this.#desk.fault?.at];
    this.#board.setMarks({
      under: (pen) => chosen && drawChosen(pen, chosen),
      over: (pen) => {
        this.#toolbox.drawAids?.(pen);
        if (faulty && onMap(draft.map, faulty)) drawFault(pen, faulty);
      },
    });
    this.#palette.render();
    // A large map takes long to put into words, so that waits for the end of a drag.
    if (this.#drag) return;
    const { length: rows, 0: top } = draft.map;
    this.#words.render([
      { title: t('srpg.words.position'), lines: this.#stops().map((cell) => this.#cellWords(cell)) },
      { title: t('srpg.words.map', { rows, cols: top.length }), lines: rowLines(draft.map) },
      { title: t('srpg.keys'), lines: this.#keyLines() },
    ]);
  }

  /** As much of a battle as the board draws. */
  #state() {
    const { units, flags } = this.#layout;
    const numbered = units.map((unit, id) => ({ ...unit, id }));
    return /** @type {State} */ ({
      map: this.draft.map,
      units: numbered,
      flags,
      viewer: 'blue',
      to_move: null,
    });
  }

  #stops() {
    const { units, flags } = this.#layout;
    return inOrder([...units.map(({ at }) => at), ...flags]);
  }

  #keyLines() {
    const own = ['terrain', 'mode', 'drag'].map((name) => `srpg.edit.key.${name}`);
    return keyLines([...own, ...this.#toolbox.keys, 'unit', 'srpg.edit.key.undo']);
  }

  /** @param {Cell} cell */
  #cellWords(cell) {
    const [row, col] = cell;
    const terrain = t(`srpg.terrain.${this.draft.map[row][col]}`);
    return sentences(t('srpg.cell', { row: row + 1, col: col + 1, terrain }), this.#toolbox.remark(cell));
  }

  /** @param {Cell} cell */
  #look(cell) {
    if (this.#isShiftDown) this.#stroke([this.cursor, cell]);
    this.say(this.#cellWords(cell));
  }

  /** @param {Cell[]} cells */
  #stroke(cells) {
    if (!this.#drag && !cells.length) return Boolean(this.brush);
    const { over } = (this.#drag ??= { over: this.brush?.drag(cells[0]) });
    if (cells.length) over?.(cells);
    return Boolean(over);
  }

  #endDrag() {
    if (!this.#drag) return;
    this.#drag = undefined;
    this.render();
  }

  /** @type {(key: string, backwards: boolean) => boolean} */
  #shortcut(key, backwards) {
    const choices = this.groups.flatMap((group) =>
      group.brushes.filter(({ shortcut }) => shortcut === key).map((brush) => ({ group, brush })),
    );
    // A key that several brushes share goes through them.
    const next = choices[(choices.findIndex(({ brush }) => brush === this.brush) + 1) % choices.length];
    if (next) {
      this.pick(next.group, next.brush);
      this.say(t('srpg.edit.brush', { group: t(next.group.key), name: t(next.brush.key) }));
    } else if (key === 'l') this.#words.open();
    else if (key === 'b') this.say(sentences(...this.#stops().map((cell) => this.#cellWords(cell))));
    else if (key === 'u') this.show(nextStop(this.#stops(), this.cursor, backwards) ?? this.cursor);
    else if (key === 'm') this.#terrain.nextMode();
    else return this.#toolbox.shortcut?.(key) ?? false;
    return true;
  }
}
