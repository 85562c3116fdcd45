// Duel in the room page.
import { ADVICE } from '../srpg/texts-advice.js';
import { SPOKEN } from '../srpg/texts-spoken.js';
import { TEXTS } from '../srpg/texts.js';
import { seatPicture } from './pictures.js';
import { DUEL_SPOKEN } from './texts-spoken.js';
import { DUEL_TEXTS } from './texts.js';
import { duelView } from './view.js';

/** @type {import('../../play/manifest.js').GameRoom} */
export default {
  texts: { ...TEXTS, ...ADVICE, ...SPOKEN, ...DUEL_TEXTS, ...DUEL_SPOKEN },
  seatPicture,
  view: duelView,
};
