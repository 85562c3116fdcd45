// Both sides' points, with the turn between them.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { aheadOnFlags, hasMatchPoint } from './model.js';
import { arenaName, scoreWords } from './telling.js';

/** @import { Side } from '../srpg/model.js' */
/** @import { DuelState } from './model.js' */

/**
 * A pip for each point that it takes to win. The next is marked for a side that holds more flags.
 * @type {(state: DuelState, side: Side) => HTMLElement}
 */
function pips(state, side) {
  const points = state.points[side];
  const isDue = state.status === 'playing' && aheadOnFlags(state) === side;
  const row = Array.from({ length: state.points_to_win }, (_, i) =>
    el('i', { class: i < points ? 'won' : i === points && isDue ? 'due' : '' }),
  );
  const element = el('div', { class: 'duel-pips', 'data-side': side, 'aria-hidden': 'true' }, ...row);
  element.classList.toggle('match-point', hasMatchPoint(state, side));
  return element;
}

/** @param {DuelState} state */
export function scoreboard(state) {
  const { status, turn, turn_limit: limit } = state;
  return [
    pips(state, 'blue'),
    el('strong', {}, status === 'deploying' ? arenaName(state) : t('duel.head.turn', { turn, limit })),
    pips(state, 'red'),
    el('small', { class: 'spoken' }, ` ${scoreWords(state)} `),
  ];
}
