// A list of links to rooms that can change under the reader without moving the focus.
import { asTyped, el, setContent } from '../lib/dom.js';
import { addTexts, labelled, t } from '../lib/i18n.js';
import { icon } from '../ui/icons.js';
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
 * @property {string} [replay] its address
 */

addTexts({ 'rooms.replay': { en: 'Replay', ja: 'リプレイ' } });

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

/** @param {(row: Row) => Content} [beside] makes what stands beside a row's link */
export function roomList(beside) {
  const element = el('ul', { class: 'room-list' });
  /** @type {Map<string, { item: HTMLElement, link: HTMLAnchorElement, words: HTMLElement, replay: HTMLAnchorElement }>} */
  const shown = new Map();

  /** @param {Row} row */
  function makeItem(row) {
    const words = el('div');
    const link = el('a', {}, mascot(row.game), words);
    const replay = labelled(el('a', { class: 'button round' }, icon('play')), 'rooms.replay');
    return {
      item: el('li', { 'data-room': row.room }, link, replay, beside?.(row) ?? ''),
      link,
      words,
      replay,
    };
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
      parts.replay.hidden = !row.replay;
      if (row.replay) parts.replay.href = row.replay;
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
