// A bare grid of digits, from the clipboard or a file, as the terrain of a draft.
import { readOptions } from '../../../net/api.js';
import { sizeOf } from './terrain.js';
import { WALK } from './walk.js';

/** @import { Workshop } from '../../../play/levels.js' */
/** @import { MapKind } from './kind.js' */

/** @type {Workshop['readGrid']} */
export async function readGrid(text) {
  const { options, ...refusal } = await readOptions('srpg', { map: text });
  return options ? { map: options.map } : refusal;
}

/**
 * A map that is too large for the draft's kind can still be explored.
 * @type {Workshop['withMap']}
 */
export function withMap({ draft, kind }, map) {
  const [{ rows, cols }, limits] = [sizeOf(map), /** @type {MapKind} */ (kind).limits()];
  const fitting = rows <= limits.most_rows && cols <= limits.most_cols ? kind : WALK;
  return fitting.furnish({ ...draft, kind: fitting.name, map });
}
