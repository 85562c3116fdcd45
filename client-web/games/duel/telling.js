// A duel in words: its own events, and where it stands.
import { t } from '../../lib/i18n.js';
import { sentences } from '../../ui/narrator.js';
import { placeOf } from '../srpg/description.js';
import { armyOf } from '../srpg/model.js';
import { levelTitle } from '../srpg/own-level.js';
import { hasMatchPoint, SIDES } from './model.js';
import { cornersOf, isRectangle } from './zone-shape.js';

/** @import { Side } from '../srpg/model.js' */
/** @import { Telling } from '../srpg/narration.js' */
/** @import { DuelEvent, DuelState } from './model.js' */

/** @param {Side} side */
export const sideName = (side) => t(`duel.seat.${side}`);

/** @param {DuelState} state */
export const arenaName = (state) =>
  state.arena_name ? t(`duel.arena.${state.arena_name}`) : levelTitle(state);

/** @type {(state: DuelState, side: Side) => string} */
export const turnTitle = ({ viewer }, side) =>
  side === viewer ? t('duel.turn.own') : t('duel.turn.of', { side: sideName(side) });

/** @param {DuelState} state */
export const scoreWords = ({ points, points_to_win: goal }) => t('duel.words.points', { ...points, goal });

/** @param {DuelState} state */
const flagWords = ({ flags, flag_holders: holders }) =>
  flags.map((flag, i) => {
    const [place, holder] = [placeOf(flag), holders[i]];
    return holder
      ? t('duel.words.flag_held', { place, side: sideName(holder) })
      : t('duel.words.flag_free', { place });
  });

/** @type {(state: DuelState, side: Side) => string} */
function zoneWords({ zones, deployed }, side) {
  const zone = zones[side];
  const [first, last] = cornersOf(zone).map(placeOf);
  const key = isRectangle(zone) ? 'duel.words.zone' : 'duel.words.zone_within';
  return t(deployed[side] ? 'duel.told.deployed' : key, {
    side: sideName(side),
    first,
    last,
    count: zone.length,
  });
}

/** @type {Telling} */
export const DUEL_TELLING = {
  event(/** @type {DuelEvent} */ event, /** @type {DuelState} */ state) {
    switch (event.kind) {
      case 'deployed':
        return t('duel.told.deployed', { side: sideName(event.side) });
      case 'armies_revealed':
        return t('duel.told.revealed');
      case 'turn_began':
        return t('duel.told.turn', { turn: event.turn, whose: turnTitle(state, event.side) });
      case 'point_scored': {
        const [side, goal] = [sideName(event.side), state.points_to_win];
        const scored = t('duel.told.point', { side, points: event.points, goal });
        return sentences(scored, event.points === goal - 1 && t('duel.banner.match_point'));
      }
      case 'restarted':
        return t('duel.told.restarted');
      case 'ended':
        // The page tells of every end, also of those that are no event.
        return '';
    }
  },

  position(/** @type {DuelState} */ state) {
    const { status, viewer, to_move: mover, turn, turn_limit: limit } = state;
    const own = viewer && t('duel.words.you_are', { side: sideName(viewer) });
    if (status === 'deploying') {
      const zones = SIDES.map((side) => zoneWords(state, side));
      return sentences(
        t('duel.words.deploying', { arena: arenaName(state) }),
        own,
        ...zones,
        ...flagWords(state),
      );
    }
    const [blue, red] = SIDES.map((side) => armyOf(state, side).length);
    return sentences(
      mover ? t('duel.words.turn', { turn, limit, whose: turnTitle(state, mover) }) : t('duel.say.over'),
      own,
      scoreWords(state),
      SIDES.some((side) => hasMatchPoint(state, side)) && t('duel.banner.match_point'),
      t('duel.words.armies', { blue, red }),
      ...flagWords(state),
    );
  },
};
