// The games, for the pages. Each is known by the server's name for it, which is also that of its folder.
// The script of a room or a replay has only the summary of a game that is not played there.
import { levels, replay, room, summary } from 'manifests';
import { addTexts } from '../lib/i18n.js';
import { reloadSoon } from '../lib/reload.js';

/** @import { TextTable } from '../lib/i18n.js' */

export { card as CARDS, leaderboards as LEADERBOARDS, summary as SUMMARIES } from 'manifests';

export const gameIds = Object.keys(summary).sort((a, b) => summary[a].order - summary[b].order);

for (const id of gameIds) addTexts(summary[id].texts);

/**
 * @template {{ texts: TextTable }} T
 * @param {(() => Promise<{ default: T }>) | undefined} importPart
 * @returns {Promise<T>}
 */
async function load(importPart) {
  if (!importPart) {
    // The server could not read the room when it sent the page, and so chose the script that has no game.
    reloadSoon();
    return new Promise(() => {});
  }
  const part = (await importPart()).default;
  addTexts(part.texts);
  return part;
}

/** @param {string} id */
export const loadRoom = (id) => load(room[id]);

/** @param {string} id */
export const loadReplay = (id) => load(replay[id]);

export const loadLevels = () => Promise.all(Object.values(levels).map(load));
