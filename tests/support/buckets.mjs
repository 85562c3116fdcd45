// Checks a rate limit by counting, so that a slow machine cannot fail it.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertHas } from './expect.mjs';
import { inBatches } from './many.mjs';

export const isRefusal = ({ code }) => code !== undefined;

/** Sends all at once, and gives the answer to each. */
export async function answersTo(client, messages) {
  const start = client.inbox.length;
  messages.forEach((message, id) => client.send({ ...message, id }));
  const answers = () => client.inbox.slice(start).filter(({ id }) => id !== undefined);
  await client.until(() => answers().length === messages.length, `${messages.length} answers`);
  return answers();
}

/** The bodies of so many requests. A 429 must carry Retry-After. */
export async function bodiesOf(count, request) {
  return (await inBatches(count, request)).map(({ status, headers, body = {} }) => {
    assert.equal(status === 429, body.code === 'rate_limited');
    if (status === 429) assert.equal(Number(headers['retry-after']), Math.ceil(body.retry_ms / 1000));
    return body;
  });
}

/**
 * Runs `attempt`, which tries for more than the burst and gives every answer. At least the burst must
 * be accepted, and no more than has been refilled on top of it meanwhile. `rate` is a second, and
 * `spent` is what setting the test up may have taken. Gives the refusals.
 */
export async function assertBucket({ burst, rate, spent = 0 }, attempt) {
  const began = performance.now();
  const answers = await attempt();
  // The server's clock is coarser than ours.
  const most = burst + Math.floor((rate * (performance.now() - began + 5)) / 1000);
  const refusals = answers.filter(isRefusal);
  const accepted = answers.length - refusals.length;
  assert.ok(answers.length > burst, 'too few attempts to reach the limit');
  assert.ok(
    accepted >= burst - spent && accepted <= most,
    `${accepted} accepted, not ${burst - spent} to ${most}`,
  );
  for (const refusal of refusals) {
    assertHas(refusal, { code: 'rate_limited' });
    assert.ok(
      refusal.retry_ms > 0 && refusal.retry_ms <= Math.ceil(1000 / rate) + 1,
      `retry_ms is ${refusal.retry_ms}`,
    );
  }
  return refusals;
}

/** Tries until it is refused, waits as long as the refusal says, and must then be accepted. */
export async function assertRetryWorks(attempt) {
  let answer;
  for (let tries = 0; !isRefusal((answer = await attempt())); tries++)
    assert.ok(tries < 100, 'never refused');
  assertHas(answer, { code: 'rate_limited' });
  // Node's timers may ring a millisecond early.
  await sleep(answer.retry_ms + 1);
  assertHas(await attempt(), { code: undefined });
}
