// How many may watch, and how many may be connected at all.
import assert from 'node:assert/strict';
import { openBare, statusOn, untilHungUp } from '../support/bare.mjs';
import { assertHas } from '../support/expect.mjs';
import { inBatches, oneByOne } from '../support/many.mjs';
import { dropped, METRICS, untilMetrics } from '../support/metrics.mjs';
import { addressOf } from '../support/nuisances.mjs';
import { limited, scenario } from '../support/scenario.mjs';
import { BLUE_OPENS } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';

/** They come from as many addresses as the limit for one makes necessary. */
const fill = (hall, room, count) =>
  inBatches(count, (index) => hall.from({ localAddress: addressOf(index) }).join(room));

async function assertFull(hall, room) {
  const late = await hall.connect(room);
  assertHas(await late.request(late.joining()), { type: 'error', code: 'full' });
  assert.equal(await late.closed(), 1013);
}

for (const [most, flags] of [
  [2000, []],
  [3, ['--max-spectators', 3]],
]) {
  scenario(
    `a room takes ${most} spectators; then it is full, and players still get in`,
    limited(...flags),
    async (hall) => {
      const { room, player } = await hall.solo({}, ['blue']);
      const [first] = await fill(hall, room, most);
      await assertFull(hall, room);
      assert.deepEqual((await hall.join(room, { seats: ['red'] })).seats, ['red']);
      assert.deepEqual((await hall.join(room, { key: player.key })).seats, ['blue']);
      await first.join({ name: 'Already in' });
      await hall.join(await hall.createRoom());

      await first.close();
      await player.until(() => player.members.spectators === most - 1);
      await hall.join(room);
    },
  );
}

for (const [most, flags] of [
  [36, []],
  [10, ['--spectator-share', 25]],
]) {
  scenario(
    `of 40 connections, spectators may have ${most}`,
    limited('--max-connections', 40, ...flags),
    async (hall) => {
      const rooms = [await hall.createRoom(), await hall.createRoom(), await hall.createRoom()];
      await fill(hall, rooms[0], most - 1);
      await fill(hall, rooms[1], 1);
      await assertFull(hall, rooms[2]);
      await (await hall.join(rooms[2], { seats: ['blue'] })).play(BLUE_OPENS);
    },
  );
}

scenario(
  'past --max-connections new ones are hung up on, until one ends',
  { flags: ['--max-connections', '5', ...METRICS] },
  async (hall) => {
    const { player } = await hall.solo();
    await untilMetrics(hall.server, { gridhall_connections: 1, gridhall_max_connections: 5 });
    const sockets = await oneByOne(5, () => openBare(hall.server));
    assert.equal(await untilHungUp(sockets[4]), '');
    await untilMetrics(hall.server, { gridhall_connections: 5, [dropped('capacity')]: 1 });
    await player.play(BLUE_OPENS);
    assert.equal(await statusOn(sockets[3]), 200);
    await eventually(async () => (await statusOn(await openBare(hall.server))) === 200, 'room for a request');
  },
);
