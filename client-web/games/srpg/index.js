// SRPG, as the pages see it.
import { mascot } from './pictures.js';
import { ADVICE } from './texts-advice.js';
import { SPOKEN } from './texts-spoken.js';
import { TEXTS } from './texts.js';
import { srpgView } from './view.js';

/** @type {import('../index.js').Game} */
export const srpg = {
  id: 'srpg',
  texts: { ...TEXTS, ...ADVICE, ...SPOKEN },
  stylesheet: new URL('srpg.css', import.meta.url),
  seatPicture: mascot,
  view: srpgView,
};
