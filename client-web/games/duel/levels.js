// A duel on an arena of one's own, for the editor and the pages of maps.
import { t } from '../../lib/i18n.js';
import { explain } from '../srpg/editor/faults.js';
import { levelPicture, sizeWords } from '../srpg/editor/kind.js';
import { limits } from '../srpg/editor/limits.js';
import { inOrder, isCellOf, isMap } from '../srpg/editor/terrain.js';
import { drawFlags } from './art/flags.js';
import { furnished, spread, withSize } from './editor/arena.js';
import { drawEmptyZone } from './editor/art.js';
import { EDITOR_TEXTS } from './editor/texts.js';
import { duelToolbox } from './editor/tools.js';
import { SIDES } from './model.js';

/** @import { Layout, MapKind } from '../srpg/editor/kind.js' */
/** @import { Arena } from './editor/arena.js' */

/** A lake with a flag on its island, and one on each shore. The zones and the flags are the usual ones. */
const EXAMPLE = [
  '44211111122',
  '42111011112',
  '11100011211',
  '11001131111',
  '11013553121',
  '12013131021',
  '12135531011',
  '11113110011',
  '11211000111',
  '21111011124',
  '22111111244',
];

/** @type {(arena: Arena) => Layout} */
const layoutOf = ({ map, zones, flags }) => ({
  units: [],
  flags,
  ground(pen) {
    for (const side of SIDES) drawEmptyZone(pen, zones[side], side);
    drawFlags(pen, map, flags, []);
  },
});

/** @type {MapKind} */
const DUEL = {
  name: 'duel',
  game: 'duel',
  order: 20,
  limits: () => limits('duel'),
  read({ map, zones, flags }) {
    const lists = [zones?.blue, zones?.red, flags];
    const isSound =
      isMap(map) &&
      lists.every((cells) => Array.isArray(cells) && cells.every((cell) => isCellOf(map, cell)));
    return isSound ? { map, zones, flags } : undefined;
  },
  optionsOf: ({ map, zones, flags }) => ({
    map,
    zones: { blue: inOrder(zones.blue), red: inOrder(zones.red) },
    flags: inOrder(flags),
  }),
  optionsAt: ({ map, zones, flags }) => ({ map, zones, flags }),
  furnish: (draft) => ({ ...draft, ...furnished(draft) }),
  example: () => ({ map: EXAMPLE }),
  picture: (options) => levelPicture(options.map, layoutOf(options)),
  describe: ({ map, flags }) => `${sizeWords(map)} · ${t('duel.edit.flags', { count: flags.length })}`,
  explain: (refusal, draft) => explain('duel', limits('duel'), refusal, draft),
  ways: [
    { key: 'duel.edit.play.friend', icon: 'friend', seats: ['blue'] },
    { key: 'duel.mode.easy', icon: 'bot', seats: ['blue'], options: { bot: 'red', strength: 'easy' } },
    { key: 'duel.mode.hard', icon: 'bot', seats: ['blue'], options: { bot: 'red', strength: 'hard' } },
  ],
  layoutOf,
  toolbox: duelToolbox,
  spread,
  resize: (draft, size) => ({ ...draft, ...withSize(draft, size) }),
};

/** @type {import('../../play/levels.js').GameLevels} */
export default { texts: EDITOR_TEXTS, kinds: [DUEL] };
