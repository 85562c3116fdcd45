// The parts from which each game builds its card on the start page.
import { el } from '../lib/dom.js';
import { hasText, text } from '../lib/i18n.js';
import { icon } from '../ui/icons.js';
import { button } from '../ui/widgets.js';

/** @import { IconName } from '../ui/icons.js' */

/**
 * @typedef {object} Starter
 * @property {(options: object, seats: string[]) => void} start makes a room and sits down in it
 * @property {(options: object) => void} seekPartner
 */

/**
 * One way to play. The texts are `key` and, if there is one, `key`.help.
 * @type {(key: string, picture: IconName | Element, onPress: () => void) => HTMLElement}
 */
export function modeButton(key, picture, onPress) {
  const choice = button(key, onPress);
  choice.prepend(typeof picture === 'string' ? icon(picture) : picture);
  if (hasText(`${key}.help`)) choice.append(el('small', {}, text(`${key}.help`)));
  return choice;
}

/**
 * A phone shows one card at a time, and draws no more than that.
 * @param {() => HTMLElement} poster
 */
function posterFrame(poster) {
  const frame = el('div', { class: 'poster' });
  const observer = new ResizeObserver(() => {
    if (!frame.clientWidth) return;
    observer.disconnect();
    frame.append(poster());
  });
  observer.observe(frame);
  return frame;
}

/**
 * The first of the modes is the main one. The texts are `game`.genre, .title and .pitch.
 * @param {string} game
 * @param {{ poster: () => HTMLElement, modes: HTMLElement[], options: HTMLElement[] }} parts
 */
export function gameCard(game, { poster, modes, options }) {
  modes[0].classList.add('primary');
  return el(
    'section',
    { class: 'game-card card', 'data-game': game },
    posterFrame(poster),
    el(
      'header',
      {},
      el('h2', {}, text(`${game}.title`)),
      el('p', { class: 'tag' }, text(`${game}.genre`)),
      el('p', { class: 'pitch' }, text(`${game}.pitch`)),
    ),
    el('div', { class: 'modes' }, ...modes),
    el('div', { class: 'options' }, ...options),
  );
}
