// A list of links to rooms that can change under the reader without moving the focus.
import { asTyped, el, setContent } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { mascot } from './mascot.js';

/** @import { Content } from '../lib/dom.js' */

/**
 * @typedef {object} Row
 * @property {string} room
 * @property {string} game
 * @property {string} href
 * @property {string} [variant] stands beside the game's name
 * @property {(Content | undefined)[]} details for the line under the game's name
 * @property {string} [action] the key of a word that says what the link does
 * @property {HTMLElement} [beside] stands beside the link
 */

/**
 * Those who hold the seats, by name, or failing that by seat.
 * @type {(game: string, seats: Record<string, { name: string, bot: boolean } | null>, except?: string[]) => Content[]}
 */
export const playerNames = (game, seats, except = []) =>
  Object.entries(seats)
    .filter(([seat]) => !except.includes(seat))
    .flatMap(([seat, held]) =>
      held ? [held.bot ? t('seat.bot') : held.name || t(`${game}.seat.${seat}`)] : [],
    )
    .filter((name, i, names) => names.indexOf(name) === i)
    .map(asTyped);

export function roomList() {
  const element = el('ul', { class: 'room-list' });
  /** @type {Map<string, { item: HTMLElement, link: HTMLAnchorElement, words: HTMLElement, side: HTMLElement }>} */
  const shown = new Map();

  /** @param {Row} row */
  function makeItem(row) {
    const words = el('div');
    const link = el('a', {}, mascot(row.game), words);
    const side = el('span');
    return { item: el('li', { 'data-room': row.room }, link, side), link, words, side };
  }

  /** @param {Row[]} rows */
  function show(rows) {
    for (const [room, { item }] of shown) {
      if (rows.some((row) => row.room === room)) continue;
      item.remove();
      shown.delete(room);
    }
    rows.forEach((row, i) => {
      const parts = shown.get(row.room) ?? makeItem(row);
      shown.set(row.room, parts);
      if (element.children[i] !== parts.item) element.insertBefore(parts.item, element.children[i] ?? null);
      parts.link.href = row.href;
      setContent(parts.side, row.beside ?? '');
      const details = row.details.flatMap((detail) => (detail ? [' · ', detail] : [])).slice(1);
      setContent(
        parts.words,
        el('strong', {}, t(`${row.game}.title`), row.variant ? el('span', {}, ` · ${row.variant}`) : ''),
        el('small', {}, ...details),
        row.action ? el('span', { class: 'tag' }, t(row.action)) : '',
      );
    });
    element.hidden = !rows.length;
  }
  return { element, show };
}
