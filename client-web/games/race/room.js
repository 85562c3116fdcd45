// Race in the room page.
import { portrait } from './pictures.js';
import { TEXTS } from './texts.js';
import { raceView } from './view.js';

/** @type {import('../../play/manifest.js').GameRoom} */
export default {
  texts: TEXTS,
  seatPicture: (seat) => portrait(seat),
  view: raceView,
  isTicking: ({ status }) => status === 'playing',
};
