// Tank Change in the room page.
import { portrait } from './pictures.js';
import { SPOKEN } from './texts-spoken.js';
import { TEXTS } from './texts.js';
import { tankView } from './view.js';

/** @type {import('../../play/manifest.js').GameRoom} */
export default {
  texts: { ...TEXTS, ...SPOKEN },
  seatPicture: portrait,
  view: tankView,
  grants: { hint: 'hint', undo: 'undone', give_up: 'gave_up' },
};
