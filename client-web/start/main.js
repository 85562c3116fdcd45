// The start page: the player's games, a card for each game, live games, the code box and the leaderboards.
import { CARDS, gameIds } from '../games/index.js';
import { el } from '../lib/dom.js';
import { addTexts, t, text } from '../lib/i18n.js';
import { playerName } from '../lib/player-name.js';
import { leaderboardUrl } from '../net/addresses.js';
import { loadStars } from '../net/stars.js';
import { FAMILIES, firstBoard, queryOf } from '../leaderboards/boards.js';
import { icon } from '../ui/icons.js';
import { contactLinks, masthead } from '../ui/masthead.js';
import { showPage } from '../ui/page.js';
import { checkbox, linkButton, nameField, toastRefusal } from '../ui/widgets.js';
import { devicePanel, followPlayerLink } from './devices.js';
import { lobby } from './lobby.js';
import { myGames } from './my-games.js';
import { seekPartner } from '../play/match.js';
import { leaveOnce, listsRooms, openRoom, setListsRooms } from '../play/open-room.js';
import { codeBox } from './room-code.js';
import { shelfAndCards } from './shelf.js';

/** @import { Refusal } from '../net/api.js' */

addTexts({
  'start.title': { en: '{site}: small games to play together', ja: '{site}：みんなで遊べる小さなゲーム' },
  'start.motto': {
    en: 'Small games to play together. No sign-up.',
    ja: '登録なしで、すぐいっしょに遊べます。',
  },
  'start.listed': { en: 'List my game publicly', ja: 'ゲームを一覧に公開する' },
  'start.listed.help': {
    en: 'Open to spectators, and to the leaderboards.',
    ja: 'だれでも観戦でき、ランキングの対象になります。',
  },
});

for (const game of gameIds) addTexts(CARDS[game].texts);

const page = el('main', { class: 'start' });

/** @param {() => Promise<Refusal | undefined>} go */
async function setOut(go) {
  const refusal = await leaveOnce(go);
  if (refusal) toastRefusal(refusal.code);
}

function ownChoices() {
  const { element: listing, box } = checkbox('start.listed', setListsRooms);
  box.checked = listsRooms;
  listing.append(el('small', {}, text('start.listed.help')));
  return el('div', { class: 'own-choices' }, listing, el('div', { class: 'start-name' }, nameField()));
}

function leaderboardLinks() {
  const links = FAMILIES.map((family) =>
    linkButton(family.title, leaderboardUrl(queryOf(firstBoard(family)))),
  );
  const heading = el('h2', {}, icon('trophy'), text('boards.title'));
  return el('section', { class: 'panel card' }, heading, el('div', { class: 'row' }, ...links));
}

const mine = myGames((waiting) => (document.title = `${waiting ? `(${waiting}) ` : ''}${t('start.title')}`));

async function followAddress() {
  if (!(await followPlayerLink())) return;
  const name = page.querySelector('.start-name input');
  if (name instanceof HTMLInputElement) name.value = playerName;
  mine.refresh();
  loadStars();
}

/** @param {string} game */
const cardOf = (game) =>
  CARDS[game].build({
    start: (options, seats) => setOut(() => openRoom(game, options, seats)),
    seekPartner: (options) => setOut(() => seekPartner(game, options)),
  });

page.append(
  mine.line,
  ...shelfAndCards(cardOf),
  ownChoices(),
  el('div', { class: 'panels' }, mine.history, lobby(), codeBox(), devicePanel(), leaderboardLinks()),
  ...contactLinks().map((link) => el('footer', { class: 'site-footer' }, link)),
);

const toLeaderboards = linkButton('boards.title', leaderboardUrl(), { icon: 'trophy' });
toLeaderboards.classList.add('collapsible');
showPage(masthead(el('h1', { class: 'heading motto' }, text('start.motto')), toLeaderboards), page);
addEventListener('hashchange', followAddress);
followAddress();
