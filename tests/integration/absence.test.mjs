// Freeing the seat of a partner who has gone.
import assert from 'node:assert/strict';
import { assertHas, person, withoutIds } from '../support/expect.mjs';
import { leave } from '../support/matches.mjs';
import { scenario } from '../support/scenario.mjs';
import { act, HINT } from '../support/tank-actions.mjs';

const ABSENCE_MS = 120_000;
const CLOCK = { clock: true };
const FREE_RED = { type: 'free', seat: 'red' };

const assertTooEarly = (client) => client.refused(FREE_RED, 'seat_taken', { reason: 'not_absent' });

async function redHasGone(hall) {
  const table = await hall.pair();
  await table.red.close();
  assert.deepEqual((await table.blue.next('members')).free_in, { red: ABSENCE_MS });
  return table;
}

scenario('a seat can be freed after 2 minutes offline, and not a moment before', CLOCK, async (hall) => {
  const { room, blue, red } = await redHasGone(hall);
  await hall.advance(ABSENCE_MS - 1);
  await assertTooEarly(blue);
  assert.deepEqual((await blue.join()).free_in, { red: 1 });
  await hall.advance(1);
  assert.deepEqual((await blue.join()).free_in, { red: 0 });

  await blue.accepted(FREE_RED);
  assertHas(await blue.next('members'), { free_in: undefined, seats: ['blue'] });
  assert.deepEqual(withoutIds(blue.members.seats), { blue: person('Blue'), red: null });
  assert.deepEqual((await hall.join(room, { key: red.key })).seats, []);
  assert.deepEqual((await blue.join({ seats: ['red'] })).seats, ['blue', 'red']);
});

scenario('a seat is not freed by time alone, nor while its key is online', CLOCK, async (hall) => {
  const { room, blue, red } = await redHasGone(hall);
  await hall.advance(10 * ABSENCE_MS);
  const back = await hall.join(room, { key: red.key });
  assertHas(back.welcome, { seats: ['red'], free_in: undefined });
  await hall.advance(10 * ABSENCE_MS);
  await assertTooEarly(blue);

  await back.close();
  assert.deepEqual((await blue.next('members')).free_in, { red: ABSENCE_MS });
  await assertTooEarly(blue);
});

scenario('only the other seat may free one, and doing so clears the offer', CLOCK, async (hall) => {
  const { room, blue } = await redHasGone(hall);
  await blue.accepted(act(HINT));
  assert.deepEqual(blue.members.offer, { kind: 'hint', by: 'blue' });
  await hall.advance(ABSENCE_MS);
  await (await hall.join(room)).refused(FREE_RED, 'not_seated');
  await blue.refused({ type: 'free', seat: 'blue' }, 'seat_taken');
  await blue.accepted(FREE_RED);
  assert.equal(blue.members.offer, null);
});

scenario("freeing an empty seat is ok, and the bot's is refused", CLOCK, async (hall) => {
  const { player: alone } = await hall.solo({}, ['blue']);
  assert.deepEqual(await alone.exchange({ ...FREE_RED, id: 1 }), [{ type: 'ok', id: 1, seq: 0 }]);
  const { player } = await hall.solo({ bot: 'red' }, ['blue']);
  await hall.advance(ABSENCE_MS);
  await player.refused(FREE_RED, 'seat_taken', { reason: 'bot' });
});

scenario('absence goes on counting while the one who stayed reloads, or is away', CLOCK, async (hall) => {
  const { room, blue } = await redHasGone(hall);
  let player = blue;
  for (const left of [80_000, 40_000, 0]) {
    await hall.advance(30_000);
    await leave(hall, { room, player });
    await hall.advance(10_000);
    player = await hall.join(room, { key: blue.key });
    assert.deepEqual(player.welcome.free_in, { red: left });
  }
  await leave(hall, { room, player });
  await hall.advance(10 * ABSENCE_MS);
  await leave(hall, await hall.solo());
  await (await hall.join(room, { key: blue.key })).accepted(FREE_RED);
});

scenario(
  'absence does not count from before the server started',
  { clock: true, own: true },
  async (hall) => {
    const { room, blue } = await redHasGone(hall);
    await hall.advance(ABSENCE_MS);
    await hall.restart();
    await hall.advance(ABSENCE_MS / 2);
    const back = await hall.join(room, { key: blue.key });
    await hall.advance(ABSENCE_MS / 2 - 1);
    await assertTooEarly(back);
    await hall.advance(1);
    await back.accepted(FREE_RED);

    await hall.restart();
    assert.equal((await hall.readRoom(room)).members.seats.red, null);
  },
);
