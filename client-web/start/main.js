// The start page: a card for each game.
import { games } from '../games/index.js';
import { el } from '../lib/dom.js';
import { onLanguageChange, t, text } from '../lib/i18n.js';
import { claimUrl } from '../net/addresses.js';
import { createRoom } from '../net/api.js';
import { newSecret } from '../net/credentials.js';
import { masthead } from '../ui/masthead.js';
import { toastRefusal } from '../ui/widgets.js';

const page = el('main', { class: 'start' });

/** @type {(game: string, options: object, seats: string[]) => Promise<void>} */
async function startRoom(game, options, seats) {
  if (page.hasAttribute('aria-busy')) return;
  page.setAttribute('aria-busy', 'true');
  const invite = newSecret();
  const { room, code } = await createRoom({ game, options, invite });
  if (room) return location.assign(claimUrl(room, { invite, seats }));
  page.removeAttribute('aria-busy');
  toastRefusal(code);
}

// The Back button may bring this page back just as it was left.
addEventListener('pageshow', () => page.removeAttribute('aria-busy'));

const showTitle = () => (document.title = t('start.title'));
showTitle();
onLanguageChange(showTitle);

page.append(...games.map((game) => game.startCard((options, seats) => startRoom(game.id, options, seats))));
document.body.prepend(masthead(el('p', { class: 'heading motto' }, text('start.motto'))), page);
