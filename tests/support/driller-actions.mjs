// Driller's actions, small fields that many tests start from, and replay files.
export const RESUME = { kind: 'resume' };
export const PAUSE = { kind: 'pause' };
export const steer = (dir) => ({ kind: 'steer', dir });
export const LET_GO = steer(null);

/** Nothing happens here until the air runs low. Holding down wins on tick 13. */
export const QUIET = ['...@...', '.......'];

/** In view of the player, and at a safe distance, a tower falls from tick 60 to tick 1,260. */
export const LONG_FALL = Array.from({ length: 100 }, (_, row) =>
  (row < 50 ? 'rgb'[row % 3] : '.').padEnd(6, '.').concat(row === 48 ? '@' : '.'),
);

export const entry = (tick, action) => ({ tick, seat: 'player', action });

/** A replay file that resumes at tick 0, and goes on with these entries. */
export function replayFile(options, ticks, entries = []) {
  const log = [entry(0, RESUME), ...entries];
  return { format: 'gridhall-replay', version: 1, game: 'driller', rules: 1, options, log, ticks };
}

/** A file's log without the times of day. */
export const entriesOf = ({ log }) => log.map(({ tick, seat, action }) => ({ tick, seat, action }));
