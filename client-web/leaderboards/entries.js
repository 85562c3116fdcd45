// The table of a leaderboard's entries.
import { asTyped, el } from '../lib/dom.js';
import { language, t } from '../lib/i18n.js';
import { replayUrl } from '../net/addresses.js';
import { icon } from '../ui/icons.js';

/** @import { Content } from '../lib/dom.js' */
/** @import { Family } from './boards.js' */

/**
 * @typedef {object} Entry
 * @property {Record<string, string>} names by seat
 * @property {number} score
 * @property {number} [tie_break]
 * @property {number} [matched]
 * @property {string} room
 * @property {number} round
 * @property {string} ended
 * @property {boolean} [own]
 */

/** @type {Record<string, (entry: Entry, rank: number) => Content[]>} */
const CELLS = {
  rank: (_, rank) => [el('b', {}, String(rank))],
  player: (entry) => [
    ...Object.values(entry.names).map((name) => (name ? asTyped(name) : el('i', {}, t('boards.nameless')))),
    ...(entry.own ? [' ', el('span', { class: 'tag' }, t('boards.you'))] : []),
    ...(entry.matched ? [el('small', {}, t('boards.matched', { count: entry.matched }))] : []),
  ],
  score: ({ score }) => [score.toLocaleString(language)],
  tie_break: ({ tie_break: tieBreak = 0 }) => [String(tieBreak)],
  date: ({ ended }) => [new Date(ended).toLocaleDateString(language, { dateStyle: 'medium' })],
  replay: ({ room, round }, rank) => [
    el(
      'a',
      { class: 'button round', href: replayUrl(room, round), 'aria-label': t('boards.replay_of', { rank }) },
      icon('play'),
    ),
  ],
};

/** @type {(family: Family, entries: Entry[]) => HTMLElement} */
export function entryTable({ score, tieBreak }, entries) {
  /** @type {Record<string, string | undefined>} */
  const ownHeadings = { score, tie_break: tieBreak };
  const columns = Object.keys(CELLS).filter((name) => name !== 'tie_break' || tieBreak);
  const headings = columns.map((name) =>
    el('th', { scope: 'col', class: name }, t(ownHeadings[name] ?? `boards.${name}`)),
  );
  const rows = entries.map((entry, i) =>
    el(
      'tr',
      { 'data-room': entry.room, class: entry.own ? 'own' : '' },
      ...columns.map((name) => el('td', { class: name }, ...CELLS[name](entry, i + 1))),
    ),
  );
  const body = el('tbody', {}, ...rows);
  // The whole row opens the replay, unless the click ended a selection of its text.
  body.addEventListener('click', ({ target }) => {
    if (target instanceof Element && !target.closest('a') && getSelection()?.isCollapsed)
      target.closest('tr')?.querySelector('a')?.click();
  });
  return el('table', { 'aria-labelledby': 'board-title' }, el('thead', {}, el('tr', {}, ...headings)), body);
}
