// The editor of the map, the start and the speed. A room's options are fixed, so playing them makes a new room.
import { play } from '../../lib/audio.js';
import { addTexts, t } from '../../lib/i18n.js';
import { forget, recall, remember } from '../../lib/storage.js';
import { toast } from '../../ui/widgets.js';
import { playInNewRoom } from './campaign.js';
import { DraftHistory } from './draft-history.js';
import { draftOf, isDraft, painted, sameDraft, stateWith } from './draft.js';
import { EDITOR_TEXTS } from './editor-texts.js';
import { editorTools } from './editor-tools.js';
import { FOOTSTEPS, SOUNDS } from './sounds.js';

/** @import { Sight } from './sight.js' */
/** @import { Board } from './board.js' */
/** @import { Command } from './controls.js' */
/** @import { Draft } from './draft.js' */
/** @import { Cell, State } from './model.js' */

/** The room in which the editor was left open. */
const OPEN_IN = 'srpg_editor_room';
const STROKE_ENDS = ['pointerup', 'pointercancel', 'keyup', 'click', 'change'];

export class Editor {
  /** @type {State | undefined} The draft as the board shows it. There is one while the editor is open. */
  draft;
  /** @type {number | 'start'} A terrain's digit, or the unit. */
  brush = 2;
  #sight;
  #board;

  /**
   * @param {Sight} sight
   * @param {Board} board
   */
  constructor(sight, board) {
    addTexts(EDITOR_TEXTS);
    this.#sight = sight;
    this.#board = board;
    /** @type {DraftHistory<Draft>} */
    this.history = new DraftHistory(
      'srpg_draft',
      (stored) => isDraft(stored, sight.state.terrain.length),
      () => this.draft && this.#show(),
    );
    this.tools = editorTools(this);
    for (const type of STROKE_ENDS) addEventListener(type, () => this.history.endStroke());
  }

  get session() {
    return this.#sight.session;
  }

  get roomsOwn() {
    return draftOf(this.#sight.state);
  }

  get current() {
    return this.history.present ?? this.roomsOwn;
  }

  open() {
    remember(OPEN_IN, this.#sight.session.room);
    if (!sameDraft(this.current, this.roomsOwn)) toast(t('srpg.edit.resumed'));
    this.#show();
  }

  /** After a reload, or Back. */
  reopen() {
    if (recall(OPEN_IN, '') === this.#sight.session.room) this.#show();
  }

  close() {
    forget(OPEN_IN);
    if (!sameDraft(this.current, this.roomsOwn)) toast(t('srpg.edit.kept'));
    this.draft = undefined;
    this.#board.show(this.#sight.state);
  }

  /** @param {Cell[]} cells */
  paint(cells) {
    const { current, brush } = this;
    if (!this.draft || !cells.length) return;
    if (brush === 'start') this.change({ ...current, start: cells[cells.length - 1] });
    else if (this.change(painted(current, cells, brush))) play(FOOTSTEPS[brush]);
  }

  /** @param {number | 'start'} brush */
  pick(brush) {
    this.brush = brush;
    play(SOUNDS.select);
    this.#board.listener.changed();
  }

  /**
   * Returns whether that made a difference.
   * @param {Draft} next
   */
  change(next) {
    if (sameDraft(next, this.current)) return false;
    this.history.change(this.current, next);
    this.#show();
    return true;
  }

  /** @param {'undo' | 'redo'} way */
  step(way) {
    this.history[way]();
    this.#show();
  }

  /** @returns {Command[]} */
  commands() {
    return [
      { key: 'srpg.cancel', glyph: 'close', run: () => this.close() },
      {
        key: 'srpg.edit.play',
        glyph: 'play',
        run: () => playInNewRoom(this.session, this.current),
        primary: true,
      },
    ];
  }

  #show() {
    this.draft = stateWith(this.#sight.state, this.current);
    this.#board.show(this.draft);
  }
}
