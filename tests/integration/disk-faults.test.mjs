// Commit, then broadcast: on a disk that is full, that fails, or that takes its time.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { assertOneLine, run } from '../support/command.mjs';
import {
  assertHeardNothing,
  clearFault,
  duringSync,
  FAULTY,
  setFault,
  untilHealthy,
  withFault,
} from '../support/disk-faults.mjs';
import { assertHas, person, typesOf, withoutIds } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { setSoftLimit } from '../support/process.mjs';
import { scenario } from '../support/scenario.mjs';
import { binary } from '../support/server.mjs';
import { act, BLUE_OPENS, HINT, RED_REPLIES, RESTART, shuffle } from '../support/tank-actions.mjs';
import { isOnPostgres } from '../support/test-database.mjs';
import { eventually, within } from '../support/wait.mjs';

const JOURNAL = { ...FAULTY, sqlite: "it is about SQLite's journal" };

scenario('nobody hears of a move before it is synced', FAULTY, async (hall) => {
  const { room, blue, red } = await hall.pair();
  const watcher = await hall.join(room);
  await duringSync(
    hall,
    () => blue.send(act(BLUE_OPENS, { id: 1 })),
    () => assertHeardNothing(blue, red, watcher),
  );
  assert.deepEqual(typesOf(await blue.drain()), ['update', 'ok']);
  assert.deepEqual(typesOf(await watcher.drain()), ['update']);
});

scenario('nobody hears of a seat or a room before it is synced', FAULTY, async (hall) => {
  const { room, player } = await hall.solo({}, ['blue']);
  const guest = await hall.connect(room);
  await duringSync(
    hall,
    () => guest.send(guest.joining({ seats: ['red'] })),
    () => assertHeardNothing(guest, player),
  );
  assert.deepEqual((await guest.next('welcome')).seats, ['red']);

  let creating;
  await duringSync(
    hall,
    () => (creating = hall.createRoom()),
    async () => assert.equal(await Promise.race([creating, hall.get('/').then(() => 'waiting')]), 'waiting'),
  );
  assert.equal((await hall.readRoom(await creating)).seq, 0);
});

scenario('a move is kept when its sender leaves during the commit', FAULTY, async (hall) => {
  const { room, player } = await hall.solo();
  await duringSync(
    hall,
    () => player.send(act(BLUE_OPENS)),
    () => player.close(),
  );
  const back = await hall.join(room, { key: player.key });
  await back.refused(act(BLUE_OPENS, { seq: 0 }), 'stale');
  assert.equal(back.state.moves, 1);
});

for (const [fault, cause] of [
  ['full', 'a full disk'],
  ['write-fails', 'a write that fails half-way'],
]) {
  scenario(`${cause} gives unavailable, changes nothing, and mends by itself`, FAULTY, async (hall) => {
    const { room, player } = await hall.solo({}, ['blue']);
    await player.play(HINT);
    const guest = await hall.join(room);
    const snapshot = async () => [await hall.readRoom(room), await hall.replay(room)];
    const before = await snapshot();

    await withFault(hall, fault, async () => {
      for (const message of [
        act(BLUE_OPENS),
        act(RESTART),
        { type: 'leave' },
        player.joining({ name: 'Lost' }),
      ]) {
        await player.refused(message, 'unavailable');
      }
      await guest.refused(guest.joining({ seats: ['red'] }), 'unavailable');
      await player.refused(act({ ...BLUE_OPENS, to: [0, 1] }), 'illegal_move');
      assertFailure(await hall.post('/api/rooms', { game: 'tank' }), 503, 'unavailable');
      assertFailure(await hall.get('/healthz'), 503, 'unavailable');
      assert.deepEqual(await snapshot(), before);
      assert.deepEqual(await guest.drain(), []);
    });

    await untilHealthy(hall);
    const { seq, state } = await player.play(BLUE_OPENS);
    await hall.server.kill();
    await hall.server.start();
    const after = await hall.readRoom(room);
    assertHas(after, { round: 1, seq, state });
    assert.deepEqual(withoutIds([seq, after.members.seats]), [2, { blue: person('', false), red: null }]);
  });
}

scenario('a journal that cannot grow keeps every move that was confirmed', JOURNAL, async (hall) => {
  const { room, player } = await hall.solo();
  // The kernel's own refusal, in the middle of a page.
  const { size } = statSync(join(hall.server.data, 'gridhall.db-wal'));
  await setSoftLimit(hall.server, 'fsize', size + 50_000);
  let answer;
  do answer = await player.request(act(shuffle(player.seq)));
  while (answer.type === 'ok');
  assertHas(answer, { code: 'unavailable' });
  assert.ok(player.seq > 0, 'the limit came too early');

  await setSoftLimit(hall.server, 'fsize', 'unlimited');
  await untilHealthy(hall);
  const { seq, state } = await player.play(shuffle(player.seq));
  await hall.killAndStart();
  assertHas(await hall.readRoom(room), { seq, state });
});

scenario(
  'after a crash, a start on a full disk fails in one line and loses nothing',
  JOURNAL,
  async (hall) => {
    const { room, player } = await hall.solo();
    const { seq, state } = await player.play(BLUE_OPENS);
    const { data, env } = hall.server;
    await hall.server.kill();
    const serve = () => run(binary, ['serve', '--listen', '127.0.0.1:0', '--data', data], env);
    assertOneLine(await withFault(hall, 'full', serve), 1, /gridhall\.db/);
    await hall.server.start();
    assertHas(await hall.readRoom(room), { seq, state });
  },
);

