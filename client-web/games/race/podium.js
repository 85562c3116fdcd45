// The end of a race: the racers on their steps, with their times and their wins.
import { prefersStillness } from '../../art/motion.js';
import { asTyped, el } from '../../lib/dom.js';
import { phrase, t } from '../../lib/i18n.js';
import { namesOf } from '../../play/names.js';
import { trophies } from './badges.js';
import { ordinal, resultOf } from './model.js';
import { portrait, shower } from './pictures.js';

/** @import { NameOf, Racer } from './model.js' */
/** @import { Standings } from './standings.js' */

/**
 * @typedef {object} Ceremony
 * @property {NameOf} nameOf
 * @property {string} [own] the seat in which this player raced
 * @property {Record<string, number>} [score]
 * @property {boolean} [isLive] the race has only just ended
 */

/** @type {(winners: Racer[], ceremony: Ceremony) => import('../../lib/dom.js').Content[]} */
function headline(winners, { nameOf, own }) {
  if (!winners.length) return phrase('race.end.nobody');
  const names = namesOf(winners.map(({ seat }) => asTyped(nameOf(seat))));
  return phrase(
    winners.length > 1 ? 'race.end.tie' : winners[0].seat === own ? 'race.end.own' : 'race.end.won',
    {
      names,
    },
  );
}

/** @type {(standings: Standings, ceremony: Ceremony, ...buttons: HTMLElement[]) => HTMLElement} */
export function podium(standings, ceremony, ...buttons) {
  const { nameOf, own, score, isLive } = ceremony;
  const winners = standings.order.filter(({ seat, resigned }) => standings.placeOf(seat) === 1 && !resigned);
  const steps = standings.order.map((racer) => {
    const { seat } = racer;
    const place = standings.placeOf(seat);
    return el(
      'li',
      { 'data-racer': seat, 'data-place': String(place), class: seat === own ? 'own' : '' },
      portrait(seat, winners.includes(racer) ? { act: 'cheer' } : { time: racer.resigned ? 185 : 0 }),
      el('p', {}, asTyped(nameOf(seat))),
      el(
        'div',
        {},
        el('b', {}, ordinal(place)),
        el('span', {}, resultOf(racer)),
        score ? trophies(score[seat] ?? 0) : '',
      ),
      seat === own ? el('em', {}, t('presence.you')) : '',
    );
  });
  return el(
    'section',
    { class: `card race-card race-podium ${isLive ? 'live' : ''}` },
    el('h2', {}, ...headline(winners, ceremony)),
    el('ol', {}, ...steps),
    ...buttons,
    isLive && winners.length && !prefersStillness() ? shower() : '',
  );
}

/**
 * The same in words.
 * @type {(standings: Standings, nameOf: NameOf) => string[]}
 */
export const standingsInWords = (standings, nameOf) =>
  standings.order.map((racer) =>
    t('race.standing', {
      place: ordinal(standings.placeOf(racer.seat)),
      name: nameOf(racer.seat),
      result: resultOf(racer),
    }),
  );
