// The scenarios as this browser knows them: which it has won, and the way into a new room.
import { hasText, t } from '../../lib/i18n.js';
import { recall, remember } from '../../lib/storage.js';
import { choicesOf } from '../../play/choices.js';
import { openRoom } from '../../play/open-room.js';
import { toastRefusal } from '../../ui/widgets.js';

export const scenarioNumbers = () => Array.from({ length: choicesOf('srpg').scenarios }, (_, i) => i + 1);

/** @param {number} scenario */
export const scenarioTitle = (scenario) =>
  hasText(`srpg.scenario.${scenario}`) ? `${scenario}. ${t(`srpg.scenario.${scenario}`)}` : String(scenario);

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
