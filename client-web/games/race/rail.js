// The rail of depths: every racer's mark, between the surface and the finish.
import { asTyped, el, setContent } from '../../lib/dom.js';
import { badge } from './badges.js';
import { isDead } from './model.js';

/** @import { NameOf, State } from './model.js' */
/** @import { Standings } from './standings.js' */

/** Marks keep this share of the rail apart, in the order of the race. */
const APART = 0.062;

/** @param {string[]} seats */
export function rail(seats) {
  const marks = new Map(
    seats.map((seat) => {
      const name = el('span');
      return [seat, { name, mark: el('li', {}, badge(seat), name) }];
    }),
  );
  const element = el(
    'ul',
    { class: 'race-rail', 'aria-hidden': 'true' },
    ...[...marks.values()].map(({ mark }) => mark),
  );

  /** @type {(state: State, standings: Standings, own: string | undefined, nameOf: NameOf) => void} */
  function show({ goal, stages }, { order, leader }, own, nameOf) {
    element.style.setProperty('--stages', String(stages));
    const shown = order.filter(({ resigned }) => !resigned);
    for (const { seat, resigned } of order) marks.get(seat)?.mark.toggleAttribute('hidden', resigned);
    let lowestFree = 1;
    for (const [place, racer] of shown.entries()) {
      const parts = marks.get(racer.seat);
      if (!parts) continue;
      const share = Math.max(Math.min(racer.depth / goal, lowestFree), (shown.length - 1 - place) * APART);
      lowestFree = share - APART;
      parts.mark.style.setProperty('--share', share.toFixed(3));
      parts.mark.classList.toggle('own', racer.seat === own);
      parts.mark.classList.toggle('leader', Boolean(leader) && place === 0);
      parts.mark.classList.toggle('dead', isDead(racer));
      setContent(parts.name, asTyped(nameOf(racer.seat)));
    }
  }
  return { element, show };
}
