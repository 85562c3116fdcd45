// The parts from which each game builds its card on the start page.
import { el } from '../lib/dom.js';
import { text } from '../lib/i18n.js';
import { icon } from '../ui/icons.js';
import { button } from '../ui/widgets.js';

/** @import { IconName } from '../ui/icons.js' */

/**
 * One way to play. The texts are `key` and `key`.help.
 * @type {(key: string, picture: IconName | Element, onPress: () => void, primary?: boolean) => HTMLElement}
 */
export function modeButton(key, picture, onPress, primary) {
  const choice = button(key, onPress, { look: primary ? 'primary' : undefined });
  choice.prepend(typeof picture === 'string' ? icon(picture) : picture);
  choice.append(el('small', {}, text(`${key}.help`)));
  return choice;
}

/**
 * The texts are `game`.genre, .title and .pitch.
 * @param {string} game
 * @param {{ poster: HTMLCanvasElement, modes: HTMLElement[], options?: HTMLElement[] }} parts
 */
export const gameCard = (game, { poster, modes, options = [] }) =>
  el(
    'section',
    { class: 'game-card card', 'data-game': game },
    el('div', { class: 'poster' }, poster),
    el(
      'header',
      {},
      el('h2', {}, text(`${game}.title`)),
      el('p', { class: 'genre' }, text(`${game}.genre`)),
      el('p', { class: 'pitch' }, text(`${game}.pitch`)),
    ),
    el('div', { class: 'modes' }, ...modes),
    el('div', { class: 'options' }, ...options),
  );
