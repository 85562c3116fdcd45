// Bad input gets its stated answer, in the stated order, and changes nothing.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertHas } from '../support/expect.mjs';
import { seeded } from '../support/random.mjs';
import { scenario } from '../support/scenario.mjs';
import { act, BLUE_OPENS, GIVE_UP, HINT, move, RED_REPLIES } from '../support/tank-actions.mjs';

const OFF_BOARD = move([9, 9], [8, 8]);
const DANCE = { kind: 'dance' };

/** Lets blue send bad input, and asserts that nobody else hears of it and that play goes on. */
function harmless(name, misbehave) {
  scenario(name, async (hall) => {
    const { room, blue, red } = await hall.pair();
    const before = await hall.readRoom(room);
    await misbehave(blue);
    assert.deepEqual(await hall.readRoom(room), before);
    assert.deepEqual((await hall.replay(room)).log, []);
    assert.deepEqual([await red.drain(), red.headcounts], [[], []]);
    assert.equal((await blue.play(BLUE_OPENS)).seq, 1);
  });
}

harmless('what is not a JSON object with a known type is bad_message', async (blue) => {
  const texts = [
    '',
    ' ',
    'ping',
    '{',
    '[]',
    '7',
    'null',
    '"ping"',
    '\0',
    '{"type":"ping"}{}',
    '['.repeat(16_000),
  ];
  const types = [undefined, null, 1, ['ping'], '', 'dance', 'PING', 'ping\0', 'welcome', '霧'.repeat(999)];
  for (const message of [...texts, ...types.map((type) => ({ type }))])
    await blue.refused(message, 'bad_message');
});

harmless('a missing or mistyped field of a message is bad_message, and is named', async (blue) => {
  const badSecrets = [16, 'too short', 'sixteen or more, with spaces', 'é'.repeat(16)];
  for (const [message, field, values] of [
    [blue.joining(), 'key', [undefined, null, ...badSecrets]],
    [blue.joining(), 'invite', badSecrets],
    [blue.joining(), 'name', [7, ['Blue'], 'a\nb', 'a\tb', 'a\x1b', 'a\x7f', 'a\x85']],
    [blue.joining({ name: 'Renamed' }), 'seats', ['blue', {}, [1], [null], ['green'], ['blue', 'player']]],
    [act(BLUE_OPENS), 'action', [undefined, null, 'move', []]],
    [act(BLUE_OPENS), 'seq', ['0', 0.5, true, []]],
    [{ type: 'ask' }, 'query', [undefined, 'hint']],
    [{ type: 'leave' }, 'seats', ['blue', [1], ['blue', 'green']]],
    [{ type: 'free' }, 'seat', [undefined, 1, ['red'], 'green']],
    [{ type: 'listing' }, 'listed', [undefined, null, 1, 'true']],
    [{ type: 'chat' }, 'text', [undefined, null, 1, ['Hello']]],
    [{ type: 'chat_mode' }, 'who', [undefined, null, 0, '', 'ALL', 'blue', 'all\0']],
    [{ type: 'point' }, 'at', ['a1', [], [0], [0, 0, 0], [0, '0'], [0.5, 0]]],
  ]) {
    for (const value of values) await blue.refused({ ...message, [field]: value }, 'bad_message', { field });
  }
  await blue.refused(blue.joining({ name: 'a\0b' }), 'bad_message');
});

harmless('an unknown kind, or a missing or mistyped field of an action, is bad_action', async (blue) => {
  for (const kind of [undefined, 1, '', 'dance', 'MOVE']) await blue.refused(act({ kind }), 'bad_action');
  for (const field of ['from', 'to']) {
    for (const value of [undefined, null, 'a1', [1], [1, 1, 1], [1, '1'], [1, 1.5], { row: 1 }]) {
      await blue.refused(act({ ...BLUE_OPENS, [field]: value }), 'bad_action', { field });
    }
  }
  for (const query of [{}, DANCE, BLUE_OPENS]) await blue.refused({ type: 'ask', query }, 'bad_action');
});

harmless('a join of another version is bad_version, which lists the versions', async (blue) => {
  for (const v of [0, 2, 1.5, '1', 2 ** 32 + 1, undefined]) {
    await blue.refused(blue.joining({ v }), 'bad_version', { versions: [1] });
  }
});

