// An orderly stop, and what is there after it.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertHas, person } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import {
  act,
  alternate,
  BLUE_OPENS,
  GIVE_UP,
  HINT,
  RESTART,
  shuffles,
  UNDO,
} from '../support/tank-actions.mjs';

const OWN = { own: true };

for (const signal of ['SIGTERM', 'SIGINT']) {
  scenario(`${signal} closes every connection with 1012, and exits with 0`, OWN, async (hall) => {
    const { room, blue, red } = await hall.pair();
    const clients = [blue, red, await hall.join(room), await hall.connect(room)];
    await hall.server.stop(signal);
    for (const client of clients) assert.equal(await client.closed(), 1012);
    await hall.server.start();
  });
}

scenario('a stop waits neither for a client that does not read nor for half a request', OWN, async (hall) => {
  const { outgoing, response } = hall.begin('POST', '/api/rooms', { 'Content-Length': 99 });
  outgoing.write('{');
  const outcome = response.then(
    ({ status }) => status,
    ({ code }) => code,
  );
  const { player } = await hall.solo();
  player.socket.pause();
  await hall.restart();
  assert.match(String(await outcome), /^(503|ECONNRESET)$/);
});

scenario('a stop in the middle of play keeps every move that was heard of', OWN, async (hall) => {
  const { room, player } = await hall.solo();
  for (const action of shuffles(400)) player.send(act(action));
  await player.until(() => player.seq >= 20);
  await hall.restart();
  await player.closed();
  const { log } = await hall.replay(room);
  assert.ok(log.length >= player.seq, `${player.seq} were heard of, and ${log.length} kept`);
  assert.deepEqual(
    log.map(({ action }) => action),
    shuffles(log.length),
  );
});

scenario('a restart keeps rounds, seats, names, the invite and what undo needs', OWN, async (hall) => {
  const invite = newSecret();
  const room = await hall.createRoom({ board: 'classic' }, { invite, listed: true });
  const blue = await hall.join(room, { seats: ['blue', 'red'], name: 'Before', invite });
  await blue.play(BLUE_OPENS, GIVE_UP, RESTART, ...shuffles(3));
  await blue.join({ name: '青軍' });
  await blue.accepted({ type: 'leave', seats: ['red'] });
  const before = await hall.readRoom(room);
  const files = [await hall.replay(room, 1), await hall.replay(room, 2)];

  await hall.restart();
  const members = {
    ...before.members,
    seats: { blue: { ...person('青軍', false), member: before.members.seats.blue.member }, red: null },
  };
  assert.deepEqual(await hall.readRoom(room), { ...before, members });
  assert.deepEqual([await hall.replay(room, 1), await hall.replay(room, 2)], files);
  const stranger = await hall.connect(room);
  await stranger.refused(stranger.joining({ seats: ['red'] }), 'not_invited');
  await stranger.refused(stranger.joining({ seats: ['blue'], invite }), 'seat_taken');

  const back = await hall.join(room, { key: blue.key });
  assertHas(back.welcome, { ...before, seats: ['blue'] });
  assertHas(await back.play(UNDO, UNDO, UNDO), { seq: 9, round: 2, state: blue.welcome.state });
});

scenario('a restart keeps a practice start that the server drew', OWN, async (hall) => {
  const { room, player } = await hall.solo({ board: 'dudeney', distance: 20 });
  const { state } = await player.play(RESTART, GIVE_UP);
  await hall.restart();
  assertHas(await hall.readRoom(room), { round: 2, seq: 2, state });
});

scenario('a restart forgets the offer', OWN, async (hall) => {
  const table = await hall.pair();
  await alternate(table, shuffles(2));
  await table.blue.accepted(act(HINT));
  await hall.restart();
  const red = await hall.join(table.room, { key: table.red.key });
  assert.equal(red.members.offer, null);
  assert.equal((await red.accepted(act(HINT))).seq, 2);
});

scenario('a room that everybody has left is as they left it', async (hall) => {
  const { room, player } = await hall.solo();
  for (const action of shuffles(6)) {
    const visitor = await hall.join(room, { key: player.key });
    await player.close();
    const { seq, state } = await visitor.play(action);
    await visitor.close();
    assertHas(await hall.readRoom(room), { seq, state });
  }
});
