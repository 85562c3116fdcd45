// What SRPG's own battles have beyond any battle: a player against the server's army, an objective, and an end.
import { prefersStillness } from '../../art/motion.js';
import { play } from '../../lib/audio.js';
import { hasText, t } from '../../lib/i18n.js';
import { sentences } from '../../ui/narrator.js';
import { drawFlag, drawGoal } from './art/marks.js';
import { throwConfetti } from './choreography.js';
import { placeOf, unitWords } from './description.js';
import { armyOf, calledBy } from './model.js';
import { SOUNDS } from './sounds.js';

/** @import { Step } from '../../art/timeline.js' */
/** @import { Board, Staging } from './board.js' */
/** @import { Telling } from './narration.js' */
/** @import { Side, State } from './model.js' */

/**
 * @typedef {object} Scenario Only a battle has these.
 * @property {number | null} scenario null in a battle of one's own
 * @property {number} scenario_count
 * @property {number} losses
 * @property {true} [hopeless]
 * @property {{ kind: string }} [objective]
 *
 * @typedef {State & Scenario} SoloState
 *
 * @typedef {{ kind: 'turn_began', side: keyof typeof SIDES, turn: number }
 *   | { kind: 'won' | 'lost', turns: number, losses: number }
 *   | { kind: 'restarted' }} SoloEvent
 */

/** @type {{ player: Side, enemy: Side }} */
const SIDES = { player: 'blue', enemy: 'red' };
const MS = { banner: 850, finish: 500 };

/** @type {(state: any, seats?: string[]) => SoloState} */
export const readSolo = (state, seats = []) => ({
  ...state,
  viewer: SIDES.player,
  held: seats.length ? [SIDES.player] : [],
  to_move: state.status === 'playing' ? SIDES.player : null,
  flags: state.objective?.at ? [state.objective.at] : [],
  units: state.units.map((/** @type {{ side: keyof typeof SIDES }} */ unit) => ({
    ...unit,
    side: SIDES[unit.side],
    called: calledBy(SIDES.player, SIDES[unit.side]),
  })),
});

/** @param {SoloState} state */
export function objectiveOf({ objective }) {
  const kind = `srpg.objective.${objective?.kind}`;
  return t(hasText(kind) ? kind : 'srpg.objective.rout');
}

/** @param {State} state */
export const isLed = (state) => armyOf(state, SIDES.player).some(({ leader }) => leader);

/** @type {(board: Board, side: keyof typeof SIDES, turn: number) => Step[]} */
function announce(board, side, turn) {
  /** @param {Board['banner']} banner */
  const hoist = (banner) => {
    Object.assign(board, { side: SIDES[side], banner });
    board.listener.changed();
  };
  const begin = () => {
    for (const pose of board.poses.values()) pose.acted = false;
    play(side === 'player' ? SOUNDS.ourTurn : SOUNDS.theirTurn);
    hoist({ side: SIDES[side], kicker: t('srpg.head.turn', { turn }), words: t(`srpg.banner.${side}`) });
  };
  return [
    { ms: MS.banner, begin },
    { ms: 0, begin: () => hoist(undefined) },
  ];
}

/** @type {(board: Board, outcome: 'won' | 'lost') => Step[]} */
function finish(board, outcome) {
  function begin() {
    play(SOUNDS[outcome]);
    if (outcome === 'won') throwConfetti(board);
  }
  return [{ ms: prefersStillness() ? 0 : MS.finish, begin }];
}

/** @type {Staging} */
export const SOLO_STAGING = {
  stepsFor(board, /** @type {SoloEvent} */ event) {
    if (event.kind === 'turn_began') return announce(board, event.side, event.turn);
    return event.kind === 'restarted' ? [] : finish(board, event.kind);
  },
  ground: (pen, { state }) => state.flags.forEach((flag) => drawGoal(pen, flag)),
  air: (pen, { state }) => state.flags.forEach((flag) => drawFlag(pen, flag)),
};

/** @type {Telling} */
export const SOLO_TELLING = {
  event(/** @type {SoloEvent} */ event) {
    if (event.kind === 'restarted') return t('srpg.told.restarted');
    if (event.kind !== 'turn_began')
      return t(`srpg.told.${event.kind}`, { turns: event.turns, losses: event.losses });
    return event.side === 'enemy' ? t('srpg.told.enemy_turn') : t('srpg.told.turn', { turn: event.turn });
  },

  position(/** @type {SoloState} */ state) {
    if (state.mode === 'explore') {
      const [walker] = state.units;
      return sentences(unitWords(state, walker), t('srpg.words.speed', { speed: walker.speed }));
    }
    const [ours, theirs] = [SIDES.player, SIDES.enemy].map((side) => armyOf(state, side).length);
    return sentences(
      t('srpg.words.standing', { turn: state.turn, objective: objectiveOf(state), ours, theirs }),
      ...state.flags.map((flag) => t('srpg.words.flag_at', { place: placeOf(flag) })),
      state.hopeless ? t('srpg.say.hopeless') : isLed(state) && t('srpg.say.leader'),
    );
  },
};
