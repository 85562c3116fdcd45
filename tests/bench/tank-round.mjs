// The round that every Tank Change load plays over and over: the shortest solution, and a restart.
import { SOLUTION } from '../browser/support/classic.mjs';
import { Hall } from '../support/hall.mjs';
import { startServer } from '../support/server.mjs';
import { alternate, move, RESTART } from '../support/tank-actions.mjs';

export const SEATS = ['blue', 'red'];
export const MOVES = SOLUTION.map(([from, to]) => move(from, to));

/** Step n is taken from seat n % 2. */
export const STEPS = [...MOVES, RESTART];

/** Plays these steps in a room of a new gridhall, and gives its data folder. */
export async function record(steps) {
  const server = await startServer();
  const hall = new Hall(server.url, server);
  await alternate(await hall.pair(), steps);
  hall.hangUp();
  await server.stop();
  return server.data;
}
