// Duel in the replay viewer.
import { el, setContent } from '../../lib/dom.js';
import { battleScreen } from '../srpg/replay-screen.js';
import { TEXTS as REPLAY_TEXTS } from '../srpg/replay-texts.js';
import { SPOKEN } from '../srpg/texts-spoken.js';
import { TEXTS } from '../srpg/texts.js';
import { readDuel } from './model.js';
import { seatPicture } from './pictures.js';
import { entryOf } from './replay-entries.js';
import { scoreboard } from './scoreboard.js';
import { DUEL_STAGING } from './staging.js';
import { DUEL_TELLING } from './telling.js';
import { DUEL_SPOKEN } from './texts-spoken.js';
import { DUEL_TEXTS } from './texts.js';

/** @import { Frame, GameReplay, ScreenListener, TurnScreen } from '../../play/game-replay.js' */
/** @import { DuelState } from './model.js' */

const PRODUCTION = { read: readDuel, staging: DUEL_STAGING, telling: DUEL_TELLING, entry: entryOf };

/** @type {(first: Frame, listener: ScreenListener) => TurnScreen} */
function screen(first, listener) {
  const battle = battleScreen(PRODUCTION, first, listener);
  const points = el('div', { class: 'srpg-head duel-score' });
  return {
    ...battle,
    stage: el('div', { class: 'duel-theatre' }, points, battle.stage),
    render() {
      battle.render();
      setContent(points, ...scoreboard(/** @type {DuelState} */ (battle.board.state)));
    },
  };
}

/** @type {GameReplay} */
export default {
  texts: { ...TEXTS, ...SPOKEN, ...REPLAY_TEXTS, ...DUEL_TEXTS, ...DUEL_SPOKEN },
  seatPicture,
  turns: screen,
};
