// Which leaderboards there are, and which one an address names.
import { SCENARIO_COUNT, scenarioNumbers } from '../games/srpg/campaign.js';
import { addTexts } from '../lib/i18n.js';

/** @typedef {{ game: string, day?: string, scenario?: string }} Board the game, and the query of its route */

addTexts({ 'boards.daily': { en: 'Daily shaft', ja: '日替わりコース' } });

const DAY_MS = 24 * 60 * 60 * 1000;

export const SCENARIOS = scenarioNumbers(SCENARIO_COUNT).map(String);

/**
 * The shaft changes at midnight UTC, wherever the player is.
 * @param {number} time
 */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

export const today = () => dayAt(Date.now());

/** @type {(day: string, days: number) => string} */
export const dayAfter = (day, days) => dayAt(Date.parse(day) + days * DAY_MS);

/** @param {string} day */
export const isDay = (day) =>
  /^2\d{3}-\d\d-\d\d$/.test(day) && Date.parse(day) > 0 && dayAfter(day, 0) === day;

/** @type {{ title: string, first: () => Board, has: (board: Board) => boolean }[]} */
export const BOARD_FAMILIES = [
  {
    title: 'driller.title',
    first: () => ({ game: 'driller' }),
    has: ({ game, day }) => game === 'driller' && !day,
  },
  { title: 'boards.daily', first: () => ({ game: 'driller', day: today() }), has: ({ day }) => Boolean(day) },
  {
    title: 'srpg.title',
    first: () => ({ game: 'srpg', scenario: SCENARIOS[0] }),
    has: ({ game }) => game === 'srpg',
  },
];

/**
 * A mangled address gives the nearest board that exists.
 * @returns {Board}
 */
export function boardInAddress() {
  const { game, day, scenario } = Object.fromEntries(new URLSearchParams(location.search));
  if (game === 'srpg') return { game, scenario: SCENARIOS.includes(scenario) ? scenario : SCENARIOS[0] };
  return day === undefined ? { game: 'driller' } : { game: 'driller', day: isDay(day) ? day : today() };
}
