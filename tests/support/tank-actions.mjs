// Tank Change actions, and short games on the classic board that many tests start from.
export { act, RESTART } from './actions.mjs';

export const move = (from, to) => ({ kind: 'move', from, to });
export const HINT = { kind: 'hint' };
export const UNDO = { kind: 'undo' };
export const GIVE_UP = { kind: 'give_up' };

const THERE_AND_BACK = [
  move([0, 0], [1, 1]),
  move([6, 0], [5, 1]),
  move([1, 1], [0, 0]),
  move([5, 1], [6, 0]),
];

/** Move `index` of a game that never ends: blue and red each drive one place out, and back. */
export const shuffle = (index) => THERE_AND_BACK[index % THERE_AND_BACK.length];
export const shuffles = (count) => Array.from({ length: count }, (_, index) => shuffle(index));

export const BLUE_OPENS = shuffle(0);
export const RED_REPLIES = shuffle(1);

/** As the first move, this one is shot from [6,0]. */
export const INTO_FIRE = move([0, 0], [3, 3]);

export const INTO_STUCK = [
  move([0, 0], [2, 2]),
  move([6, 0], [5, 1]),
  move([2, 2], [1, 3]),
  move([5, 1], [3, 3]),
];

/** Plays moves from the start of a round, each from its own seat. Both players then know the result. */
export async function alternate({ blue, red }, moves) {
  for (const [index, action] of moves.entries()) {
    await (index % 2 ? red : blue).play(action);
    await Promise.all([blue.drain(), red.drain()]);
  }
}
