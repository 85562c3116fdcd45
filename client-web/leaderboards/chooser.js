// The controls that lead from one leaderboard to another.
import { scenarioTitle } from '../games/srpg/campaign.js';
import { el } from '../lib/dom.js';
import { labelled } from '../lib/i18n.js';
import { leaderboardUrl } from '../net/addresses.js';
import { button, linkButton, setEnabled } from '../ui/widgets.js';
import { BOARD_FAMILIES, boardInAddress, dayAfter, isDay, SCENARIOS, today } from './boards.js';

/** @import { Board } from './boards.js' */

/** @type {(link: HTMLElement, current: boolean) => void} */
const markCurrent = (link, current) =>
  current ? link.setAttribute('aria-current', 'page') : link.removeAttribute('aria-current');

/** @param {(href: string) => void} go */
export function chooser(go) {
  const families = BOARD_FAMILIES.map(({ title }) => linkButton(title, ''));
  const scenarios = SCENARIOS.map((scenario) =>
    el('a', { class: 'button', href: leaderboardUrl({ game: 'srpg', scenario }) }, scenario),
  );
  const scenarioRow = labelled(el('div', { class: 'row', role: 'group' }, ...scenarios), 'boards.scenarios');

  /** @param {string} day */
  const goToDay = (day) => isDay(day) && go(leaderboardUrl({ game: 'driller', day }));
  /** @param {number} days */
  const step = (days) => goToDay(dayAfter(boardInAddress().day ?? today(), days));
  const date = labelled(el('input', { type: 'date' }), 'boards.day');
  date.addEventListener('change', () => goToDay(date.value));
  const earlier = button('boards.earlier', () => step(-1), { icon: 'left', look: 'round' });
  const later = button('boards.later', () => step(1), { icon: 'right', look: 'round' });
  const dayRow = el('div', { class: 'row days' }, earlier, date, later);

  const element = el(
    'nav',
    { class: 'chooser' },
    el('div', { class: 'row' }, ...families),
    dayRow,
    scenarioRow,
  );
  element.addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.href);
  });

  /** @param {Board} board */
  function render(board) {
    BOARD_FAMILIES.forEach(({ first, has }, i) => {
      families[i].href = leaderboardUrl(first());
      markCurrent(families[i], has(board));
    });
    scenarios.forEach((link, i) => {
      link.setAttribute('aria-label', (link.title = scenarioTitle(Number(SCENARIOS[i]))));
      markCurrent(link, SCENARIOS[i] === board.scenario);
    });
    scenarioRow.hidden = !board.scenario;
    dayRow.hidden = !board.day;
    if (!board.day) return;
    // Setting either while a date is being typed would start the typing over.
    if (date.max !== today()) date.max = today();
    if (date.value !== board.day) date.value = board.day;
    setEnabled(later, board.day < today());
  }
  return { element: labelled(element, 'boards.title'), render };
}
