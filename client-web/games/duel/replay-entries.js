// The frames of a duel's replay, in words. The viewer adds the outcome.
import { t } from '../../lib/i18n.js';
import { sentences } from '../../ui/narrator.js';
import { deedOf } from '../srpg/deeds.js';
import { glyph } from '../srpg/icons.js';
import { narrate } from '../srpg/narration.js';
import { readDuel } from './model.js';
import { arenaName, DUEL_TELLING, sideName, turnTitle } from './telling.js';

/** @import { Entry, Frame } from '../../play/game-replay.js' */

/** @type {(frame: Frame, before: Frame | undefined) => Entry} */
export function entryOf({ events, state }, before) {
  const earlier = readDuel(before?.state ?? state);
  const spoken = narrate(events, earlier, DUEL_TELLING);
  const { to_move: mover, turn } = earlier;
  if (!mover) {
    const side = events.find(({ kind }) => kind === 'deployed')?.side;
    const caption =
      sentences(...spoken.slice(0, 2)) || t(before ? 'duel.say.both_choosing' : 'duel.say.not_begun');
    const line = side
      ? t('duel.replay.deploys', { side: sideName(side) })
      : t(before ? 'duel.replay.begun' : 'replay.opening');
    const brief = [glyph(side ? 'shield' : 'flag'), line];
    return { headline: arenaName(earlier), caption, spoken: side ? spoken : [caption], brief, side };
  }
  const [picture, deed] = deedOf(events, earlier);
  const scorer = events.find(({ kind }) => kind === 'point_scored')?.side;
  const caption = scorer ? t('duel.replay.then_point', { deed, side: sideName(scorer) }) : deed;
  const headline = `${t('srpg.head.turn', { turn })} · ${turnTitle(earlier, mover)}`;
  const chapter = before?.events.some(({ kind }) => kind === 'turn_began') ? headline : undefined;
  return { headline, caption, spoken, brief: [glyph(picture), caption], chapter, side: mover };
}
