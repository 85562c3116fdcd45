// Which leaderboards there are, and which one an address names.
import { gameIds, LEADERBOARDS } from '../games/index.js';
import { addTexts } from '../lib/i18n.js';

/** @import { Leaderboards } from '../play/manifest.js' */
/** @typedef {Leaderboards & { game: string }} Family */
/** @typedef {{ family: Family, value: string }} Board the value is that of the family's parameter, or empty */

/** @type {Family[]} */
export const FAMILIES = gameIds.flatMap((game) =>
  (LEADERBOARDS[game] ?? []).map((family) => ({ ...family, game })),
);

for (const { texts } of FAMILIES) addTexts(texts);

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * The day changes at midnight UTC, wherever the player is.
 * @param {number} time
 */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

export const today = () => dayAt(Date.now());

/** @type {(day: string, days: number) => string} */
export const dayAfter = (day, days) => dayAt(Date.parse(day) + days * DAY_MS);

/** @param {string} day */
export const isDay = (day) =>
  /^2\d{3}-\d\d-\d\d$/.test(day) && Date.parse(day) > 0 && dayAfter(day, 0) === day;

/** @param {Family} family */
export const isDaily = ({ parameter, list }) => Boolean(parameter) && !list;

/** @type {(family: Family) => Board} */
export const firstBoard = (family) => ({
  family,
  value: isDaily(family) ? today() : (family.list?.values()[0] ?? ''),
});

/** @type {(board: Board) => Record<string, string>} The game, and the query of its route. */
export const queryOf = ({ family: { game, parameter }, value }) =>
  parameter ? { game, [parameter]: value } : { game };

/**
 * A mangled address gives the nearest board that exists.
 * @returns {Board}
 */
export function boardInAddress() {
  const query = new URLSearchParams(location.search);
  const { game } = FAMILIES.find((family) => family.game === query.get('game')) ?? FAMILIES[0];
  const ofGame = FAMILIES.filter((family) => family.game === game);
  const family = ofGame.find(({ parameter }) => parameter && query.has(parameter)) ?? ofGame[0];
  const value = query.get(family.parameter ?? '') ?? '';
  const exists = isDaily(family) ? isDay(value) : family.list?.values().includes(value);
  return exists ? { family, value } : firstBoard(family);
}
