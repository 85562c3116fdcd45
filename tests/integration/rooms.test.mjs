// Making a room, reading it, and the ways to spell its id.
import assert from 'node:assert/strict';
import { assertHas } from '../support/expect.mjs';
import { assertFailure, assertGone } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';
import { BLUE_OPENS } from '../support/tank-actions.mjs';

const NOBODY = {
  seats: { blue: null, red: null },
  spectators: 0,
  guests: [],
  offer: null,
  chat: 'all',
  listed: false,
};

scenario('a new room is at round 1 and seq 0, with nobody in it', async (hall) => {
  const room = await hall.createRoom();
  assertHas(await hall.readRoom(room), { room, game: 'tank', round: 1, seq: 0, members: NOBODY });
  assert.notEqual(await hall.createRoom(), room);
});

scenario('a room is listed if it is made so', async (hall) => {
  const room = await hall.createRoom({}, { listed: true });
  assert.deepEqual((await hall.readRoom(room)).members, { ...NOBODY, listed: true });
});

scenario('null counts as absent, and unknown fields are ignored', async (hall) => {
  for (const options of [null, { board: null, bot: null, distance: null, seed: null }]) {
    const room = await hall.createRoom(options, { listed: null, invite: null, unknown: [1] });
    const { state, members } = await hall.readRoom(room);
    assertHas(state, { board: 'classic', par: 18 });
    assert.deepEqual(members, NOBODY);
  }
});

scenario('reading a room shows what its members see', async (hall) => {
  const { room, blue } = await hall.pair();
  await hall.join(room);
  const { state } = await blue.play(BLUE_OPENS);
  const members = { ...blue.members, spectators: 1 };
  assert.deepEqual(await hall.readRoom(room), {
    room,
    game: 'tank',
    round: 1,
    seq: 1,
    over: false,
    state,
    members,
  });
});

scenario('a body that is not a request for a room is bad_message', async (hall) => {
  const invalidUtf8 = Buffer.from('{"game":"tank","x":"\xff"}', 'latin1');
  for (const body of ['', '{', '[]', '"tank"', 'null', '{"game":"tank"}x', '['.repeat(60_000), invalidUtf8]) {
    assertFailure(await hall.post('/api/rooms', body), 400, 'bad_message', {}, String(body));
  }
  for (const [field, values] of Object.entries({
    game: [undefined, null, 1],
    options: [[], 'classic'],
    listed: [1, 'true'],
    invite: [1, 'i'.repeat(15), 'i'.repeat(129), 'sixteen or more, with spaces'],
  })) {
    for (const value of values) {
      assertFailure(await hall.post('/api/rooms', { game: 'tank', [field]: value }), 400, 'bad_message', {
        field,
      });
    }
  }
});

scenario('a game that does not exist is unknown_game', async (hall) => {
  for (const game of ['chess', '', 'Tank', 'tanks']) {
    assertFailure(await hall.post('/api/rooms', { game, options: { fog: 1 } }), 400, 'unknown_game');
  }
});

scenario('an unknown option or a wrong value is bad_options', async (hall) => {
  async function assertRefused(options, reason, field) {
    const response = await hall.post('/api/rooms', { game: 'tank', options });
    assertFailure(response, 400, 'bad_options', { reason, field }, JSON.stringify(options));
  }
  await assertRefused({ fog: true }, 'unknown_option', 'fog');
  await assertRefused({ '"霧"\n': true }, 'unknown_option', '"霧"\n');
  await assertRefused({ board: 'dudeney', distance: 37 }, 'bad_value', 'distance');
  for (const [field, values] of Object.entries({
    board: ['huge', '', 1],
    bot: ['green', true],
    distance: [0, 19, -1, 1.5, '3', 2 ** 32 + 1],
    seed: [-1, 2 ** 32, 0.5, '7'],
  })) {
    for (const value of values) await assertRefused({ [field]: value }, 'bad_value', field);
  }
  // However long the name is, the refusal that quotes it is whole characters of valid JSON.
  for (const padding of ['', 'a', 'aa']) {
    const options = { [padding + '霧'.repeat(2000)]: 1 };
    const response = await hall.post('/api/rooms', { game: 'tank', options });
    assertFailure(response, 400, 'bad_options');
    assert.ok(!response.bytes.toString().includes('\ufffd'), 'a character was cut in two');
  }
});

scenario('a seed is any integer from 0 to 4294967295', async (hall) => {
  for (const seed of [0, 2 ** 32 - 1]) {
    assert.deepEqual((await hall.replay(await hall.createRoom({ seed }))).options, { seed });
  }
});

scenario('case, spaces, hyphens and look-alike letters in a room id do not matter', async (hall) => {
  // One id in fifteen has both digits that have look-alikes.
  let room = '';
  for (let tries = 0; !(room.includes('0') && room.includes('1')); tries++) {
    assert.ok(tries < 500, 'room ids do not look random');
    room = await hall.createRoom();
  }
  const player = await hall.join(room, { seats: ['blue'] });
  for (const spelling of [
    room.toLowerCase(),
    [...room].join('-'),
    `%20${room.slice(0, 5)}%20${room.slice(5)}`,
    ...['O', 'o'].map((letter) => room.replaceAll('0', letter)),
    ...['I', 'i', 'L', 'l'].map((letter) => room.replaceAll('1', letter)),
  ]) {
    assert.equal((await hall.readRoom(spelling)).room, room);
    assert.equal((await hall.replay(spelling)).game, 'tank');
    const { welcome } = await hall.join(spelling);
    assert.deepEqual([welcome.room, welcome.members.seats], [room, player.members.seats]);
  }
});

scenario('a room that does not exist is no_such_room, and its WebSocket closes with 4404', async (hall) => {
  const real = await hall.createRoom();
  for (const room of ['ZZZZZZZZZZ', 'UUUUUUUUUU', real.slice(1), `${real}0`, 'A'.repeat(500), '%E9%9C%A7']) {
    await assertGone(hall, room);
  }
});
