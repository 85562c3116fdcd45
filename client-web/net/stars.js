// The stars that the server keeps for this player: the best award for each level.
import { postAsPlayer } from './player.js';

/** @import { Award } from './protocol.js' */
/** @typedef {Award & { game: string, level: string }} KeptAward */

/** @type {Map<string, Award>} */
let kept = new Map();
/** @type {KeptAward[]} */
const offered = [];
/** @type {Set<() => void>} */
const watchers = new Set();
/** @type {Promise<void> | undefined} */
let loading;

/** @type {(game: string, level: string) => Award | undefined} */
export const bestOf = (game, level) => kept.get(`${game} ${level}`);

/** @param {KeptAward} award */
function isBest({ game, level, stars, score }) {
  const best = bestOf(game, level);
  return !best || stars > best.stars || (stars === best.stars && score < best.score);
}

/** @param {KeptAward} award */
function keep(award) {
  if (isBest(award)) kept.set(`${award.game} ${award.level}`, award);
}

async function load() {
  /** @type {{ awards?: KeptAward[] }} */
  const { awards } = await postAsPlayer('me/stars');
  loading = undefined;
  if (!awards) return;
  kept = new Map();
  awards.forEach(keep);
  const add = offered.filter(isBest);
  add.forEach(keep);
  watchers.forEach((watcher) => watcher());
  if (add.length) await postAsPlayer('me/stars', { add });
}

/** Asks the server, after which `bestOf` knows. Calls that overlap share a request. */
export const loadStars = () => (loading ??= load());

/**
 * Loads the stars, and calls back whenever they have been loaded.
 * @param {() => void} watcher
 */
export function watchStars(watcher) {
  watchers.add(watcher);
  loadStars();
}

/**
 * For an award that only this browser has a record of. The server gets it with the next load.
 * @param {KeptAward} award
 */
export function offerAward(award) {
  offered.push(award);
  keep(award);
}

// The Back button brings a page back as it was left, and stars may have been won since.
addEventListener('pageshow', ({ persisted }) => persisted && watchers.size && loadStars());
