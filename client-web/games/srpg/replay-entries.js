// The frames of an SRPG replay, in words.
import { t } from '../../lib/i18n.js';
import { scenarioTitle } from './campaign.js';
import { glyph } from './icons.js';
import { unitName } from './inspector.js';
import { unitById } from './model.js';
import { narrate } from './narration.js';
import { objectiveOf } from './status.js';

/** @import { Frame, Entry } from '../../play/game-replay.js' */
/** @import { GlyphName } from './icons.js' */
/** @import { GameEvent, State } from './model.js' */

/** @type {(state: State) => Entry} */
function opening(state) {
  const { mode, scenario, units } = state;
  const [headline, caption] =
    mode === 'battle'
      ? [scenarioTitle(scenario), objectiveOf(state)]
      : [t('srpg.mode.explore'), t('srpg.head.speed', { speed: units[0].speed })];
  return { headline, caption, spoken: [caption], brief: [glyph('flag'), t('replay.opening')] };
}

/**
 * What the player did, which is all that comes before the enemy's turn.
 * @type {(events: GameEvent[], before: State) => [GlyphName, string]}
 */
function deedOf(events, before) {
  const handover = events.findIndex(({ kind }) => kind === 'turn_began');
  const own = handover < 0 ? events : events.slice(0, handover);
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

/** @type {(frame: Frame, before: Frame | undefined) => Entry} */
export function entryOf({ index, events, state }, before) {
  if (!before) return opening(state);
  const spoken = narrate(events, before.state);
  if (state.mode !== 'battle') {
    const [row, col] = state.units[0].at;
    const caption = t('srpg.replay.walks', { row: row + 1, col: col + 1 });
    const headline = t('srpg.replay.walk', { count: index });
    return { headline, caption, spoken, brief: [glyph('boot'), caption], side: 'blue' };
  }
  const [picture, deed] = deedOf(events, before.state);
  const line = events.some(({ kind }) => kind === 'turn_began')
    ? t('srpg.replay.then_enemy', { deed })
    : deed;
  const turn = t('srpg.head.player', { turn: before.state.turn });
  const opensTurn = before.index === 0 || before.events.some(({ kind }) => kind === 'turn_began');
  const entry = { spoken, brief: [glyph(picture), line], chapter: opensTurn ? turn : undefined };
  if (state.status === 'playing') return { ...entry, headline: turn, caption: line, side: 'blue' };
  const result = t('srpg.replay.result', { count: state.turn, losses: state.losses });
  const side = state.status === 'lost' ? 'red' : undefined;
  return { ...entry, headline: t(`srpg.finish.${state.status}`), caption: result, side };
}
