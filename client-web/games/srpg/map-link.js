// A way from a game's card to its players' own maps. It stands among the options, and so adds no row.
import { el } from '../../lib/dom.js';
import { text } from '../../lib/i18n.js';
import { icon } from '../../ui/icons.js';

/** @type {(key: string, picture: import('../../ui/icons.js').IconName, href: string) => HTMLElement} */
export const mapLink = (key, picture, href) =>
  el('a', { class: 'field srpg-map-link', href }, text(key), el('div', { class: 'button' }, icon(picture)));
