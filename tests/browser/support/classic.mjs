// Known lines of play on the classic board.

/** '00-22 62-53' as [[[0, 0], [2, 2]], [[6, 2], [5, 3]]]. */
const moves = (line) => line.split(' ').map((move) => move.split('-').map((cell) => [...cell].map(Number)));

export const SOLUTION = moves(
  '00-22 62-53 22-40 60-33 02-13 33-00 13-24 53-44 24-60 64-20 40-51 20-11 04-31 11-02 31-64 44-22 51-62 22-04',
);
export const DEAD_END = moves('00-22 60-51 22-13 51-33');
/** At the start, red sees this move's end from [6, 0]. */
export const [FATAL_OPENING] = moves('00-33');

export const START = { blue: '0,0 0,2 0,4', red: '6,0 6,2 6,4' };
export const AFTER_ONE_MOVE = { ...START, blue: '0,2 0,4 2,2' };
export const GOAL = { blue: START.red, red: START.blue };
