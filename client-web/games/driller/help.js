// How to dig: the controls, the three lessons and the tips.
import { el } from '../../lib/dom.js';
import { text } from '../../lib/i18n.js';
import { icon } from '../../ui/icons.js';
import { lessonPicture } from './pictures.js';

/** @import { Content } from '../../lib/dom.js' */
/** @typedef {[import('../../ui/icons.js').IconName, string]} Tip */

/** @type {Tip[]} */
export const TIPS = [
  ['bulb', 'driller.tip.chain'],
  ['close', 'driller.tip.hard'],
  ['undo', 'driller.tip.climb'],
];

/** @param {Tip[]} tips */
export const tipList = (tips) =>
  el('ul', {}, ...tips.map(([picture, key]) => el('li', {}, icon(picture), text(key))));

/** @param {Content[]} caps up, left, down and right */
const keyCluster = (caps) =>
  el('span', { class: 'driller-keys', 'aria-hidden': 'true' }, ...caps.map((cap) => el('kbd', {}, cap)));

/**
 * The controls, for a keyboard and for a touch screen: the stylesheet shows the one that fits.
 * @param {string} forKeys the key of a text
 */
export const controlsHelp = (forKeys) =>
  el(
    'p',
    { class: 'driller-controls' },
    keyCluster([0, 1, 2, 3].map(() => icon('play'))),
    el('span', { class: 'for-keys' }, keyCluster([...'WASD']), text(forKeys)),
    el('span', { class: 'for-touch' }, text('driller.help.touch')),
  );

export function lessonList() {
  const lessons = /** @type {const} */ (['dig', 'crush', 'air']).map((name) =>
    el(
      'li',
      {},
      lessonPicture(name),
      el('p', {}, el('strong', {}, text(`driller.lesson.${name}`)), text(`driller.lesson.${name}.how`)),
    ),
  );
  return el('ul', {}, ...lessons);
}
