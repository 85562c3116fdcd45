// The frames of an SRPG replay, in words.
import { t } from '../../lib/i18n.js';
import { deedOf } from './deeds.js';
import { glyph } from './icons.js';
import { narrate } from './narration.js';
import { objectiveOf, readSolo, SOLO_TELLING } from './solo.js';
import { battleTitle } from './summary.js';

/** @import { Frame, Entry } from '../../play/game-replay.js' */
/** @import { SoloState } from './solo.js' */

/** @type {(state: SoloState) => Entry} */
function opening(state) {
  const { mode, title, units } = state;
  const [headline, caption] =
    mode === 'battle'
      ? [battleTitle(state), objectiveOf(state)]
      : [title ?? t('srpg.mode.explore'), t('srpg.head.speed', { speed: units[0].speed })];
  return { headline, caption, spoken: [caption], brief: [glyph('flag'), t('replay.opening')] };
}

/** @type {(frame: Frame, before: Frame | undefined) => Entry} */
export function entryOf({ index, events, state: sent }, before) {
  const state = readSolo(sent);
  if (!before) return opening(state);
  const earlier = readSolo(before.state);
  const spoken = narrate(events, earlier, SOLO_TELLING);
  if (state.mode !== 'battle') {
    const [row, col] = state.units[0].at;
    const caption = t('srpg.replay.walks', { row: row + 1, col: col + 1 });
    const headline = t('srpg.replay.walk', { count: index });
    return { headline, caption, spoken, brief: [glyph('boot'), caption], side: 'blue' };
  }
  const [picture, deed] = deedOf(events, earlier);
  const line = events.some(({ kind }) => kind === 'turn_began')
    ? t('srpg.replay.then_enemy', { deed })
    : deed;
  const turn = t('srpg.head.turn', { turn: before.state.turn });
  const opensTurn = before.index === 0 || before.events.some(({ kind }) => kind === 'turn_began');
  const entry = { spoken, brief: [glyph(picture), line], chapter: opensTurn ? turn : undefined };
  if (state.status === 'playing') return { ...entry, headline: turn, caption: line, side: 'blue' };
  const result = t('srpg.replay.result', { count: state.turn, losses: state.losses });
  const side = state.status === 'lost' ? 'red' : undefined;
  return { ...entry, headline: t(`srpg.finish.${state.status}`), caption: result, side };
}
