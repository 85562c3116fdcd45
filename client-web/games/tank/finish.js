// The card that covers the middle of a solved board.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { ROOT } from '../../net/addresses.js';
import { button } from '../../ui/widgets.js';
import { otherSide } from './model.js';

/** @import { Session } from '../../play/session.js' */
/** @import { State } from './model.js' */

/**
 * Whether the bot has solved it with no move of the person's, as it can in a room with a seed of its own.
 * @type {(members: Session['members'], state: State) => boolean}
 */
export const isBotsAlone = ({ seats }, { status, moves, turn }) =>
  status === 'solved' && moves === 1 && Boolean(seats[otherSide(turn)]?.bot);

/** @type {(session: Session, state: State) => HTMLElement} */
export function finishCard(session, state) {
  const { moves, par } = state;
  const tookPart = !isBotsAlone(session.members, state);
  const perfect = tookPart && moves <= par;
  const earned = [tookPart, tookPart && moves <= par * 1.5, perfect];
  const verdict = perfect ? 'at_par' : tookPart ? 'over_par' : 'by_bot';
  const stars = earned.map((won) => el('span', { class: won ? 'won' : '' }));
  /** @type {(key: string, value: number) => HTMLElement} */
  const figure = (key, value) => el('div', {}, el('dt', {}, t(key)), el('dd', {}, String(value)));
  const title = t(perfect ? 'tank.finish.perfect' : 'tank.finish.solved');
  const rating = t('tank.finish.stars', { count: earned.filter(Boolean).length });
  const card = el(
    'section',
    { class: 'card tank-finish', 'aria-label': title, tabindex: '-1' },
    el('div', { class: 'tank-stars', role: 'img', 'aria-label': rating }, ...stars),
    el('h2', {}, title),
    el('dl', {}, figure('tank.finish.moves', moves), figure('tank.finish.par', par)),
    el('p', {}, t(`tank.finish.${verdict}`, { count: moves - par })),
  );
  if (session.seats.length) {
    card.append(
      button('tank.again', () => session.act({ kind: 'restart' }), { icon: 'restart', look: 'primary' }),
    );
  }
  card.append(el('a', { href: ROOT.href }, t('tank.finish.home')));
  return card;
}
