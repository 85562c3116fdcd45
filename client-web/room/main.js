// The room page: joins the room in the address, and puts its game in the frame that all games share.
import { loadRoom, SUMMARIES } from '../games/index.js';
import { el, setContent } from '../lib/dom.js';
import { onLanguageChange, t, text } from '../lib/i18n.js';
import { reloadSoon } from '../lib/reload.js';
import { forgetVisit, noteVisit } from '../lib/visits.js';
import { SITE_NAME } from '../lib/site.js';
import { roomInAddress, ROOT } from '../net/addresses.js';
import { isOriginRefused } from '../net/api.js';
import { contactLinks, masthead } from '../ui/masthead.js';
import { logo, showPage } from '../ui/page.js';
import { button, linkButton, toastRefusal } from '../ui/widgets.js';
import { announcer, isOwnTurn } from './announcer.js';
import { Chat } from './chat.js';
import { closeOutdatedDialogs } from './dialogs.js';
import { explainArrival, onWentOn } from './going-on.js';
import { namePrompt } from './name-prompt.js';
import { noticeBoard } from './notice-board.js';
import { Offers } from './offers.js';
import { roster } from './roster.js';
import { openInviteDialog } from './share-dialogs.js';
import { Session } from '../play/session.js';

/** @import { GameRoom } from '../play/manifest.js' */

/** @type {Session} */
const session = new Session(roomInAddress(), {
  changed: render,
  advanced(events) {
    if (!isGameAsked) openGame();
    table?.advance(events);
  },
  refused: toastRefusal,
  summaryOf: (game) => SUMMARIES[game],
  overtaken: (kind) => table?.offers.overtaken(kind),
  isTicking: () => Boolean(table?.isTicking?.(session.state)),
  arrived(claim, hasSatDown) {
    explainArrival(session, claim);
    const isHost = claim.as === 'maker' || (!claim.as && claim.seats);
    if (hasSatDown && isHost && session.emptySeats.length) openInviteDialog(session);
  },
  wentOn: () => onWentOn(session),
  heard: (line) => chat.hear(line),
});
const chat = new Chat(session);
const askName = namePrompt(session);

/** @type {ReturnType<typeof layTable> | undefined} */
let table;
let isGameAsked = false;
let noted = '';
/** @type {'unasked' | 'asked' | 'refused'} */
let origin = 'unasked';
const heading = el('h1', { class: 'heading' });
const invite = button('invite.button', () => openInviteDialog(session), { icon: 'friend' });
const page = el('main');

/** @param {GameRoom} game */
function layTable(game) {
  const view = game.view(session, { invite: () => openInviteDialog(session) });
  const people = roster(session, game);
  const announce = announcer(session);
  const { status, stage, actions, rules } = view.parts;
  const offers = new Offers(session, game);
  const notices = noticeBoard(session, stage, offers);
  for (const [name, part] of Object.entries(view.parts)) part.classList.add(name);
  const parts = [people.seats, status, stage, actions, notices.element, rules, people.footer];
  return {
    title: `${session.game}.title`,
    element: el('div', { class: 'room' }, ...parts),
    offers,
    isTicking: game.isTicking,
    /** @param {any[] | null} events */
    advance(events) {
      offers.advance(events);
      view.advance(events);
    },
    render() {
      people.render();
      view.render();
      notices.render();
      closeOutdatedDialogs(session);
      announce();
      offers.follow();
    },
  };
}

async function openGame() {
  isGameAsked = true;
  const game = await loadRoom(session.game);
  table = layTable(game);
  table.advance(null);
  chat.offer();
  askName.offer(heading);
  render();
}

async function checkOrigin() {
  origin = 'asked';
  if (!(await isOriginRefused())) return;
  origin = 'refused';
  render();
}

/** Keeps what the start page and the leaderboards need to know of this visit. */
function keepRecord() {
  const { room, game, seats, over, link } = session;
  if (link === 'missing' || link === 'removed') return forgetVisit(room);
  if (link !== 'up' || !table) return;
  const seated = seats.length > 0;
  const facts = {
    game,
    seats,
    open: seated && !over,
    tied: seated && session.admission.isTied,
    putAway: false,
  };
  if (noted === JSON.stringify(facts)) return;
  noted = JSON.stringify(facts);
  noteVisit(room, { ...facts, at: Date.now() });
}

/** Why there is no game to show, if there is none. */
function obstacle() {
  const { link } = session;
  if (link === 'missing' || link === 'removed' || link === 'outdated' || link === 'expelled') return link;
  if (link === 'barred' || link === 'no_game') return link;
  if (session.admission.isPassingThrough) return 'following';
  if (table) return undefined;
  if (link === 'full') return link;
  if (link === 'connecting' || link === 'up') return 'connecting';
  return origin === 'refused' ? origin : 'unreachable';
}

/** @param {NonNullable<ReturnType<typeof obstacle>>} reason */
function placard(reason) {
  const card = el('div', { class: `placard card ${reason}`, role: 'status' }, logo(72));
  card.append(el('h1', {}, text(`${reason}.title`)), el('p', {}, text(`${reason}.body`)));
  if (['missing', 'no_game', 'removed', 'full', 'expelled'].includes(reason))
    card.append(linkButton('missing.home', ROOT.href, { look: 'primary' }));
  if (reason === 'barred') card.append(...contactLinks());
  return card;
}

function render() {
  const reason = obstacle();
  if (reason === 'unreachable' && origin === 'unasked') checkOrigin();
  if (reason === 'outdated') reloadSoon();
  const title = t(table && !reason ? table.title : `${reason}.title`);
  document.title = `${!reason && isOwnTurn(session) ? `${t('turn.yours')} · ` : ''}${title} · ${SITE_NAME}`;
  heading.textContent = reason ? '' : title;
  heading.setAttribute('aria-hidden', String(Boolean(reason)));
  invite.hidden = Boolean(reason);
  if (reason && table) askName.close();
  if (reason === 'expelled' || reason === 'barred')
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  if (reason) setContent(page, placard(reason));
  else if (table && !table.element.isConnected) page.replaceChildren(table.element);
  // Also behind a placard, where a game must hear that it is to stop its clock and its music.
  table?.render();
  chat.render();
  keepRecord();
}

invite.classList.add('collapsible');
showPage(masthead(heading, chat.button, invite), page);
onLanguageChange(render);
render();
session.connect();
