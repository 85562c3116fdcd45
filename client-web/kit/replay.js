// A board in the replay viewer.
import { el } from '../lib/dom.js';
import { addTexts, language, t } from '../lib/i18n.js';
import { sentences } from '../ui/narrator.js';
import { BoardBox } from './board.js';

/** @import { Frame, ScreenListener, TurnScreen } from '../play/game-replay.js' */
/** @import { Board } from './board.js' */

addTexts({
  'kit.step': { en: 'Step {step}', ja: 'ステップ{step}' },
  'kit.begins': { en: 'The round begins.', ja: 'ゲーム開始です。' },
});

/** @type {(game: string, board: Board, first: Frame, listener: ScreenListener) => TurnScreen} */
function screenOf(game, board, first, listener) {
  const box = new BoardBox(game, board, listener.changed);
  let shown = first;
  let drawnIn = '';

  /** @type {(frame: Frame, events: any[]) => import('./board.js').Scene} */
  const sceneOf = ({ state, outcome }, events) => ({ state, events, isOver: Boolean(outcome) });

  /** @type {(frame: Frame, events: any[]) => void} */
  function draw(frame, events) {
    [shown, drawnIn] = [frame, language];
    box.show(sceneOf(frame, events));
  }

  return {
    stage: el('div', {}, box.element),
    busy: () => box.isBusy,
    show: (frame) => draw(frame, frame.index === shown.index + 1 ? frame.events : []),
    render: () => drawnIn === language || draw(shown, []),
    entry(frame, before) {
      const headline = before ? t('kit.step', { step: frame.index }) : t('replay.opening');
      const spoken = box.tell(sceneOf(frame, frame.events));
      const caption =
        sentences(...spoken) || (frame.index === 1 && !frame.events.length ? t('kit.begins') : '');
      const side = frame.events.find(({ seat }) => seat)?.seat;
      return { headline, caption, spoken: [caption], brief: [caption || headline], side };
    },
  };
}

/** @type {(game: string, board: Board) => () => Promise<object>} */
export const replayOf = (game, board) => async () => ({
  default: {
    turns: (/** @type {Frame} */ first, /** @type {ScreenListener} */ listener) =>
      screenOf(game, board, first, listener),
  },
});
