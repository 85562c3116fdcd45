// The room page: joins the room in the address, and puts its game in the frame that all games share.
import { loadGame } from '../games/index.js';
import { el, setContent } from '../lib/dom.js';
import { onLanguageChange, t, text } from '../lib/i18n.js';
import { roomInAddress, ROOT } from '../net/addresses.js';
import { masthead } from '../ui/masthead.js';
import { button, toastRefusal } from '../ui/widgets.js';
import { announcer } from './announcer.js';
import { closeAnsweredInvite, openInviteDialog } from './invite-dialog.js';
import { currentNotice } from './notices.js';
import { roster } from './roster.js';
import { Session } from './session.js';

/** @import { Game } from '../games/index.js' */

const session = new Session(roomInAddress(), {
  changed: render,
  advanced(events) {
    if (gameFiles === 'unasked') fetchGame();
    table?.advance(events);
  },
  refused: toastRefusal,
  seated: () => session.emptySeats.length && openInviteDialog(session),
});

/** @type {ReturnType<typeof layTable> | undefined} */
let table;
/** @type {'unasked' | 'asked' | 'failed'} */
let gameFiles = 'unasked';
const heading = el('h1', { class: 'heading' });
const invite = button('invite.button', () => openInviteDialog(session), { icon: 'friend' });
const page = el('main');

/** @param {Game} game */
function layTable(game) {
  const view = game.view(session);
  const people = roster(session, game);
  const announce = announcer(session);
  const notices = el('div', { class: 'notices', 'aria-live': 'polite' });
  const { status, stage, actions, rules } = view.parts;
  for (const [name, part] of Object.entries(view.parts)) part.classList.add(name);
  return {
    title: `${game.id}.title`,
    element: el(
      'div',
      { class: 'room' },
      people.seats,
      status,
      stage,
      actions,
      notices,
      rules,
      people.footer,
    ),
    advance: view.advance,
    render() {
      people.render();
      view.render();
      setContent(notices, currentNotice(session) ?? '');
      closeAnsweredInvite(session);
      announce();
    },
  };
}

async function fetchGame() {
  gameFiles = 'asked';
  const game = await loadGame(session.game).catch(() => undefined);
  if (game) {
    table = layTable(game);
    table.advance(null);
  } else gameFiles = 'failed';
  render();
}

/** Why there is no game to show, if there is none. */
function obstacle() {
  if (session.link === 'missing' || session.link === 'outdated') return session.link;
  if (table) return undefined;
  if (gameFiles === 'failed') return 'incomplete';
  return session.link === 'connecting' || session.link === 'up' ? 'connecting' : 'unreachable';
}

/** @param {NonNullable<ReturnType<typeof obstacle>>} reason */
function placard(reason) {
  const logo = el('img', { src: new URL('static/logo.svg', ROOT).href, alt: '', width: '72', height: '72' });
  const card = el('div', { class: `placard card ${reason}`, role: 'status' }, logo);
  card.append(el('h2', {}, text(`${reason}.title`)), el('p', {}, text(`${reason}.body`)));
  if (reason === 'missing')
    card.append(el('a', { class: 'button primary', href: ROOT.href }, text('missing.home')));
  if (reason === 'outdated' || reason === 'incomplete')
    card.append(button('outdated.reload', () => location.reload(), { look: 'primary' }));
  return card;
}

function render() {
  const reason = obstacle();
  const title = t(table && !reason ? table.title : `${reason}.title`);
  document.title = `${title} · gridhall`;
  heading.textContent = reason ? '' : title;
  invite.hidden = Boolean(reason);
  if (reason) return setContent(page, placard(reason));
  if (table && !table.element.isConnected) page.replaceChildren(table.element);
  table?.render();
}

invite.classList.add('collapsible');
document.body.prepend(masthead(heading, invite), page);
onLanguageChange(render);
render();
session.connect();
