// What an update did, in words.
import { t } from '../../lib/i18n.js';
import { listOf, sentences } from '../../ui/narrator.js';
import { goalOf } from './model.js';
import { placeName } from './places.js';

/** @import { Layout } from './art/layout.js' */
/** @import { GameEvent, Move, Side, State } from './model.js' */

/**
 * A line for each event that needs one. Whose turn it is now is not among them.
 * @param {GameEvent[]} events
 * @param {State} state after them
 * @param {Layout} layout
 * @returns {string[]}
 */
export function narrate(events, state, layout) {
  /** @param {Move & { side?: Side }} move a hint has no side: it is for the one to move */
  const about = ({ from, to, side = state.turn }) => ({
    side: t(`tank.seat.${side}`),
    from: placeName(layout, from),
    to: placeName(layout, to),
  });
  const shot = events.find((event) => event.kind === 'tank_shot');

  /** @param {GameEvent} event */
  function line(event) {
    switch (event.kind) {
      case 'tank_moved': {
        const upshot = shot
          ? t('tank.told.shot', { by: listOf(shot.by.map((cell) => placeName(layout, cell))) })
          : goalOf(state.places, event.to) === event.side && t('tank.told.arrived');
        return sentences(t('tank.told.moved', about(event)), upshot);
      }
      case 'undone':
        return t('tank.told.undone', about(event));
      case 'hint':
        return t('tank.told.hint', { ...about(event), count: event.left });
      case 'solved':
        return t('tank.told.solved', { count: state.moves, par: state.par });
      case 'stuck':
        return t('tank.told.stuck', { side: t(`tank.seat.${state.turn}`) });
      case 'gave_up':
      case 'restarted':
        return t(`tank.told.${event.kind}`);
      default:
        return [];
    }
  }
  return events.flatMap(line);
}
