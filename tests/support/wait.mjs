// Waiting for conditions. A deadline only turns a hang into a failure that says what was awaited.
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 30_000;

export async function within(promise, what, ms = PATIENCE_MS) {
  const error = new Error(`gave up waiting for ${what}`);
  let timer;
  const deadline = new Promise((_, reject) => (timer = setTimeout(reject, ms, error)));
  try {
    return await Promise.race([promise, deadline]);
  } finally {
    clearTimeout(timer);
  }
}

/** Polls, for a condition that no event announces. */
export async function eventually(condition, what) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await sleep(20);
  }
}
