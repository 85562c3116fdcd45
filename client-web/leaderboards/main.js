// The leaderboards' page. The address says which one it shows.
import { el, setContent } from '../lib/dom.js';
import { addTexts, language, onLanguageChange, t, text } from '../lib/i18n.js';
import { SITE_NAME } from '../lib/site.js';
import { readLeaderboard } from '../net/api.js';
import { playerSecret } from '../net/player.js';
import { leaveOnce, openRoom } from '../play/open-room.js';
import { mascot } from '../start/mascot.js';
import { masthead } from '../ui/masthead.js';
import { showPage } from '../ui/page.js';
import { button, toastRefusal } from '../ui/widgets.js';
import { boardInAddress, isDaily, queryOf, today } from './boards.js';
import { chooser } from './chooser.js';
import { entryTable } from './entries.js';
import { TEXTS } from './texts.js';

/** @import { Board } from './boards.js' */
/** @import { Entry } from './entries.js' */

addTexts(TEXTS);

let board = boardInAddress();
/** @type {Entry[] | 'loading' | 'failed'} */
let entries = 'loading';

const choices = chooser((href) => {
  if (href !== location.href) history.pushState(null, '', href);
  fetchBoard();
});
const picture = el('div');
const title = el('h2', { id: 'board-title' });
const rule = el('p');
const play = button('boards.play', playBoard, { icon: 'play', look: 'primary' });
const results = el('div');
const note = el('p', { class: 'note', role: 'status' });
const retry = button('boards.retry', fetchBoard);

/** @param {Board} shown */
function titleOf({ family, value }) {
  if (!isDaily(family)) return family.list?.titleOf(value) ?? t(family.title);
  return new Date(value).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
}

async function playBoard() {
  const { options, seats } = board.family.room(board.value);
  const refusal = await leaveOnce(() => openRoom(board.family.game, options, seats));
  if (refusal) toastRefusal(refusal.code);
}

/** The end of a round links to its entry, with the room in the fragment. */
function showLinkedEntry() {
  const row = [...results.querySelectorAll('tr')].find(({ dataset }) => `#${dataset.room}` === location.hash);
  row?.classList.add('linked');
  row?.querySelector('a')?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: 'center' });
}

async function fetchBoard() {
  const asked = (board = boardInAddress());
  const { game, ...query } = queryOf(asked);
  entries = 'loading';
  picture.replaceChildren(mascot(game));
  render();
  const answer = await readLeaderboard(game, query, await playerSecret());
  if (asked !== board) return;
  entries = answer.entries ?? 'failed';
  render();
  showLinkedEntry();
}

function render() {
  const { family, value } = board;
  document.title = `${titleOf(board)} · ${t('boards.title')} · ${SITE_NAME}`;
  choices.render(board);
  title.textContent = titleOf(board);
  rule.textContent = t(family.rule);
  const closed = isDaily(family) && value !== today();
  play.hidden = closed;
  const rows = typeof entries === 'string' ? [] : entries;
  setContent(results, rows.length ? entryTable(family, rows) : '');
  const remark = typeof entries === 'string' ? entries : closed ? 'closed' : 'empty';
  setContent(note, rows.length ? '' : t(`boards.${remark}`));
  retry.hidden = entries !== 'failed';
}

const header = el('header', {}, picture, el('div', {}, title, rule), play);
showPage(
  masthead(el('h1', { class: 'heading' }, text('boards.title'))),
  el(
    'main',
    { class: 'boards' },
    choices.element,
    el('section', { class: 'board card' }, header, results, note, retry),
  ),
);
addEventListener('popstate', fetchBoard);
onLanguageChange(render);
fetchBoard();
