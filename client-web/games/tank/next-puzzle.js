// What follows a puzzle, and going there with everybody who is in the room.
import { loadStars } from '../../net/stars.js';
import { follow, goOn } from '../../play/onward.js';
import { button, toastRefusal } from '../../ui/widgets.js';
import { endlessOptions } from './endless.js';
import { CHOICES } from './model.js';
import { STEPS, stepToGoOn } from './progress.js';

/** @import { Session } from '../../play/session.js' */
/** @import { State } from './model.js' */

/**
 * The ladder goes up, and then on to the hardest endless puzzles. Any board that has no sequel leads to the ladder.
 * @type {(state: State) => Promise<{ puzzle?: number, difficulty?: string }>}
 */
async function puzzleAfter({ puzzle, difficulty, daily }) {
  if (difficulty && !daily) return { difficulty };
  if (!puzzle) await loadStars();
  const step = puzzle ? STEPS[puzzle] : stepToGoOn();
  return step ? { puzzle: step } : { difficulty: CHOICES.difficulties.at(-1) };
}

/**
 * Where the group has gone on already, by a partner's press or before the Back button, this goes after it.
 * @param {Session} session
 */
async function goToNextPuzzle(session) {
  const { puzzle, difficulty } = await puzzleAfter(session.state);
  if (session.next) return follow(session);
  const { seats } = session.members;
  const bot = Object.keys(seats).find((seat) => seats[seat]?.bot);
  const refusal = await goOn(session, 'tank', {
    ...(difficulty ? endlessOptions(difficulty) : { puzzle }),
    bot,
  });
  if (refusal && session.next) follow(session);
  else if (refusal) toastRefusal(refusal.code);
}

/** @type {(session: Session, look?: 'primary') => HTMLElement} */
export const nextPuzzleButton = (session, look) =>
  button('tank.next_puzzle', () => goToNextPuzzle(session), { icon: 'right', look });
