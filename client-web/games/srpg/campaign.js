// The scenarios as this browser knows them: which it has won, and the way into a new room.
import { recall, remember } from '../../lib/storage.js';
import { openRoom } from '../../play/open-room.js';
import { toastRefusal } from '../../ui/widgets.js';

export { scenarioNumbers, scenarioTitle } from './summary.js';

/**
 * The fewest turns in which it was won here, or 0.
 * @param {number} scenario
 */
export const bestTurns = (scenario) => Number(recall(`srpg_best_${scenario}`, 0)) || 0;

/** @type {(scenario: number, turns: number) => void} */
export function noteWin(scenario, turns) {
  if (turns < (bestTurns(scenario) || Infinity)) remember(`srpg_best_${scenario}`, turns);
}

let leaving = false;
addEventListener('pageshow', () => (leaving = false));

/**
 * Resolves to the refusal, if there is one. A double click makes one room.
 * @param {object} options
 */
export async function tryNewRoom(options) {
  if (leaving) return;
  leaving = true;
  const refusal = await openRoom('srpg', options, ['player']);
  leaving = !refusal;
  return refusal;
}

/** @param {object} options */
export async function playInNewRoom(options) {
  const refusal = await tryNewRoom(options);
  if (refusal) toastRefusal(refusal.code);
}
