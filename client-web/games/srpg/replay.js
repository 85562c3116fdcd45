// SRPG in the replay viewer.
import { el, setContent } from '../../lib/dom.js';
import { BoardWords } from '../../ui/board-words.js';
import { Board } from './board.js';
import { describeBoard } from './description.js';
import { unitById } from './model.js';
import { turnBanner } from './overlays.js';
import { mascot } from './pictures.js';
import { entryOf } from './replay-entries.js';
import { lookout } from './replay-map.js';
import { TEXTS as REPLAY_TEXTS } from './replay-texts.js';
import { ADVICE } from './texts-advice.js';
import { SPOKEN } from './texts-spoken.js';
import { TEXTS } from './texts.js';

/** @import { Frame, GameReplay, ScreenListener, TurnScreen } from '../../play/game-replay.js' */

/**
 * Where the unit that the player ordered now stands, unless it fell, or the enemy has moved since.
 * @param {Frame} frame
 */
function moverIn({ events, state }) {
  if (events.some(({ kind }) => kind === 'turn_began')) return undefined;
  return unitById(state, events[0]?.unit)?.at;
}

/** @type {(first: Frame, listener: ScreenListener) => TurnScreen} */
function screen(first, { changed }) {
  let shown = first;
  /** Whether the camera has yet to find the place of a jump. It cannot before it has a screen. */
  let astray = false;
  const board = new Board(first.state, { changed, drawn });
  const map = lookout(board);
  const words = new BoardWords('srpg.words');
  const overlay = el('div', { class: 'srpg-overlay' });

  function drawn() {
    map.render();
    if (!astray) return;
    astray = false;
    const [anyone] = board.state.units.filter(({ side }) => side === 'player');
    const cell = moverIn(shown) ?? anyone?.at;
    if (cell) board.reveal(cell);
  }

  /** @type {TurnScreen['show']} */
  function show(frame, before) {
    if (board.busy) board.skip();
    astray = before?.index !== shown.index;
    shown = frame;
    if (!astray) return board.play(frame.events, frame.state);
    board.effects.clear();
    board.show(frame.state);
  }

  function render() {
    board.setMarks({ selected: board.busy ? undefined : moverIn(shown) });
    setContent(overlay, board.banner?.side === 'enemy' ? turnBanner(board.banner) : '');
    words.render(describeBoard(shown.state));
  }

  return {
    stage: el('div', {}, board.canvas, ...map.elements, overlay, words.element),
    busy: () => board.busy,
    show,
    render,
    entry: entryOf,
  };
}

/** @type {GameReplay} */
export default {
  texts: { ...TEXTS, ...ADVICE, ...SPOKEN, ...REPLAY_TEXTS },
  seatPicture: mascot,
  turns: screen,
};
