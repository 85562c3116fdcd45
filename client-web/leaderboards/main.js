// The leaderboards' page. The address says which one it shows.
import '../games/index.js';
import { scenarioTitle } from '../games/srpg/campaign.js';
import { el, setContent } from '../lib/dom.js';
import { addTexts, language, onLanguageChange, t, text } from '../lib/i18n.js';
import { getJson } from '../net/api.js';
import { openRoom } from '../start/open-room.js';
import { mascot } from '../start/showcase.js';
import { masthead } from '../ui/masthead.js';
import { button, toastRefusal } from '../ui/widgets.js';
import { boardInAddress, today } from './boards.js';
import { chooser } from './chooser.js';
import { entryTable } from './entries.js';
import { TEXTS } from './texts.js';

/** @import { Board } from './boards.js' */
/** @import { Entry } from './entries.js' */

addTexts(TEXTS);

let board = boardInAddress();
/** @type {Entry[] | 'loading' | 'failed'} */
let entries = 'loading';
let leaving = false;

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
function titleOf({ game, day, scenario }) {
  if (scenario) return scenarioTitle(Number(scenario));
  if (!day) return t(`${game}.title`);
  return new Date(day).toLocaleDateString(language, { dateStyle: 'long', timeZone: 'UTC' });
}

async function playBoard() {
  if (leaving) return;
  leaving = true;
  const { game, day, scenario } = board;
  const options = scenario ? { mode: 'battle', scenario: Number(scenario) } : day ? { daily: true } : {};
  const refusal = await openRoom(game, options, ['player']);
  leaving = !refusal;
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
  const { game, ...query } = asked;
  entries = 'loading';
  picture.replaceChildren(mascot(game));
  render();
  const answer = await getJson(`leaderboards/${game}`, query);
  if (asked !== board) return;
  entries = answer.entries ?? 'failed';
  render();
  showLinkedEntry();
}

function render() {
  const { game, day } = board;
  document.title = `${titleOf(board)} · ${t('boards.title')} · gridhall`;
  choices.render(board);
  title.textContent = titleOf(board);
  rule.textContent = t(`boards.rule.${day ? 'daily' : game}`);
  const closed = Boolean(day) && day !== today();
  play.hidden = closed;
  const rows = typeof entries === 'string' ? [] : entries;
  setContent(results, rows.length ? entryTable(game, rows) : '');
  const remark = typeof entries === 'string' ? entries : closed ? 'closed' : 'empty';
  setContent(note, rows.length ? '' : t(`boards.${remark}`));
  retry.hidden = entries !== 'failed';
}

const header = el('header', {}, picture, el('div', {}, title, rule), play);
document.body.prepend(
  masthead(el('h1', { class: 'heading' }, text('boards.title'))),
  el(
    'main',
    { class: 'boards' },
    choices.element,
    el('section', { class: 'board card' }, header, results, note, retry),
  ),
);
addEventListener('popstate', fetchBoard);
addEventListener('pageshow', () => (leaving = false));
onLanguageChange(render);
fetchBoard();
