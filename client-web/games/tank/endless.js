// The options of an endless puzzle.
import { recall, remember } from '../../lib/storage.js';

const SEEDS = 2 ** 32;

/**
 * With a seed, Restart tries the same board again. Seeds are counted up, so that no board comes twice in a row.
 * @param {string} difficulty
 */
export function endlessOptions(difficulty) {
  const seed = (recall('tank_seed', Math.floor(Math.random() * SEEDS)) + 1) % SEEDS;
  remember('tank_seed', seed);
  return { difficulty, seed };
}
