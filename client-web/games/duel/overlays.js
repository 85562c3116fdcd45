// What lies over the arena: the cover between two who share a screen, and the banner of the end.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { button } from '../../ui/widgets.js';
import { armyOf, opponentOf } from '../srpg/model.js';
import { portrait } from '../srpg/pictures.js';
import { seatPicture } from './pictures.js';
import { sideName } from './telling.js';

/** @import { Contest } from '../../play/contest.js' */
/** @import { Side } from '../srpg/model.js' */
/** @import { Deployment } from './deployment.js' */
/** @import { DuelState } from './model.js' */

/** @type {(state: DuelState, deployment: Deployment) => HTMLElement} */
export function cover({ deployed }, deployment) {
  const other = opponentOf(deployment.side);
  const names = { side: sideName(deployment.side), other: sideName(other) };
  const title = t(deployed[other] ? 'duel.cover.second' : 'duel.cover.first', names);
  return el(
    'section',
    { class: 'duel-cover', 'data-side': deployment.side, 'aria-label': title, tabindex: '-1' },
    seatPicture(deployment.side),
    el('h2', {}, title),
    el('p', {}, t('duel.cover.body', names)),
    button('duel.cover.lift', () => deployment.uncover(), { icon: 'eye', look: 'primary' }),
  );
}

/** @type {(state: DuelState, winners: string[]) => string} */
export function verdict({ viewer }, winners) {
  if (winners.length !== 1) return t(winners.length ? 'duel.end.draw' : 'duel.end.called_off');
  if (viewer) return t(winners[0] === viewer ? 'srpg.finish.won' : 'srpg.finish.lost');
  return t('duel.end.wins', { side: sideName(/** @type {Side} */ (winners[0])) });
}

/**
 * It is for the eye: the page says the same in words, with the cause.
 * @type {(seen: DuelState, contest: Contest) => HTMLElement}
 */
export function endBanner(seen, { winners, score }) {
  // The score starts afresh when a seat changes hands, and the result is then not the viewer's own.
  const state = score[winners[0]] ? seen : { ...seen, viewer: null };
  const side = winners.length === 1 ? /** @type {Side} */ (winners[0]) : null;
  const [leader, ...others] = armyOf(state, side).sort((a, b) => Number(b.leader) - Number(a.leader));
  const victors = [others[0], leader, others[1]].flatMap((unit) => (unit ? portrait(() => unit).canvas : []));
  const tone = !side ? 'even' : state.viewer && state.viewer !== side ? 'lost' : 'won';
  return el(
    'div',
    { class: 'duel-end', 'data-tone': tone, 'aria-hidden': 'true' },
    el('div', {}, ...victors),
    el('strong', {}, verdict(state, winners)),
  );
}
