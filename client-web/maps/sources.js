// Which of the player's maps each of the editor's drafts is.
import { recall, remember } from '../lib/storage.js';

/**
 * @typedef {object} Source It lies apart from the drafts, so that Undo does not forget that a map was saved.
 * @property {string} level as it was when it was opened or last saved, as text
 * @property {string} [id] among the player's maps
 */

export const SOURCES = 'editor_sources';

/**
 * The editor must not go on calling a deleted map saved.
 * @param {string} id
 */
export function forgetSaved(id) {
  /** @type {Record<string, Source>} */
  const sources = recall(SOURCES, {});
  for (const source of Object.values(sources)) if (source.id === id) delete source.id;
  remember(SOURCES, sources);
}
