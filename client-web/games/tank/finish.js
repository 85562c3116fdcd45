// The card that covers the middle of a solved board.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { ROOT } from '../../net/addresses.js';
import { button } from '../../ui/widgets.js';
import { puzzleName } from './lessons.js';
import { nextPuzzleButton } from './next-puzzle.js';
import { MOST_STARS, starRow } from './progress.js';
import { openShareDialog } from './share.js';

/** @import { Session } from '../../play/session.js' */
/** @import { State } from './model.js' */

/** @type {(session: Session, state: State, stars: number) => HTMLElement} */
function waysOn(session, state, stars) {
  // Practice is there to be repeated, and its award names no level.
  const isPractice = !session.award?.level;
  const again = button('tank.again', () => session.act({ kind: 'restart' }), {
    icon: 'restart',
    look: isPractice ? 'primary' : undefined,
  });
  const next = nextPuzzleButton(session, isPractice ? undefined : 'primary');
  const share = state.daily
    ? [button('tank.share', () => openShareDialog(state, stars), { icon: 'share' })]
    : [];
  return el('div', { class: 'tank-ways' }, ...(isPractice ? [again, next] : [next, ...share, again]));
}

/**
 * A solved round has no award only if the bot made its one move.
 * @type {(session: Session, state: State) => HTMLElement}
 */
export function finishCard(session, state) {
  const { moves, par } = state;
  const stars = session.award?.stars ?? 0;
  const perfect = stars === MOST_STARS;
  const verdict = perfect ? 'at_par' : stars ? 'over_par' : 'by_bot';
  /** @type {(key: string, value: number) => HTMLElement} */
  const figure = (key, value) => el('div', {}, el('dt', {}, t(key)), el('dd', {}, String(value)));
  const title = t(perfect ? 'tank.finish.perfect' : 'tank.finish.solved');
  return el(
    'section',
    { class: 'card tank-finish', 'aria-label': title, tabindex: '-1' },
    starRow(stars, 'tank-stars'),
    state.board === 'catalogue' ? el('small', {}, puzzleName(state)) : '',
    el('h2', {}, title),
    el('dl', {}, figure('tank.finish.moves', moves), figure('tank.finish.par', par)),
    el('p', {}, t(`tank.finish.${verdict}`, { count: moves - par })),
    session.seats.length ? waysOn(session, state, stars) : '',
    el('a', { href: ROOT.href }, t('tank.finish.home')),
  );
}
