// Ids, seq, and the order of answers.
import assert from 'node:assert/strict';
import { assertHas, typesOf } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import {
  act,
  BLUE_OPENS,
  HINT,
  INTO_FIRE,
  RED_REPLIES,
  RESTART,
  shuffles,
} from '../support/tank-actions.mjs';

scenario('every answer repeats the id', async (hall) => {
  const client = await hall.connect(await hall.createRoom());
  for (const id of [0, -7, 2 ** 53 - 1, '', '7', '"\\\n\u2028', 'i'.repeat(64), '😀'.repeat(64)]) {
    const messages = [{ type: 'ping' }, client.joining(), { type: 'leave' }, { type: 'dance' }];
    const answers = await client.exchange(...messages.map((message) => ({ ...message, id })));
    assert.deepEqual(
      answers.map((answer) => [answer.type, answer.id]),
      ['pong', 'welcome', 'ok', 'error'].map((type) => [type, id]),
    );
  }
});

scenario('without an id there is no ok, but there is an error', async (hall) => {
  const { player } = await hall.solo();
  const answers = await player.exchange(
    act(BLUE_OPENS),
    act(RED_REPLIES, { id: null, seq: null }),
    { type: 'decline' },
    { type: 'point' },
    act(RED_REPLIES),
    { type: 'ping' },
  );
  assert.deepEqual(typesOf(answers), ['update', 'update', 'error', 'pong']);
  assert.ok(answers.every((answer) => !('id' in answer)));
});

scenario('an id of the wrong shape is bad_message, and is not repeated', async (hall) => {
  const { player } = await hall.solo();
  for (const id of [1.5, true, [], {}, 'i'.repeat(65), '😀'.repeat(65)]) {
    await player.refused(act(BLUE_OPENS, { id }), 'bad_message', { id: undefined, field: 'id' });
  }
});

scenario('a number such as 2.0 is an integer', async (hall) => {
  const { player } = await hall.solo();
  const text = '{"type":"act","id":2.0,"seq":0.0,"action":{"kind":"move","from":[0.0,0],"to":[1.0,1e0]}}';
  assert.deepEqual((await player.exchange(text)).at(-1), { type: 'ok', id: 2, seq: 1 });
});

scenario('with seq, an action that is sent twice acts once', async (hall) => {
  const { room, player } = await hall.solo();
  const shot = act(INTO_FIRE, { seq: 0, id: 1 });
  const answers = await player.exchange(shot, shot);
  assert.deepEqual(
    answers.map(({ type, code }) => code ?? type),
    ['update', 'ok', 'stale'],
  );
  await (await hall.join(room, { key: player.key })).refused(shot, 'stale');
  for (const seq of [2, 2 ** 32 + 1]) await player.refused({ ...shot, seq }, 'stale');
  assert.equal((await player.accepted({ ...shot, seq: 1 })).seq, 2);
});

scenario('of several connections that act on one seq at once, one succeeds', async (hall) => {
  const { room, player } = await hall.solo();
  const twins = await Promise.all(Array.from({ length: 6 }, () => hall.join(room, { key: player.key })));
  for (let seq = 0; seq < 10; seq++) {
    const answers = await Promise.all(twins.map((twin) => twin.request(act(HINT, { seq }))));
    assert.deepEqual(answers.map(({ type, code }) => code ?? type).sort(), ['ok', ...Array(5).fill('stale')]);
  }
  assert.equal((await player.drain()).length, 10);
});

scenario('seq goes on across rounds', async (hall) => {
  const { player } = await hall.solo();
  await player.play(BLUE_OPENS, RESTART, RESTART, BLUE_OPENS);
  assert.deepEqual(
    player.updates.map(({ seq, round }) => [seq, round]),
    [
      [1, 1],
      [2, 2],
      [3, 3],
      [4, 3],
    ],
  );
});

scenario('hundreds of messages sent without waiting are all answered, in order', async (hall) => {
  const client = await hall.connect(await hall.createRoom());
  // Quick answers stand between those that wait for the disk, and must not overtake them.
  const steps = shuffles(100).flatMap((action, seq) => [
    [act(action, { seq }), 'update', 'ok'],
    [{ type: 'ping' }, 'pong'],
    [{ type: 'dance' }, 'error'],
    [{ type: 'point' }, 'ok'],
  ]);
  steps.unshift([client.joining({ seats: ['blue', 'red'] }), 'welcome']);
  const answers = await client.exchange(...steps.map(([message], id) => ({ ...message, id })));
  assert.deepEqual(
    answers.map(({ type, id }) => [type, id]),
    steps.flatMap(([, ...types], id) => types.map((type) => [type, type === 'update' ? undefined : id])),
  );
});

scenario('several connections that send without waiting are all served', async (hall) => {
  const { room, player } = await hall.solo();
  const twins = await Promise.all(Array.from({ length: 4 }, () => hall.join(room, { key: player.key })));
  const ids = [...Array(40).keys()];
  const heard = await Promise.all(twins.map((twin) => twin.exchange(...ids.map((id) => act(HINT, { id })))));
  for (const messages of heard)
    assert.deepEqual(
      messages.filter(({ type }) => type === 'ok').map(({ id }) => id),
      ids,
    );
  assert.equal((await player.drain()).length, 160);
});

scenario('messages sent just before a close are still handled', async (hall) => {
  const room = await hall.createRoom();
  const watcher = await hall.join(room);
  const player = await hall.connect(room);
  player.send(player.joining({ seats: ['blue', 'red'] }));
  for (const action of shuffles(100)) player.send(act(action));
  player.socket.close();
  await watcher.until(() => watcher.seq === 100 && !watcher.members.seats.blue.online);
  assertHas(watcher.state, { moves: 100 });
});
