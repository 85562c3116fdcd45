// The server pauses a round by itself, and logs it: when the player is gone, at a stop, and when it is full.
import assert from 'node:assert/strict';
import { act, RESTART } from '../support/actions.mjs';
import { LET_GO, LONG_FALL, PAUSE, QUIET, RESUME, steer } from '../support/driller-actions.mjs';
import { assertPausedAt, createRoom, kindsOf, playing, runTicks, tickOf } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import { eventually } from '../support/wait.mjs';

const OWN_CLOCK = { clock: true, own: true };
const SILENCE_MS = 2000;
const MAX_ACTIONS = 100_000;

async function assertPauses(hall, room, watcher, tick) {
  await watcher.until(() => watcher.state.status === 'paused');
  assert.deepEqual(watcher.updates.at(-1).events, [{ kind: 'paused', tick }]);
  await hall.advance(5000);
  await assertPausedAt(hall, room, tick);
}

scenario(
  'leaving the seat pauses, and the next player starts with no direction held',
  OWN_CLOCK,
  async (hall) => {
    const { room, player, watcher } = await playing(hall, { field: QUIET });
    await runTicks(hall, 21);
    await tickOf(player, steer('down'));
    await player.accepted({ type: 'leave' });
    await assertPauses(hall, room, watcher, 21);

    await watcher.join({ seats: ['player'] });
    await watcher.play(RESUME);
    await runTicks(hall, 60, watcher);
    assertHas(watcher.state, { status: 'playing', tick: 81, player: { at: [0, 3], climbs: 2 } });
  },
);

scenario(
  "the end of the player's last connection pauses, and of any other does not",
  OWN_CLOCK,
  async (hall) => {
    const { room, player, watcher } = await playing(hall, { field: QUIET });
    const second = await hall.join(room, { key: player.key });
    await (await hall.join(room)).close();
    await player.close();
    await runTicks(hall, 90, second);
    assertHas(second.state, { status: 'playing', tick: 60 });
    second.socket.terminate();
    await assertPauses(hall, room, watcher, 90);

    const back = await hall.join(room, { key: player.key });
    assertHas(back.state, { status: 'paused', tick: 90 });
  },
);

scenario('a round that nobody watches is paused and stored when its player goes', OWN_CLOCK, async (hall) => {
  const { room, player, watcher } = await playing(hall, { field: QUIET });
  await watcher.close();
  await runTicks(hall, 45);
  await player.close();
  await eventually(async () => (await hall.readRoom(room)).state.status === 'paused', 'the pause');
  await hall.advance(0);
  await hall.killAndStart();
  await assertPausedAt(hall, room, 45);
  assert.equal((await hall.readRoom(room)).seq, player.seq + 1);
});

scenario('2 s of silence pause, while a player who answers pings plays on', { own: true }, async (hall) => {
  const room = await createRoom(hall, { field: QUIET });
  const watcher = await hall.join(room);
  const deaf = await hall.connect(room, { autoPong: false });
  await deaf.join({ seats: ['player'] });
  const { player: idle } = await playing(hall, { field: QUIET });
  const pings = new Map([deaf, idle].map((client) => [client, 0]));
  for (const client of pings.keys()) {
    client.socket.on('ping', () => {
      pings.set(client, pings.get(client) + 1);
      client.emit('change');
    });
  }

  const began = performance.now();
  await deaf.play(RESUME);
  await deaf.until(() => deaf.state.status === 'paused');
  assert.ok(performance.now() - began > SILENCE_MS - 100, 'it paused too early');
  assert.ok(pings.get(deaf) > 0, 'it was not pinged first');
  await watcher.drain();
  assert.deepEqual(kindsOf(watcher.updates.at(-1)), ['paused']);
  await assertPausedAt(hall, room, watcher.state.tick);

  await idle.until(() => pings.get(idle) >= 3);
  await idle.drain();
  assertHas(idle.state, { status: 'playing' });
  assert.equal((await deaf.play(RESUME)).state.status, 'playing');
});

scenario(
  'a stop pauses before it closes, and the room goes on with no jump in seq',
  OWN_CLOCK,
  async (hall) => {
    const { room, player, watcher } = await playing(hall, { field: LONG_FALL });
    await runTicks(hall, 100);
    await tickOf(player, steer('left'));
    await hall.restart();
    for (const client of [player, watcher]) {
      assert.equal(await client.closed(), 1012);
      assert.deepEqual(client.updates.at(-1).events, [{ kind: 'paused', tick: 100 }]);
    }
    await assertPausedAt(hall, room, 100);
    assert.deepEqual((await hall.replay(room)).log.at(-2).action, steer('left'));
    const back = await hall.join(room, { key: player.key });
    assertHas(back.welcome, { seq: player.seq, state: player.state, seats: ['player'] });
    assert.equal((await back.play(RESUME)).seq, player.seq + 1);
  },
);

scenario('the 100,000th action pauses, and only restart goes on', OWN_CLOCK, async (hall) => {
  const { room, player } = await playing(hall, { field: QUIET });
  const message = JSON.stringify(act(LET_GO));
  for (let left = MAX_ACTIONS - 2; left > 0; left -= 1000) {
    assert.deepEqual(await player.exchange(...Array(Math.min(left, 1000)).fill(message)), []);
  }
  assert.deepEqual((await player.exchange(message)).map(kindsOf), [['paused']]);
  for (const action of [RESUME, PAUSE, LET_GO]) {
    await player.refused(act(action), 'game_over', { reason: 'action_limit' });
  }
  await hall.restart();
  await assertPausedAt(hall, room, 0);

  const back = await hall.join(room, { key: player.key });
  await back.refused(act(RESUME), 'game_over', { reason: 'action_limit' });
  assertHas((await back.play(RESTART, RESUME)).state, { status: 'playing' });
});