scenario('a room that cannot be read is unavailable until it can', FAULTY, async (hall) => {
  const { room, player } = await hall.solo();
  const { seq, state } = await player.play(BLUE_OPENS);
  await hall.restart();
  const back = await hall.connect(room, { key: player.key });
  await withFault(hall, 'read-fails', async () => {
    await back.refused(back.joining(), 'unavailable');
    assertFailure(await hall.get(`/api/rooms/${room}`), 503, 'unavailable');
  });
  assertHas(await back.join(), { seq, state });
});

scenario('an offer outlives a full disk', FAULTY, async (hall) => {
  const { blue, red } = await hall.pair();
  await blue.accepted(act(HINT));
  await withFault(hall, 'full', () => red.refused(act(HINT), 'unavailable'));
  await untilHealthy(hall);
  assert.equal((await red.play(HINT)).seq, 1);
});

scenario('the bot tries again after a full disk', { ...FAULTY, clock: true }, async (hall) => {
  const { player } = await hall.solo({ bot: 'blue' }, ['red']);
  await withFault(hall, 'full', () => hall.advance(5000));
  assert.deepEqual(await player.drain(), []);
  await untilHealthy(hall);
  await hall.advance(60_000);
  assert.deepEqual(typesOf(await player.drain()), ['update']);
});

scenario(
  'after a failed sync there is no answer: the room closes with 1013, and a resend acts once',
  FAULTY,
  async (hall) => {
    const { room, blue, red } = await hall.pair();
    const watcher = await hall.join(room);
    const other = await hall.solo();
    const message = act(BLUE_OPENS, { seq: 0, id: 1 });
    await withFault(hall, 'sync-fails', async () => {
      blue.send(message);
      for (const client of [blue, red, watcher])
        assert.deepEqual([await client.closed(), client.inbox], [1013, []]);
    });

    await untilHealthy(hall);
    const back = await hall.join(room, { key: blue.key });
    const wasStored = back.seq === 1;
    assertHas(await back.request(message), wasStored ? { code: 'stale' } : { type: 'ok', seq: 1 });
    await (await hall.join(room, { key: red.key })).play(RED_REPLIES);
    // A node gives up all its rooms, with its lease.
    if (isOnPostgres) {
      assert.equal(await other.player.closed(), 1013);
      other.player = await hall.join(other.room, { key: other.player.key });
    }
    assert.equal((await other.player.play(BLUE_OPENS)).seq, 1);

    await hall.server.kill();
    await hall.server.start();
    assert.deepEqual(
      (await hall.replay(room)).log.map(({ action }) => action),
      [BLUE_OPENS, RED_REPLIES],
    );
  },
);

scenario('a room whose sync failed is not confirmed', FAULTY, async (hall) => {
  await hall.createRoom();
  const post = () =>
    hall.post('/api/rooms', { game: 'tank' }).then(
      ({ status }) => status,
      ({ code }) => code,
    );
  assert.match(String(await withFault(hall, 'sync-fails', post)), /^(503|ECONNRESET)$/);
  await untilHealthy(hall);
  assert.equal(await post(), 201);
});

scenario('a move that a rejoin showed as not made does not come back after a crash', FAULTY, async (hall) => {
  const { room, player } = await hall.solo();
  await withFault(hall, 'sync-fails', async () => {
    player.send(act(BLUE_OPENS));
    assert.equal(await player.closed(), 1013);
    // A node reads nothing until it has a new lease.
    const read = () => hall.get(`/api/rooms/${room}`);
    let answer = await read();
    if (isOnPostgres) await eventually(async () => (answer = await read()).status !== 503, 'a lease');
    assert.equal(answer.body.seq, 0);
    await hall.server.kill();
  });
  await hall.server.start();
  assert.equal((await hall.readRoom(room)).seq, 0);
});

scenario('while a doubtful commit cannot be overwritten, no room is shown', JOURNAL, async (hall) => {
  const { room, player } = await hall.solo();
  const faults = ['sync-fails', 'full'];
  await duringSync(
    hall,
    () => player.send(act(BLUE_OPENS)),
    () => faults.forEach((flag) => setFault(hall, flag)),
  );
  assert.equal(await player.closed(), 1013);
  assertFailure(await hall.get(`/api/rooms/${room}`), 503, 'unavailable');
  faults.forEach((flag) => clearFault(hall, flag));
  await untilHealthy(hall);
  const { seq } = await hall.readRoom(room);
  await hall.killAndStart();
  assert.equal((await hall.readRoom(room)).seq, seq);
});

scenario(
  'a sync that hangs shows in /healthz, and a later second signal does not wait',
  FAULTY,
  async (hall) => {
    const { player } = await hall.solo();
    const { server } = hall;
    await duringSync(
      hall,
      () => player.send(act(BLUE_OPENS)),
      async () => {
        await eventually(async () => (await hall.get('/healthz')).status === 503, 'ill health');
        // A node needs no second signal: it gives up on a database that does not answer.
        if (isOnPostgres) await within(server.stop(), 'the node to give up');
        else await eventually(() => !server.process.kill('SIGINT'), 'the server to give up');
      },
    );
    assert.deepEqual(await server.ended, [isOnPostgres ? 0 : 1, null]);
    assert.match(server.log, isOnPostgres ? /does not answer/ : /without waiting for the store/);
    await server.start();
  },
);
