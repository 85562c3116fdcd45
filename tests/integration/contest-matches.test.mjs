// Matching for a contest.
import assert from 'node:assert/strict';
import { RESTART } from '../support/actions.mjs';
import { newSecret } from '../support/client.mjs';
import { calledOff, catchUp, deploy, duelBetweenTwo, MINUTE, RESIGN } from '../support/contests.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';

const OWN = { own: true, clock: true };
const NO_CLOCK = { clock: false };

/** `options` may be JSON already. */
async function seek(hall, options = {}, key = newSecret()) {
  const text = typeof options === 'string' ? options : JSON.stringify(options);
  const { status, body } = await hall.post('/api/match', `{"game":"duel","key":"${key}","options":${text}}`);
  assert.equal(status, 200);
  return { ...body, key, join: () => hall.join(body.room, { key }) };
}

scenario(
  'only those are paired whose options are the same once defaults are filled in',
  OWN,
  async (hall) => {
    const pairs = [
      [{}, { clock: { increment_s: 30, base_s: 300 }, strength: 'easy', arena: null }],
      [NO_CLOCK, NO_CLOCK],
      [{ clock: { base_s: 60, increment_s: 0 } }, '{"clock":{"increment_s":0.0,"base_s":6e1}}'],
      [{ clock: { base_s: 60, increment_s: 1 } }, { clock: { base_s: 60, increment_s: 1 } }],
      [{ arena: 2 }, '{"arena":2.0}'],
    ];
    const rooms = [];
    for (const [options] of pairs) rooms.push((await seek(hall, options)).room);
    assert.equal(new Set(rooms).size, pairs.length);
    for (const [index, [, options]] of [...pairs.entries()].reverse()) {
      assertHas(await seek(hall, options), { room: rooms[index], seat: 'red' });
    }
    const withBot = await hall.post('/api/match', {
      game: 'duel',
      key: newSecret(),
      options: { bot: 'red' },
    });
    assertFailure(withBot, 400, 'bad_options');
  },
);

scenario('a matched contest begins only when both have joined, also over a crash', OWN, async (hall) => {
  const first = await seek(hall, NO_CLOCK);
  const blue = await first.join();
  assertHas(blue.welcome, { seeking: NO_CLOCK });
  const second = await seek(hall, NO_CLOCK);
  assertHas(await hall.readRoom(first.room), { begun: false });
  await hall.advance(0);
  await hall.killAndStart();
  await hall.join(first.room);
  assertHas(await hall.readRoom(first.room), { begun: false });

  const red = await second.join();
  await hall.advance(MINUTE);
  assertHas(await hall.readRoom(first.room), { begun: true, round: 1, over: false });
  await red.drain();
  assert.ok(red.members.seats.blue, 'nobody is given up once it has begun');
});

scenario('a partner who never comes is given up, and the next one is played', OWN, async (hall) => {
  const first = await seek(hall);
  const blue = await first.join();
  await seek(hall);
  await hall.advance(15_000);
  const next = await seek(hall);
  assertHas(next, { room: first.room, seat: 'red' });
  await catchUp(await next.join(), blue);
  assertHas(await deploy(blue), { round: 1, seq: 2 });
  assertHas(await seek(hall, {}, first.key), { room: first.room, seat: 'blue' });
  await blue.play(RESIGN);
  assert.notEqual((await seek(hall, {}, first.key)).room, first.room);
});

scenario('nobody is seated in a contest that has begun, until its next round', OWN, async (hall) => {
  const { room, blue, red } = await duelBetweenTwo(hall, {}, { listed: true });
  await red.accepted({ type: 'leave' });
  assertHas(await hall.readRoom(room), { outcome: calledOff('left') });
  const stranger = await seek(hall);
  assert.notEqual(stranger.room, room);
  assertHas(await blue.play(RESTART), { seeking: {}, begun: false });
  await hall.advance(0);
  assertHas(await seek(hall, {}, stranger.key), { room, seat: 'red' });
});
