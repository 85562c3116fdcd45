// What a duel adds to the picture of a battle: zones, flags, the reveal, and the moments of a turn and of a point.
import { poof, sparkle } from '../../art/effects.js';
import { prefersStillness } from '../../art/motion.js';
import { pictureTime } from '../../art/tempo.js';
import { play } from '../../lib/audio.js';
import { t } from '../../lib/i18n.js';
import { restingPose } from '../srpg/art/units.js';
import { centreOf } from '../srpg/model.js';
import { SOUNDS } from '../srpg/sounds.js';
import { drawFlags, pointStar } from './art/flags.js';
import { drawCloud, drawZone } from './art/zones.js';
import { hasMatchPoint, isLastChance, SIDES } from './model.js';
import { DUEL_SOUNDS, landing } from './sounds.js';
import { arenaName, sideName, turnTitle } from './telling.js';

/** @import { Effect } from '../../art/effects.js' */
/** @import { Step } from '../../art/timeline.js' */
/** @import { Banner } from '../srpg/banner.js' */
/** @import { Board, Staging } from '../srpg/board.js' */
/** @import { Cell, Side } from '../srpg/model.js' */
/** @import { DuelEvent, DuelState } from './model.js' */

const MS = { clouds: 280, landing: 130, turn: 1000, point: 1700 };
const MOST_POOFS = 24;

/** @param {Board} board */
const stateOf = (board) => /** @type {DuelState} */ (board.state);

/** @type {(board: Board, effect: Effect, cells: Cell[]) => void} */
function scatter(board, effect, cells) {
  if (!prefersStillness()) for (const cell of cells) board.effects.add(effect, centreOf(cell), pictureTime());
}

/** @type {(board: Board, side: Side) => boolean} */
const isClouded = (board, side) =>
  board.state.status === 'deploying' && ![...board.poses.values()].some((pose) => pose.side === side);

/**
 * The clouds lift, and the hidden units drop into place one by one, their leaders last.
 * @type {(board: Board, state: DuelState) => Step[]}
 */
function reveal(board, state) {
  const { units, zones } = state;
  const hidden = SIDES.filter((side) => isClouded(board, side));
  const arrivals = units
    .filter(({ side }) => hidden.includes(side))
    .sort((a, b) => Number(a.leader) - Number(b.leader))
    .map((unit) => ({ ...restingPose(unit), alpha: 0 }));
  function begin() {
    play(DUEL_SOUNDS.reveal);
    for (const zone of hidden.map((side) => zones[side]))
      scatter(
        board,
        poof,
        zone.filter((_, i) => i % Math.ceil(zone.length / MOST_POOFS) === 0),
      );
    board.banner = { kicker: arenaName(state), words: t('duel.banner.reveal') };
    board.listener.changed();
    const shown = [...board.poses.values()];
    board.poses = new Map([...shown, ...arrivals].entries());
  }
  if (prefersStillness()) return [{ ms: 0, begin }];
  const landings = arrivals.map((pose, i) => ({
    ms: MS.landing / hidden.length,
    begin: () => play(landing(i)),
    run: (/** @type {number} */ share) => Object.assign(pose, { alpha: 1, lift: 1 - share * share }),
  }));
  return [{ ms: MS.clouds, begin }, ...landings, { ms: MS.clouds }];
}

/**
 * It holds nothing up: a clock may be running.
 * @type {(board: Board, banner: Banner, ms: number) => void}
 */
function hoist(board, banner, ms) {
  board.banner = banner;
  setTimeout(() => {
    if (board.banner !== banner) return;
    board.banner = undefined;
    board.listener.changed();
  }, ms);
}

/** @type {(board: Board, side: Side) => void} */
function heraldPoint(board, side) {
  const state = stateOf(board);
  const held = state.flags.filter((_, i) => state.flag_holders[i] === side);
  scatter(board, pointStar(side), held);
  if (state.status !== 'playing') return;
  const isMatchPoint = hasMatchPoint(state, side);
  play(state.viewer && state.viewer !== side ? DUEL_SOUNDS.pointLost : DUEL_SOUNDS.pointWon);
  if (isMatchPoint) play(DUEL_SOUNDS.matchPoint);
  const kicker = `${turnTitle(state, side)} · ${state.points.blue}–${state.points.red}`;
  const scored = t(side === state.viewer ? 'duel.banner.own_point' : 'duel.banner.point', {
    side: sideName(side),
  });
  hoist(board, { side, kicker, words: isMatchPoint ? t('duel.banner.match_point') : scored }, MS.point);
}

/** @type {(board: Board, side: Side) => void} */
function heraldTurn(board, side) {
  const state = stateOf(board);
  const { turn, turn_limit: limit, viewer } = state;
  play(viewer && viewer !== side ? SOUNDS.theirTurn : SOUNDS.ourTurn);
  if (isLastChance(state))
    return hoist(
      board,
      { side, kicker: turnTitle(state, side), words: t('duel.banner.last_chance') },
      MS.point,
    );
  const kicker = t(turn === limit ? 'duel.banner.last_turn' : 'srpg.head.turn', { turn });
  hoist(board, { side, kicker, words: turnTitle(state, side) }, MS.turn);
}

/** @type {Staging} */
export const DUEL_STAGING = {
  // The flags and both armies matter at every moment, so the whole arena is shown wherever it can be made out.
  legible: 13,
  longestQueue: 8,

  stepsFor(board, /** @type {DuelEvent} */ event, /** @type {DuelState} */ state) {
    if (event.kind === 'deployed') play(DUEL_SOUNDS.deployed);
    return event.kind === 'armies_revealed' ? reveal(board, state) : [];
  },

  // These go by the states, so that they are not lost when the picture skips ahead.
  arrived(board, /** @type {DuelState} */ before) {
    const { to_move: mover, turn, points, flags, flag_holders: holders } = stateOf(board);
    const scorer = SIDES.find((side) => points[side] > before.points[side]);
    const taken = flags.filter((_, i) => holders[i] && holders[i] !== before.flag_holders[i]);
    scatter(board, sparkle, taken);
    if (taken.length) play(DUEL_SOUNDS.flag);
    if (scorer) heraldPoint(board, scorer);
    else if (mover && (mover !== before.to_move || turn !== before.turn)) heraldTurn(board, mover);
  },

  ground(pen, board) {
    const { status, map, zones, flags, units } = stateOf(board);
    if (status === 'deploying')
      for (const side of SIDES) if (!isClouded(board, side)) drawZone(pen, zones[side], side, units);
    drawFlags(pen, map, flags, units);
  },

  air(pen, board) {
    const { zones, deployed } = stateOf(board);
    for (const side of SIDES) if (isClouded(board, side)) drawCloud(pen, zones[side], side, deployed[side]);
  },
};
