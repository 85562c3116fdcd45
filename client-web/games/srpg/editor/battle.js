// A battle of one's own: two armies and an objective.
import { t } from '../../../lib/i18n.js';
import { drawFlag, drawGoal } from '../art/marks.js';
import { battleToolbox, COLOURS } from './army-tools.js';
import { EXAMPLE } from './example.js';
import { explain } from './faults.js';
import { levelPicture, sizeWords } from './kind.js';
import { classNames, limits } from './limits.js';
import { broughtOnto, isCellOf, isMap, nearestFree, sizeOf } from './terrain.js';

/** @import { Cell } from '../model.js' */
/** @import { Layout, MapKind } from './kind.js' */

/**
 * @typedef {object} Post a unit, as the options have it
 * @property {'player' | 'enemy'} side
 * @property {string} class
 * @property {Cell} at
 * @property {boolean} [leader]
 * @property {string} [stance]
 * @property {number} [advances_on]
 *
 * @typedef {{ map: string[], units: Post[], objective: { kind: string, at?: Cell } }} BattleParts
 */

const ROUT = { kind: 'rout' };

/**
 * In one order, and without what goes without saying, so that the same level always reads the same.
 * @type {(post: Post) => Post}
 */
const plain = ({ side, class: name, at, leader, stance, advances_on: turn }) => ({
  ...{ side, class: name, at },
  leader: leader || undefined,
  stance: stance === 'advance' ? undefined : (stance ?? undefined),
  advances_on: turn ?? undefined,
});

/**
 * Two small armies that can stand on any terrain, at the bottom and at the top.
 * @type {(map: string[]) => Post[]}
 */
function firstArmies(map) {
  const { rows, cols } = sizeOf(map);
  /** @type {Post[]} */
  const posts = [];
  for (const [i, name] of ['soldier', 'flier', 'soldier'].entries()) {
    for (const side of /** @type {const} */ (['player', 'enemy'])) {
      const row = side === 'player' ? rows - 2 : 1;
      const taken = posts.map((post) => post.at);
      const at = nearestFree(map, [row, Math.floor(cols / 2) + i - 1], taken);
      if (at) posts.push({ side, class: name, at });
    }
  }
  return posts;
}

/** @type {(parts: BattleParts) => Layout} */
function layoutOf({ units, objective }) {
  const flags = objective?.at ? [objective.at] : [];
  return {
    units: units.map((post) => ({ ...post, side: COLOURS[post.side] })),
    flags,
    ground: (pen) => flags.forEach((flag) => drawGoal(pen, flag)),
    air: (pen) => flags.forEach((flag) => drawFlag(pen, flag)),
  };
}

/** @type {(map: string[], post: any) => boolean} */
const isPost = (map, post) =>
  Object.hasOwn(COLOURS, post?.side) &&
  classNames().includes(post.class) &&
  isCellOf(map, post.at) &&
  [undefined, null, true, false].includes(post.leader) &&
  limits().stances.includes(post.stance ?? 'advance') &&
  Number.isInteger(post.advances_on ?? 0) &&
  Object.keys(post).every((name) => name in plain(post));

/** @type {(map: string[], objective: any) => boolean} */
const isObjective = (map, { kind, at }) =>
  limits().objectives.includes(kind) && (kind === 'seize' ? isCellOf(map, at) : !at);

/** @type {MapKind} */
export const BATTLE = {
  name: 'battle',
  game: 'srpg',
  order: 10,
  limits,
  read({ mode, map, units, objective }) {
    if (mode !== 'battle' || !isMap(map) || !Array.isArray(units)) return;
    const isSound = units.every((post) => isPost(map, post)) && isObjective(map, objective ?? ROUT);
    return isSound ? { map, units, objective: objective ?? ROUT } : undefined;
  },
  optionsOf: (/** @type {BattleParts} */ { map, units, objective: { kind, at } }) => ({
    mode: 'battle',
    objective: { kind, at },
    map,
    units: ['player', 'enemy'].flatMap((side) => units.filter((post) => post.side === side).map(plain)),
  }),
  optionsAt: ({ mode, map, units, objective }) => ({
    mode,
    map,
    units: units.map(plain),
    objective,
  }),
  isUsedUp: true,
  furnish({ units, objective = ROUT, ...draft }) {
    const posts = broughtOnto(draft.map, units ?? firstArmies(draft.map));
    const at = objective.at && nearestFree(draft.map, objective.at);
    return { ...draft, units: posts, objective: { kind: objective.kind, at } };
  },
  example: () => EXAMPLE,
  picture: (options) => levelPicture(options.map, layoutOf(options)),
  describe: ({ map, objective }) => `${sizeWords(map)} · ${t(`srpg.objective.${(objective ?? ROUT).kind}`)}`,
  explain: (refusal, draft) => explain('srpg', limits(), refusal, draft),
  ways: [{ key: 'srpg.edit.play', icon: 'play', seats: ['player'] }],
  layoutOf,
  toolbox: battleToolbox,
};