harmless('a damaged message gets one error', async (blue) => {
  const random = seeded(1);
  // Neither can be accepted, whichever single character is changed.
  const texts = [act(OFF_BOARD, { id: 1 }), { type: 'free', seat: 'blue', id: 'a' }].map((m) =>
    JSON.stringify(m),
  );
  for (let count = 0; count < 400; count++) {
    const letters = [...random.pick(texts)];
    letters[random.below(letters.length)] = random.pick(['', ...'{}[]",:\\-0e.霧\0']);
    const answers = await blue.exchange(letters.join(''));
    assert.deepEqual(
      answers.map(({ type }) => type),
      ['error'],
      letters.join(''),
    );
  }
});

scenario('unknown fields are ignored, and null counts as absent', async (hall) => {
  const unknown = { deep: [{ and: null }], ratio: 0.25 };
  const player = await hall.join(await hall.createRoom(), { seats: null, name: null, invite: null, unknown });
  await player.join({ seats: ['blue'] });
  assertHas(await player.accepted(act({ ...BLUE_OPENS, unknown }, { unknown })), { seq: 1 });
  await player.accepted({ type: 'leave', seats: null, unknown });
  assert.deepEqual(player.seats, []);
});

// In the tests of order, each message has the fault that is expected and those that come after it.

scenario('the errors of join come in their order', async (hall) => {
  const invite = newSecret();
  const room = await hall.createRoom({}, { invite });
  await hall.join(room, { seats: ['blue'], invite });

  const lost = await hall.connect('ZZZZZZZZZZ');
  await lost.refused({ type: 'join', v: 2, key: 'short' }, 'bad_version');
  await lost.refused({ type: 'join', v: 1, key: 'short' }, 'bad_message');
  // Which seats exist is known only with the room.
  assertHas(await lost.request(lost.joining({ seats: ['green'] })), { code: 'no_such_room' });

  const client = await hall.connect(room);
  await client.refused(client.joining({ seats: ['blue', 'green'] }), 'bad_message');
  await client.refused(client.joining({ seats: ['blue'] }), 'not_invited');
  await client.refused(client.joining({ seats: ['blue'], invite }), 'seat_taken');
});

scenario('before welcome, all but join and ping is not_joined', async (hall) => {
  const client = await hall.connect(await hall.createRoom());
  const fields = { action: HINT, query: HINT, seat: 'red', listed: true, text: 'Hello', who: 'none' };
  for (const type of ['act', 'ask', 'decline', 'leave', 'free', 'point', 'listing', 'chat', 'chat_mode']) {
    await client.refused({ type, ...fields }, 'not_joined');
  }
  assert.deepEqual(await client.exchange({ type: 'ping' }), [{ type: 'pong' }]);
});

scenario('the errors of chat and its mode come in their order', async (hall) => {
  const { room, player } = await hall.solo();
  await player.accepted({ type: 'chat_mode', who: 'none' });
  const client = await hall.connect(room);
  await client.refused({ type: 'chat', text: '' }, 'bad_message');
  await client.refused({ type: 'chat', text: 'Hello' }, 'not_joined');
  await client.join();
  await client.refused({ type: 'chat', text: '' }, 'bad_message');
  await client.refused({ type: 'chat', text: 'Hello' }, 'forbidden');
  await client.refused({ type: 'chat_mode', who: 'me' }, 'bad_message');
  await client.refused({ type: 'chat_mode', who: 'all' }, 'not_seated');
});

scenario('the errors of act come in their order', async (hall) => {
  const client = await hall.connect(await hall.createRoom());
  await client.refused(act(DANCE, { seq: 'nine' }), 'bad_message');
  await client.refused(act(DANCE, { seq: 9 }), 'not_joined');
  await client.join();
  await client.refused(act(DANCE, { seq: 9 }), 'not_seated');
  await client.join({ seats: ['red'] });
  await client.refused(act(DANCE, { seq: 9 }), 'stale');
  await client.refused(act({ kind: 'move' }, { seq: 0 }), 'bad_action');
  for (const action of [OFF_BOARD, BLUE_OPENS, RED_REPLIES])
    await client.refused(act(action), 'not_your_turn');

  await client.play(GIVE_UP);
  await client.refused(act({ kind: 'move' }), 'bad_action');
  await client.refused(act(OFF_BOARD), 'game_over', { reason: 'status' });
});
