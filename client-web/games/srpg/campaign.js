// The scenarios as this browser knows them: which it has won, and the way into a new room.
import { recall, remember } from '../../lib/storage.js';
import { goOn } from '../../play/onward.js';
import { toastRefusal } from '../../ui/widgets.js';

/** @import { Session } from '../../play/session.js' */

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

/** @type {(session: Session, options: object) => ReturnType<typeof goOn>} */
export const tryNewRoom = (session, options) => goOn(session, 'srpg', options);

/** @type {(session: Session, options: object) => Promise<void>} */
export async function playInNewRoom(session, options) {
  const refusal = await tryNewRoom(session, options);
  if (refusal) toastRefusal(refusal.code);
}
