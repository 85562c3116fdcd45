// Moves a server's real clocks, through shifted-clock.c.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './server.mjs';
import { preload } from './shim.mjs';

/** The environment of such a server, with these other libraries preloaded too. */
export function shiftable(...libraries) {
  const SHIFTED_CLOCK = join(scratchFolder(), 'shifts');
  writeFileSync(SHIFTED_CLOCK, new BigInt64Array(2));
  return { ...preload('shifted-clock', ...libraries), SHIFTED_CLOCK };
}

export const SHIFTED = { own: true, env: shiftable };
export const HURRIED = { ...SHIFTED, sqlite: 'a lease does not outlive the time that is skipped' };

/** The date is `wrongBy` seconds off, and `passed` seconds have been skipped since the test began. */
export const shift = (hall, wrongBy, passed = 0) =>
  writeFileSync(hall.server.env.SHIFTED_CLOCK, BigInt64Array.from([wrongBy, passed], BigInt), { flag: 'r+' });
