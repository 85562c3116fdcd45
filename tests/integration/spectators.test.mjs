// What spectators see and may do, how they are counted, and pointing.
import assert from 'node:assert/strict';
import { assertHas } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import { act, alternate, BLUE_OPENS, HINT, RESTART, shuffles } from '../support/tank-actions.mjs';

scenario('every member gets the same updates, from its welcome on', async (hall) => {
  const table = await hall.pair();
  const early = await hall.join(table.room);
  await alternate(table, shuffles(4));
  const late = await hall.join(table.room);
  assertHas(late.welcome, { seats: [], seq: 4, state: table.blue.state });
  await alternate(table, shuffles(3));

  assert.equal(table.blue.updates.length, 7);
  assert.deepEqual(table.red.updates, table.blue.updates);
  assert.deepEqual(await early.drain(), table.blue.updates);
  assert.deepEqual(await late.drain(), table.blue.updates.slice(4));
});

scenario('those who join in the middle of play miss nothing', async (hall) => {
  const { room, player } = await hall.solo();
  const watchers = await Promise.all(Array.from({ length: 20 }, () => hall.connect(room)));
  for (const [index, action] of shuffles(60).entries()) {
    player.send(act(action));
    if (index % 3 === 0) await watchers[index / 3].join();
  }
  assert.equal((await player.drain()).length, 60);
  for (const watcher of watchers) {
    await watcher.drain();
    assertHas(watcher, { seq: 60, state: player.state });
  }
});

scenario('a spectator may not do what only a seat may', async (hall) => {
  const { room, blue } = await hall.pair();
  const watcher = await hall.join(room);
  for (const message of [
    ...[BLUE_OPENS, HINT, RESTART].map((action) => act(action)),
    { type: 'decline' },
    { type: 'free', seat: 'red' },
    { type: 'point', at: [0, 0] },
  ]) {
    await watcher.refused(message, 'not_seated');
  }
  // Asking is allowed, but Tank Change has no queries.
  await watcher.refused({ type: 'ask', query: HINT }, 'bad_action');
  assert.deepEqual(await blue.drain(), []);
});

scenario('spectators are counted by connection, and told at most once a second', async (hall) => {
  const { room, blue } = await hall.pair();
  const began = performance.now();
  const watchers = [await hall.join(room)];
  while (watchers.length < 30) {
    const key = watchers.length < 3 ? watchers[0].key : undefined;
    watchers.push(await hall.join(room, { key }));
    assert.equal(watchers.at(-1).members.spectators, watchers.length);
  }
  await blue.until(() => blue.members.spectators === 30);
  for (const watcher of watchers.slice(1)) await watcher.close();
  await blue.until(() => blue.members.spectators === 1);

  const seconds = (performance.now() - began) / 1000;
  // Rounded up, since timers may fire a moment early.
  assert.ok(blue.headcounts.length <= 1 + Math.ceil(seconds), `${blue.headcounts} in ${seconds} s`);
  assert.deepEqual(await blue.drain(), []);
  assert.equal(blue.seq, 0);
});

scenario(
  'the count is told in real time, while the test clock stands still',
  { clock: true },
  async (hall) => {
    const { room, blue } = await hall.pair();
    for (const count of [1, 2]) {
      await hall.join(room);
      await blue.until(() => blue.members.spectators === count);
    }
    assert.deepEqual(blue.headcounts, [1, 2]);
  },
);

scenario('a point goes to every other connection, and is not kept', async (hall) => {
  const { room, blue, red } = await hall.pair();
  const others = [blue, await hall.join(room), await hall.join(room, { key: red.key })];
  for (const at of [[6, 0], null, undefined]) {
    assert.deepEqual(await red.exchange({ type: 'point', at, id: 1 }), [{ type: 'ok', id: 1, seq: 0 }]);
    for (const client of others) {
      assert.deepEqual(await client.drain(), [{ type: 'point', seats: ['red'], at: at ?? null }]);
    }
  }
  for (const at of [
    [7, 0],
    [0, 5],
    [-1, 0],
  ])
    await red.refused({ type: 'point', at }, 'illegal_move');
  assert.deepEqual(await blue.drain(), []);

  await red.accepted({ type: 'point', at: [6, 4] });
  assert.deepEqual(await (await hall.join(room)).drain(), []);
  assert.deepEqual((await hall.replay(room)).log, []);
});
