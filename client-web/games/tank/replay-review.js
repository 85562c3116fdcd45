// Judges the moves of a round that is over, by how far each position is from the goal.

/** @import { Frame } from '../../play/game-replay.js' */

/**
 * By how many moves this one lengthened the best finish that could still be had; Infinity for a dead end.
 *
 * That is 0 for a move on a shortest way, and for a shot, which neither counts nor moves a tank. Undoing
 * and hints are not moves. So the moves that stand at the finish add up to what it is over par.
 * @type {(frame: Frame, before: Frame | undefined) => number}
 */
export function costOf(frame, before) {
  if (!frame.review || !before?.review || frame.state.moves <= before.state.moves) return 0;
  if (frame.review.left === null) return Infinity;
  return frame.review.left + 1 - before.review.left;
}
