// One action of a side in a few words, for a replay's list of moves.
import { t } from '../../lib/i18n.js';
import { unitName } from './inspector.js';
import { isUnitEvent, unitById } from './model.js';

/** @import { GlyphName } from './icons.js' */
/** @import { GameEvent, State } from './model.js' */

/**
 * It is all that comes before the other side's turn.
 * @type {(events: GameEvent[], before: State) => [GlyphName, string]}
 */
export function deedOf(events, before) {
  const handover = events.findIndex(({ kind }) => kind === 'turn_began');
  const own = (handover < 0 ? events : events.slice(0, handover)).filter(isUnitEvent);
  /** @param {number} id */
  const name = (id) => {
    const unit = unitById(before, id);
    return unit ? unitName(unit) : '';
  };
  const blow = own.find((event) => event.kind === 'unit_struck');
  if (blow) {
    const names = { unit: name(blow.unit), target: name(blow.target) };
    return ['sword', t(blow.hp ? 'srpg.replay.attacks' : 'srpg.replay.defeats', names)];
  }
  const walk = own.find((event) => event.kind === 'unit_moved');
  if (!walk) return ['next', t('srpg.replay.ends')];
  const unit = name(walk.unit);
  return walk.path.length > 1
    ? ['boot', t('srpg.replay.moves', { unit })]
    : ['shield', t('srpg.replay.waits', { unit })];
}
