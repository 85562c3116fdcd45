// The controls that lead from one leaderboard to another.
import { el } from '../lib/dom.js';
import { labelled } from '../lib/i18n.js';
import { leaderboardUrl } from '../net/addresses.js';
import { button, linkButton, setEnabled } from '../ui/widgets.js';
import { boardInAddress, dayAfter, FAMILIES, firstBoard, isDaily, isDay, queryOf, today } from './boards.js';

/** @import { Board, Family } from './boards.js' */

/** @type {(link: HTMLElement, current: boolean) => void} */
const markCurrent = (link, current) =>
  current ? link.setAttribute('aria-current', 'page') : link.removeAttribute('aria-current');

/** @param {Board} board */
const addressOf = (board) => leaderboardUrl(queryOf(board));

/**
 * A link for each value of a family that lists them.
 * @type {(family: Family, list: NonNullable<Family['list']>) => { element: HTMLElement, render: (board: Board) => void }}
 */
function valueRow(family, list) {
  const values = list.values();
  const links = values.map((value) =>
    el('a', { class: 'button', href: addressOf({ family, value }) }, value),
  );
  const element = labelled(el('div', { class: 'row', role: 'group' }, ...links), list.label);
  return {
    element,
    render(board) {
      element.hidden = board.family !== family;
      links.forEach((link, i) => {
        link.setAttribute('aria-label', (link.title = list.titleOf(values[i])));
        markCurrent(link, values[i] === board.value);
      });
    },
  };
}

/** @param {(href: string) => void} go */
export function chooser(go) {
  const families = FAMILIES.map(({ title }) => linkButton(title, ''));
  const valueRows = FAMILIES.flatMap((family) => (family.list ? [valueRow(family, family.list)] : []));

  /** @param {string} value */
  const goToDay = (value) => isDay(value) && go(addressOf({ ...boardInAddress(), value }));
  /** @param {number} days */
  const step = (days) => goToDay(dayAfter(boardInAddress().value, days));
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
    ...valueRows.map((row) => row.element),
  );
  element.addEventListener('click', (event) => {
    const link = event.target instanceof Element && event.target.closest('a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.href);
  });

  /** @param {Board} board */
  function render(board) {
    FAMILIES.forEach((family, i) => {
      families[i].href = addressOf(firstBoard(family));
      markCurrent(families[i], family === board.family);
    });
    for (const row of valueRows) row.render(board);
    dayRow.hidden = !isDaily(board.family);
    if (dayRow.hidden) return;
    // Setting either while a date is being typed would start the typing over.
    if (date.max !== today()) date.max = today();
    if (date.value !== board.value) date.value = board.value;
    setEnabled(later, board.value < today());
  }
  return { element: labelled(element, 'boards.title'), render };
}
