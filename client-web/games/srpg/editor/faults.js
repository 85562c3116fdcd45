// Why the server refuses a map or a level, in the player's language.
import { hasText, t } from '../../../lib/i18n.js';
import { onMap, sameCell } from '../model.js';
import { walkLimits } from './limits.js';

/** @import { Refusal } from '../../../net/api.js' */
/** @import { BattleParts } from './battle.js' */

/**
 * Who and what is on the cell at fault, as far as a draft can tell.
 * @type {(at: Refusal['at'], draft?: Partial<BattleParts>) => Record<string, string>}
 */
function culprits(at, { map = [], units } = {}) {
  const name = units?.find((post) => sameCell(post.at, at))?.class;
  return {
    name: t(name ? `srpg.class.${name}` : 'srpg.fault.some_unit'),
    terrain: t(at && onMap(map, at) ? `srpg.terrain.${map[at[0]][at[1]]}` : 'srpg.fault.some_terrain'),
  };
}

/**
 * A game's own text for a reason comes before SRPG's.
 * @type {(game: string, limits: object, refusal: Refusal, draft?: any) => string}
 */
export function explain(game, limits, { code, reason, field = '', line, at }, draft) {
  const keys = [`${game}.fault.${reason}`, `srpg.fault.${reason}`, `srpg.fault.${code}`, `error.${code}`];
  const cause = t(keys.find(hasText) ?? 'error.other', { ...limits, ...culprits(at, draft), field });
  // A draft shows the cell, and has no lines.
  if (draft) return cause;
  if (at) return t('srpg.fault.at_cell', { row: at[0] + 1, col: at[1] + 1, cause });
  return line ? t('srpg.fault.at_line', { line, cause }) : cause;
}

/** @param {Refusal} refusal */
export const explainGrid = (refusal) => explain('srpg', walkLimits(), refusal);
