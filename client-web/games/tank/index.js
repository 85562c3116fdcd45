// Tank Change, as the pages see it.
import { portrait } from './pictures.js';
import { SPOKEN } from './texts-spoken.js';
import { TEXTS } from './texts.js';
import { tankView } from './view.js';

/** @type {import('../index.js').Game} */
export const tank = {
  id: 'tank',
  texts: { ...TEXTS, ...SPOKEN },
  stylesheet: new URL('tank.css', import.meta.url),
  seatPicture: portrait,
  view: tankView,
};
