// The replay page: fetches the round in the address and its game, or says why it cannot.
import { prefersStillness } from '../art/motion.js';
import { loadReplay } from '../games/index.js';
import { el, setContent } from '../lib/dom.js';
import { addTexts, onLanguageChange, t, text } from '../lib/i18n.js';
import { SITE_NAME } from '../lib/site.js';
import { ROOT, watchUrl } from '../net/addresses.js';
import { masthead } from '../ui/masthead.js';
import { logo, showPage } from '../ui/page.js';
import { button } from '../ui/widgets.js';
import { askedRound, room, sharedPosition } from './address.js';
import { openShareDialog } from './credits.js';
import { Film } from './film.js';
import { watchKeys } from './shortcuts.js';
import { TEXTS } from './texts.js';
import { viewer } from './viewer.js';

/** @import { Round } from './credits.js' */
/** @import { Frame } from '../play/game-replay.js' */

addTexts(TEXTS);

/** Why there is nothing to show, and the texts that say so. */
const PLACARDS = {
  connecting: 'replay.loading',
  no_room: 'missing',
  no_game: 'no_game',
  no_round: 'replay.no_round',
  secret: 'replay.secret',
  busy: 'replay.busy',
  unreachable: 'unreachable',
};

const film = new Film({ room, round: askedRound }, render);
/** @type {ReturnType<typeof viewer> | undefined} */
let shown;
let isGameAsked = false;
const heading = el('h1', { class: 'heading' });
const share = button('replay.share', shareReplay, { icon: 'share' });
const page = el('main');

function shareReplay() {
  if (!shown || !film.round) return;
  shown.player.pause();
  openShareDialog(film.round.round, shown.player.position);
}

/** @type {(round: Round, first: Frame) => Promise<void>} */
async function open(round, first) {
  isGameAsked = true;
  shown = viewer(film, round, await loadReplay(round.game), first);
  watchKeys(shown.player);
  if (sharedPosition) shown.player.seek(sharedPosition);
  else if (!prefersStillness() && !document.hidden) shown.player.play();
  render();
}

/** @returns {keyof typeof PLACARDS | undefined} */
function obstacle() {
  if (shown && !film.trouble?.final) return undefined;
  return film.trouble?.reason ?? 'connecting';
}

/** @param {keyof typeof PLACARDS} reason */
function placard(reason) {
  const key = PLACARDS[reason];
  const card = el('div', { class: `placard card ${reason}`, role: 'status' }, logo(72));
  /** @type {(href: string, label: string) => void} */
  const offer = (href, label) => card.append(el('a', { class: 'button primary', href }, text(label)));
  card.append(el('h2', {}, text(`${key}.title`)), el('p', {}, text(`${key}.body`)));
  if (reason === 'no_room' || reason === 'no_game') offer(ROOT.href, 'missing.home');
  if (reason === 'secret') offer(watchUrl(room), 'replay.watch');
  if (reason === 'no_round') offer(`${watchUrl(room)}/replay`, 'replay.no_round.newest');
  return card;
}

function render() {
  if (!isGameAsked) {
    const first = film.frame(0);
    if (first && film.round) open(film.round, first);
  }
  const reason = obstacle();
  const game = film.round && !reason && t(`${film.round.game}.title`);
  heading.textContent = game ? t('replay.title', { game }) : t('replay.heading');
  document.title = `${reason ? t(`${PLACARDS[reason]}.title`) : heading.textContent} · ${SITE_NAME}`;
  share.hidden = Boolean(reason);
  if (reason) return setContent(page, placard(reason));
  if (shown && !shown.element.isConnected) page.replaceChildren(shown.element);
  shown?.player.changed();
}

share.classList.add('collapsible');
showPage(masthead(heading, share), page);
onLanguageChange(() => {
  shown?.reword();
  render();
});
render();
