// Driller, as the pages see it.
import { portrait } from './pictures.js';
import { TEXTS } from './texts.js';
import { drillerView } from './view.js';

/** @type {import('../index.js').Game} */
export const driller = {
  id: 'driller',
  texts: TEXTS,
  stylesheet: new URL('driller.css', import.meta.url),
  seatPicture: () => portrait(),
  view: drillerView,
};
