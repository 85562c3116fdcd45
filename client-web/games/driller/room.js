// Driller in the room page.
import { portrait } from './pictures.js';
import { TEXTS } from './texts.js';
import { drillerView } from './view.js';

/** @type {import('../../play/manifest.js').GameRoom} */
export default {
  texts: TEXTS,
  seatPicture: () => portrait(),
  view: drillerView,
  isTicking: ({ status }) => status === 'playing',
};
