// A draft of the map, the start and the speed. A room's options are fixed, so playing it makes a new room.
import { play } from '../../lib/audio.js';
import { el } from '../../lib/dom.js';
import { labelled, text } from '../../lib/i18n.js';
import { playInNewRoom } from './campaign.js';
import { withUnitAt } from './model.js';
import { FOOTSTEPS, SOUNDS } from './sounds.js';

/** @import { Board } from './board.js' */
/** @import { Command } from './controls.js' */
/** @import { Cell, State } from './model.js' */

const FASTEST = 20;

export class Editor {
  /** @type {State | undefined} There is one while the editor is open. */
  draft;
  /** @type {number | 'start'} A terrain's digit, or the unit. */
  brush = 2;
  #speed = labelled(el('input', { type: 'range', min: '0', max: String(FASTEST) }), 'srpg.stat.speed');
  #readout = el('b');
  speedField = el('label', { class: 'srpg-speed' }, text('srpg.stat.speed'), this.#speed, this.#readout);
  #board;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#speed.addEventListener('input', () => (this.#readout.textContent = this.#speed.value));
  }

  get speed() {
    return Number(this.#speed.value);
  }

  /** @param {State} state */
  open(state) {
    this.#readout.textContent = this.#speed.value = String(state.units[0].speed);
    this.#show(state);
  }

  /** @param {State} state to go back to */
  close(state) {
    this.draft = undefined;
    this.#board.show(state);
  }

  /** @param {Cell[]} cells */
  paint(cells) {
    const { draft, brush } = this;
    if (!draft || !cells.length) return;
    if (brush === 'start') return this.#show(withUnitAt(draft, draft.units[0].id, cells[cells.length - 1]));
    const map = [...draft.map];
    for (const [row, col] of cells) map[row] = map[row].slice(0, col) + brush + map[row].slice(col + 1);
    if (map.join() === draft.map.join()) return;
    play(FOOTSTEPS[brush]);
    this.#show({ ...draft, map });
  }

  /** @param {number | 'start'} brush */
  pick(brush) {
    this.brush = brush;
    play(SOUNDS.select);
    this.#board.listener.changed();
  }

  /** @type {(state: State) => Command[]} */
  commands(state) {
    const options = () => ({ map: this.draft?.map, start: this.draft?.units[0].at, speed: this.speed });
    return [
      { key: 'srpg.cancel', glyph: 'close', run: () => this.close(state) },
      { key: 'srpg.edit.play', glyph: 'play', run: () => playInNewRoom(options()), primary: true },
    ];
  }

  /** @param {State} draft */
  #show(draft) {
    this.draft = draft;
    this.#board.show(draft);
  }
}
