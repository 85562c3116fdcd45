// SRPG in the room page.
import { mascot } from './pictures.js';
import { ADVICE } from './texts-advice.js';
import { SPOKEN } from './texts-spoken.js';
import { TEXTS } from './texts.js';
import { srpgView } from './view.js';

/** @type {import('../../play/manifest.js').GameRoom} */
export default {
  texts: { ...TEXTS, ...ADVICE, ...SPOKEN },
  seatPicture: mascot,
  view: srpgView,
};
