// The scenarios: which of them the player has won, and the way into a new room.
import { namesUnder, recall } from '../../lib/storage.js';
import { bestOf, offerAward } from '../../net/stars.js';
import { goOn } from '../../play/onward.js';
import { toastRefusal } from '../../ui/widgets.js';

/** @import { Session } from '../../play/session.js' */

export { scenarioNumbers, scenarioTitle } from './summary.js';

// Browsers that played with release 0.1 hold their wins themselves.
for (const scenario of namesUnder('srpg_best_')) {
  const score = Number(recall(`srpg_best_${scenario}`, 0));
  if (score > 0) offerAward({ game: 'srpg', level: `scenario/${scenario}`, stars: 1, score });
}

/**
 * The fewest turns in which the player has won it, or 0.
 * @param {number} scenario
 */
export const bestTurns = (scenario) => bestOf('srpg', `scenario/${scenario}`)?.score ?? 0;

/** @type {(session: Session, options: object) => Promise<void>} */
export async function playInNewRoom(session, options) {
  const refusal = await goOn(session, 'srpg', options);
  if (refusal) toastRefusal(refusal.code);
}
