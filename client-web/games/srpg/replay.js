// SRPG in the replay viewer.
import { mascot } from './pictures.js';
import { entryOf } from './replay-entries.js';
import { battleScreen } from './replay-screen.js';
import { TEXTS as REPLAY_TEXTS } from './replay-texts.js';
import { readSolo, SOLO_STAGING, SOLO_TELLING } from './solo.js';
import { ADVICE } from './texts-advice.js';
import { SPOKEN } from './texts-spoken.js';
import { TEXTS } from './texts.js';

const PRODUCTION = { read: readSolo, staging: SOLO_STAGING, telling: SOLO_TELLING, entry: entryOf };

/** @type {import('../../play/game-replay.js').GameReplay} */
export default {
  texts: { ...TEXTS, ...ADVICE, ...SPOKEN, ...REPLAY_TEXTS },
  seatPicture: mascot,
  turns: (first, listener) => battleScreen(PRODUCTION, first, listener),
};
