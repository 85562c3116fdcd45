// The start page: a card for each game.
import { gameIds, loadGame } from '../games/index.js';
import { el } from '../lib/dom.js';
import { onLanguageChange, t, text } from '../lib/i18n.js';
import { masthead } from '../ui/masthead.js';
import { nameField, toastRefusal } from '../ui/widgets.js';
import { openRoom } from './open-room.js';
import { shelf } from './shelf.js';

const page = el('main', { class: 'start' });

/** @type {(game: string, options: object, seats: string[]) => Promise<void>} */
async function startRoom(game, options, seats) {
  if (page.hasAttribute('aria-busy')) return;
  page.setAttribute('aria-busy', 'true');
  const refusal = await openRoom(game, options, seats);
  if (!refusal) return;
  page.removeAttribute('aria-busy');
  toastRefusal(refusal.code);
}

// The Back button may bring this page back just as it was left.
addEventListener('pageshow', () => page.removeAttribute('aria-busy'));

const showTitle = () => (document.title = t('start.title'));
showTitle();
onLanguageChange(showTitle);

document.body.prepend(masthead(el('h1', { class: 'heading motto' }, text('start.motto'))), page);

const games = await Promise.all(gameIds.map(loadGame));
const makers = await Promise.all(gameIds.map((id) => import(`../games/${id}/start-card.js`)));
const cards = makers.map(({ startCard }, i) => startCard(startRoom.bind(null, gameIds[i])));
page.append(
  shelf(games, cards),
  el('div', { class: 'game-cards' }, ...cards),
  el('div', { class: 'start-name' }, nameField()),
);
