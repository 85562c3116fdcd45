// The kinds of level that the games offer, and what the editor and the pages of maps all do with one.
import { loadLevels, SUMMARIES } from '../games/index.js';
import { addTexts, t } from '../lib/i18n.js';
import { visitTo } from '../lib/visits.js';
import { goOnFrom } from '../play/onward.js';
import { leaveOnce, openRoom } from '../play/open-room.js';
import { button, toastRefusal } from '../ui/widgets.js';
import { TEXTS } from './texts.js';

/** @import { Refusal } from '../net/api.js' */
/** @import { LevelKind, Way, Workshop } from '../play/levels.js' */
/** @typedef {{ game: string, options: any }} Level as a room is made of it */

addTexts(TEXTS);

const offers = await loadLevels();

export const KINDS = offers.flatMap(({ kinds }) => kinds).sort((a, b) => a.order - b.order);

export const WORKSHOP = /** @type {Workshop} */ (offers.find(({ workshop }) => workshop)?.workshop);

/** @param {string | null} name */
export const kindNamed = (name) => KINDS.find((kind) => kind.name === name);

/** @param {Level} level */
export const kindOf = ({ game, options }) => KINDS.find((kind) => kind.game === game && kind.read(options));

/** @type {(kind: LevelKind, options: { title?: string }) => string} */
export const titleOf = (kind, { title }) => title?.trim() || t(`level.${kind.name}.untitled`);

/**
 * Those who watched the player alone in the room `from` come along.
 * @type {(level: Level, way: Way, from?: string) => Promise<Refusal | undefined>}
 */
export function playLevel({ game, options }, way, from) {
  const wish = { ...options, ...way.options };
  const visit = from ? visitTo(from) : undefined;
  return leaveOnce(() =>
    visit?.game === game && visit.seats.length && SUMMARIES[game].isSolo
      ? goOnFrom(visit.room, game, wish, way.seats)
      : openRoom(game, wish, way.seats),
  );
}

/** @type {(ways: Way[], play: (way: Way) => void) => HTMLElement[]} */
export const wayButtons = (ways, play) =>
  ways.map((way, i) => button(way.key, () => play(way), { icon: way.icon, look: i ? undefined : 'primary' }));

/** @type {(level: Level, ways: Way[]) => HTMLElement[]} */
export const playButtons = (level, ways) =>
  wayButtons(ways, async (way) => {
    const refusal = await playLevel(level, way);
    if (refusal) toastRefusal(refusal.code);
  });
