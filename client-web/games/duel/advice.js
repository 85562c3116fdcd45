// What the status box and the card beside the map say at each moment of a duel.
import { t } from '../../lib/i18n.js';
import { opponentOf } from '../srpg/model.js';
import { orderAdvice } from '../srpg/status.js';
import { aheadOnFlags, isLastChance, isLeaderInReach, SIDES } from './model.js';
import { freshTurn, recapInBrief, recapTitle } from './recap.js';
import { arenaName, sideName, turnTitle } from './telling.js';

/** @import { Battle } from '../srpg/battle.js' */
/** @import { Side } from '../srpg/model.js' */
/** @import { Deployment } from './deployment.js' */
/** @import { DuelState } from './model.js' */

/** @type {(battle: Battle, state: DuelState, deployment: Deployment) => string} */
function whileDeploying({ sight }, state, deployment) {
  const { begun } = sight.session.contest;
  const choosing = SIDES.filter((side) => !state.deployed[side]);
  if (sight.state.status === 'playing') return t('duel.told.revealed');
  if (deployment.isCovered) return t('duel.say.covered');
  if (deployment.isOpen) {
    const [side, other] = [deployment.side, opponentOf(deployment.side)].map(sideName);
    if (!begun) return t('duel.say.arrange_early', { side });
    return t(choosing.length === 1 && state.viewer ? 'duel.say.other_ready' : 'duel.say.arrange', {
      side,
      other,
    });
  }
  if (!begun) return t('duel.say.not_begun');
  if (choosing.length !== 1) return t('duel.say.both_choosing');
  return t(state.viewer ? 'duel.say.waiting' : 'duel.say.one_choosing', { side: sideName(choosing[0]) });
}

/**
 * What matters most to the side that is to move here.
 * @type {(state: DuelState, side: Side, count: number) => string}
 */
function forMover(state, side, count) {
  const other = opponentOf(side);
  const values = { whose: turnTitle(state, side), other: sideName(other), count };
  if (isLastChance(state)) return t('duel.say.last_chance', values);
  if (state.turn === state.turn_limit) return t('duel.say.last_turn', values);
  if (aheadOnFlags(state) === other) return t('duel.say.behind', values);
  return t(isLeaderInReach(state, side) ? 'duel.say.leader_in_reach' : 'duel.say.select', values);
}

/** @type {(state: DuelState, side: Side) => string} */
function forOnlooker(state, side) {
  const [whose, ahead] = [turnTitle(state, side), aheadOnFlags(state)];
  if (!ahead) return t('duel.say.their_turn', { whose });
  const news = isLastChance(state) ? 'about_to_win' : 'ahead';
  return t(`duel.say.${ahead === state.viewer ? 'you' : 'side'}_${news}`, { whose, side: sideName(ahead) });
}

/**
 * @param {Battle} battle
 * @param {DuelState} state as it is on the screen
 * @param {Deployment} deployment
 */
export function adviceOn(battle, state, deployment) {
  const side = state.to_move;
  if (state.status === 'deploying') return whileDeploying(battle, state, deployment);
  if (state.isRewound) return t('duel.say.rewound');
  if (!side) return t(state.this_turn ? 'duel.say.final' : 'duel.say.over', state.points);
  const count = state.held.includes(side) ? battle.sight.ready.length : 0;
  return orderAdvice(battle) ?? (count ? forMover(state, side, count) : forOnlooker(state, side));
}

/**
 * The latest turn while it is news, and otherwise how to win.
 * @param {DuelState} state
 */
export function briefing(state) {
  const turn = freshTurn(state);
  if (turn) return [recapTitle(state, turn), recapInBrief(state, turn)];
  return [arenaName(state), t('duel.brief', { goal: state.points_to_win })];
}
