// Tank Change in the replay viewer.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { BoardWords } from '../../ui/board-words.js';
import { Board } from './board.js';
import { describeBoard } from './description.js';
import { tankAt } from './model.js';
import { portrait } from './pictures.js';
import { entryOf } from './replay-entries.js';
import { TEXTS as REPLAY_TEXTS } from './replay-texts.js';
import { SPOKEN } from './texts-spoken.js';
import { TEXTS } from './texts.js';

/** @import { Frame, GameReplay, ScreenListener, TurnScreen } from '../../play/game-replay.js' */

/** @type {(first: Frame, listener: ScreenListener) => TurnScreen} */
function screen(first, { changed, reworded }) {
  let shown = first;
  // Places are named by where they lie on the screen.
  const board = new Board(first.state, { shown: changed, hit: () => {}, laidOut: reworded });
  const words = new BoardWords('tank.words');

  /** @type {TurnScreen['show']} */
  function show(frame, before) {
    const left = shown;
    shown = frame;
    if (board.busy) board.show(left.state);
    const [move] = left.events;
    if (before?.index === left.index) {
      // In live play, giving up clears the board for the solution.
      const events = frame.events.filter(({ kind }) => kind !== 'gave_up');
      board.play(events, frame.state);
    } else if (frame.index === left.index - 1 && frame.state.moves < left.state.moves) {
      board.play([{ kind: 'undone', side: move.side, from: move.to, to: move.from }], frame.state);
    } else board.show(frame.state);
  }

  function render() {
    const [event] = board.busy ? [] : shown.events;
    const hint = event?.kind === 'hint' ? event : null;
    const moved =
      event?.kind === 'tank_moved' && (tankAt(shown.state, event.to) ?? tankAt(shown.state, event.from));
    board.setMarks({ hint, pointed: moved || null });
    words.render(describeBoard(shown.state, board.layout, { hint }));
  }

  return {
    stage: el('div', {}, board.canvas, words.element),
    busy: () => board.busy,
    show,
    render,
    entry: (frame, before) => entryOf(frame, before, board.layout),
    verdict: (count) => t(count ? 'tank.replay.flaws' : 'tank.replay.flawless', { count }),
  };
}

/** @type {GameReplay} */
export default {
  texts: { ...TEXTS, ...SPOKEN, ...REPLAY_TEXTS },
  seatPicture: portrait,
  turns: screen,
};
