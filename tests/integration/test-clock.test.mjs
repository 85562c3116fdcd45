// The rooms' clock under --test-clock.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';
import { BLUE_OPENS, RED_REPLIES, RESTART } from '../support/tank-actions.mjs';

const CLOCK = { clock: true };
const DAY_MS = 86_400_000;

scenario('without the flag there is no route to the clock', { own: true }, async (hall) => {
  assertFailure(await hall.post('/api/test/advance', { ms: 1 }), 404, 'not_found');
});

scenario('the clock starts at the real time', { clock: true, own: true }, async (hall) => {
  const before = Date.now();
  await hall.restart();
  const now = await hall.advance(0);
  // Each side rounds to a millisecond in its own way.
  assert.ok(before - 2 <= now && now <= Date.now() + 2, `${now} is not between ${before} and now`);
});

scenario('the clock stands still, and moves by what it is told', CLOCK, async (hall) => {
  const start = await hall.advance(0);
  await sleep(20);
  assert.equal(await hall.advance(0), start);
  assert.equal(await hall.advance(1234), start + 1234);
});

scenario('ms is an integer from 0 to 10^12', { clock: true, own: true }, async (hall) => {
  const start = await hall.advance(0);
  for (const body of ['', '[]', ...[undefined, -1, 0.5, '1', 1e12 + 1].map((ms) => ({ ms }))]) {
    assertFailure(await hall.post('/api/test/advance', body), 400, 'bad_message');
  }
  assert.equal(await hall.advance(1e12), start + 1e12);
});

scenario("a replay file's times are on that clock, from the start of its round", CLOCK, async (hall) => {
  const { room, player } = await hall.solo();
  const began = await hall.advance(DAY_MS / 2);
  await player.play(RESTART, BLUE_OPENS);
  await hall.advance(4321);
  await player.play(RED_REPLIES);
  const { started, log } = await hall.replay(room);
  assert.equal(Math.floor(Date.parse(started) / 1000), Math.floor(began / 1000));
  assert.deepEqual(
    log.map(({ ms }) => ms),
    [0, 4321],
  );
});

scenario('one advance runs what falls due in every room, before it answers', CLOCK, async (hall) => {
  const tables = await Promise.all(Array.from({ length: 12 }, () => hall.solo({ bot: 'blue' }, ['red'])));
  await hall.advance(60_000);
  for (const { room, player } of tables) {
    assert.deepEqual(
      (await player.drain()).map(({ seq }) => seq),
      [1],
    );
    assert.deepEqual(
      (await hall.replay(room)).log.map(({ seat }) => seat),
      ['blue'],
    );
  }
});
