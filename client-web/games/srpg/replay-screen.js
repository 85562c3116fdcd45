// A battle in the replay viewer, for any game that is made of battles.
import { el, setContent } from '../../lib/dom.js';
import { BoardWords } from '../../ui/board-words.js';
import { banner } from './banner.js';
import { Board } from './board.js';
import { describeBoard } from './description.js';
import { armyOf, unitById } from './model.js';
import { lookout } from './replay-map.js';

/** @import { Frame, ScreenListener, TurnScreen } from '../../play/game-replay.js' */
/** @import { Staging } from './board.js' */
/** @import { State } from './model.js' */
/** @import { Telling } from './narration.js' */

/**
 * @typedef {object} Production
 * @property {(state: any) => State} read
 * @property {Staging} staging
 * @property {Telling} telling
 * @property {TurnScreen['entry']} entry
 */

/**
 * Where the unit that was ordered now stands, unless it fell, or the turn has changed since.
 * @param {Frame} frame
 */
function moverIn({ events, state }) {
  if (events.some(({ kind }) => kind === 'turn_began')) return undefined;
  return unitById(state, events[0]?.unit)?.at;
}

/** @type {(production: Production, first: Frame, listener: ScreenListener) => TurnScreen & { board: Board }} */
export function battleScreen({ read, staging, telling, entry }, first, { changed }) {
  let shown = first;
  /** Whether the camera has yet to find the place of a jump. It cannot before it has a screen. */
  let astray = false;
  const board = new Board(read(first.state), staging, { changed, drawn });
  const map = lookout(board);
  const words = new BoardWords('srpg.words');
  const overlay = el('div', { class: 'srpg-overlay' });

  function drawn() {
    map.render();
    if (!astray) return;
    astray = false;
    const [anyone] = armyOf(board.state, board.state.to_move ?? board.state.viewer);
    const cell = moverIn(shown) ?? anyone?.at;
    if (cell) board.reveal(cell);
  }

  /** @type {TurnScreen['show']} */
  function show(frame, before) {
    if (board.busy) board.skip();
    astray = before?.index !== shown.index;
    shown = frame;
    if (!astray) return board.play(frame.events, read(frame.state));
    board.effects.clear();
    board.show(read(frame.state));
  }

  function render() {
    board.setMarks({ selected: board.busy ? undefined : moverIn(shown) });
    setContent(overlay, board.banner && board.banner.side !== board.state.viewer ? banner(board.banner) : '');
    words.render(describeBoard(read(shown.state), telling));
  }

  return {
    stage: el('div', {}, board.canvas, ...map.elements, overlay, words.element),
    busy: () => board.busy,
    show,
    render,
    entry,
    board,
  };
}
