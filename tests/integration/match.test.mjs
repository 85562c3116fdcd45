// Finding a partner. Any waiting player may be the answer, so each test has a server of its own.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { clearFault, duringSync, FAULTY, setFault, untilHealthy } from '../support/disk-faults.mjs';
import { assertHas, person, withoutIds } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { ARRIVAL_MS, stranger } from '../support/matches.mjs';
import { scenario } from '../support/scenario.mjs';
import { BLUE_OPENS, GIVE_UP, RED_REPLIES, RESTART } from '../support/tank-actions.mjs';

const OWN = { own: true, clock: true };

const keys = (count) => Array.from({ length: count }, newSecret);
const seatsOf = async (hall, room) => (await hall.readRoom(room)).members.seats;

/** Asserts that a stranger gets none of these rooms, and lets that stranger's wait run out. */
async function assertPassedOver(hall, ...rooms) {
  const { room, seat } = await stranger(hall);
  assert.deepEqual([rooms.indexOf(room), seat], [-1, 'blue']);
  await hall.advance(ARRIVAL_MS + 1);
}

scenario('two strangers get the seats of one new listed room, and play', OWN, async (hall) => {
  const [first, second] = keys(2);
  const { room, seat } = await hall.match(first, 'Aoi');
  assert.equal(seat, 'blue');
  const waiting = await hall.readRoom(room);
  assertHas(waiting, { game: 'tank', seq: 0, needs_invite: undefined });
  assertHas(withoutIds(waiting.members), { listed: true, seats: { blue: person('Aoi', false), red: null } });
  const blue = await hall.join(room, { key: first });
  assert.deepEqual(blue.seats, ['blue']);

  assert.deepEqual(await hall.match(second, 'Ren'), { room, seat: 'red' });
  const { members } = await blue.next('members');
  assert.deepEqual(withoutIds(members.seats), { blue: person('Aoi'), red: person('Ren', false) });
  await blue.play(BLUE_OPENS);
  await (await hall.join(room, { key: second })).play(RED_REPLIES);
  await assertPassedOver(hall, room);
});

scenario('ten clients that ask at once make five pairs', OWN, async (hall) => {
  for (const repeats of [1, 3]) {
    const ask = async (key) => {
      const answers = await Promise.all(Array.from({ length: repeats }, () => hall.match(key)));
      for (const answer of answers) assert.deepEqual(answer, answers[0]);
      assert.deepEqual((await hall.join(answers[0].room, { key })).seats, [answers[0].seat]);
      return answers[0];
    };
    const answers = await Promise.all(keys(10).map(ask));
    assert.equal(new Set(answers.map(({ room }) => room)).size, 5);
    assert.equal(new Set(answers.map(({ room, seat }) => room + seat)).size, 10);
  }
});

scenario('a repeat gives the same answer, and may change the name', OWN, async (hall) => {
  const [first, second] = keys(2);
  const answers = await Promise.all(Array.from({ length: 8 }, () => hall.match(first, 'Aoi')));
  const { room } = answers[0];
  assert.deepEqual(answers, Array(8).fill({ room, seat: 'blue' }));
  await hall.match(first, null);
  assert.deepEqual(withoutIds(await seatsOf(hall, room)), { blue: person('Aoi', false), red: null });
  await hall.match(first, 'Midori');
  await hall.match(second);

  // Neither time, nor play, nor unlisting, nor another waiting player changes it.
  const blue = await hall.join(room, { key: first });
  await blue.play(BLUE_OPENS);
  await blue.accepted({ type: 'listing', listed: false });
  await blue.close();
  await hall.advance(3_600_000);
  await stranger(hall);
  assert.deepEqual(await hall.match(first), { room, seat: 'blue' });
  assert.deepEqual(await hall.match(second), { room, seat: 'red' });
  assert.deepEqual((await hall.replay(room)).names, { blue: 'Midori', red: '' });
});

scenario('the answer outlives kill -9, and a repeat renews the wait', OWN, async (hall) => {
  const players = keys(3);
  const answers = [];
  for (const key of players) answers.push(await hall.match(key));
  await hall.killAndStart();
  assert.deepEqual(await Promise.all(players.map((key) => hall.match(key))), answers);
  assert.deepEqual(await stranger(hall), { room: answers[2].room, seat: 'red' });
});

scenario('the answer changes once the round has ended or the seat is left', OWN, async (hall) => {
  const endings = [
    (player) => player.play(GIVE_UP),
    (player) => player.play(RESTART),
    (player) => player.accepted({ type: 'leave' }),
  ];
  let rounds = 0;
  for (const restarts of [true, false]) {
    for (const end of endings) {
      const key = newSecret();
      const { room } = await hall.match(key);
      const player = await hall.join(room, { key });
      await end(player);
      await player.close();
      // A restart sets the test clock back, and the wait is stored.
      if (restarts) await hall.killAndStart();
      await hall.advance(++rounds * (ARRIVAL_MS + 1));
      const next = await hall.match(key);
      assert.notEqual(next.room, room, String(end));
      assert.deepEqual(await hall.match(key), next);
      assert.deepEqual(await stranger(hall), { room: next.room, seat: 'red' });
    }
  }
});

scenario('a player who is offline still waits after a crash', OWN, async (hall) => {
  const { room } = await stranger(hall);
  await hall.killAndStart();
  assert.deepEqual(await stranger(hall), { room, seat: 'red' });
});

scenario('a player who has yet to connect waits for 15 s after the last call', OWN, async (hall) => {
  const key = newSecret();
  const { room } = await hall.match(key);
  await hall.advance(ARRIVAL_MS - 1);
  await hall.match(key);
  await hall.advance(ARRIVAL_MS - 1);
  assert.deepEqual(await stranger(hall), { room, seat: 'red' });

  const late = await hall.match(key.toUpperCase());
  await hall.advance(ARRIVAL_MS + 1);
  await hall.join(late.room);
  await assertPassedOver(hall, late.room);
  assert.deepEqual(await hall.match(key.toUpperCase()), late);
  assert.deepEqual(await stranger(hall), { room: late.room, seat: 'red' });
});

scenario('a player waits while online, and again when the partner leaves', OWN, async (hall) => {
  const [first, second] = keys(2);
  const { room } = await hall.match(first);
  const blue = await hall.join(room, { key: first });
  await hall.advance(10 * ARRIVAL_MS);
  assert.deepEqual(await hall.match(second), { room, seat: 'red' });
  const red = await hall.join(room, { key: second });
  await red.accepted({ type: 'leave' });

  // The call was answered when the two met, so no place is kept over a reload.
  await blue.close();
  await red.until(() => !red.members.seats.blue.online);
  await assertPassedOver(hall, room);
  await hall.join(room, { key: first });
  assert.deepEqual(await stranger(hall), { room, seat: 'red' });
});

scenario('rooms that were made by hand are taken too, the oldest first', OWN, async (hall) => {
  const rooms = [];
  for (const board of ['classic', null, 'classic']) {
    rooms.push(await hall.createRoom({ board }, { listed: true }));
    await hall.advance(1000);
  }
  await hall.join(rooms[0], { seats: ['red'] });
  await hall.join(rooms[1], { seats: ['blue'] });
  await hall.join(rooms[2], { seats: ['red'] });
  for (const [index, seat] of ['blue', 'red', 'blue'].entries()) {
    assert.deepEqual(await stranger(hall), { room: rooms[index], seat });
  }
});

scenario('a key is not made its own partner', OWN, async (hall) => {
  const room = await hall.createRoom({}, { listed: true });
  const player = await hall.join(room, { seats: ['blue'] });
  const answer = await hall.match(player.key);
  assert.deepEqual(withoutIds(await seatsOf(hall, room)), { blue: person(), red: null });
  assert.deepEqual(await hall.match(player.key), answer);
});

scenario('a spectator who is matched into the room is told of the seat', OWN, async (hall) => {
  const { room } = await stranger(hall);
  const watcher = await hall.join(room, { name: 'Ren' });
  assert.deepEqual(await hall.match(watcher.key), { room, seat: 'red' });
  await watcher.drain();
  assert.deepEqual([watcher.seats, watcher.members.spectators], [['red'], 0]);
  assert.deepEqual(withoutIds(watcher.members.seats.red), person('Ren'));
});

scenario('rooms in which nobody waits for a stranger are passed over', OWN, async (hall) => {
  async function open({ options, seats = ['blue'], ...fields } = {}) {
    const room = await hall.createRoom(options, { listed: true, ...fields });
    return { room, player: await hall.join(room, { seats, invite: fields.invite }) };
  }
  const never = [
    await open({ invite: newSecret() }),
    await open({ options: { bot: 'red' } }),
    await open({ options: { bot: 'red' }, seats: [] }),
    await open({ seats: [] }),
    await open({ game: 'driller', seats: ['player'] }),
    await open({ game: 'srpg', seats: ['player'] }),
  ];
  const unlisted = await open({ listed: false });
  const withdrawn = await open();
  await withdrawn.player.accepted({ type: 'listing', listed: false });
  const hotseat = await open({ seats: ['blue', 'red'] });
  const finished = await open();
  await finished.player.play(GIVE_UP);
  const all = [...never, unlisted, withdrawn, hotseat, finished].map(({ room }) => room);
  await assertPassedOver(hall, ...all);

  for (const [{ room, player }, message] of [
    [unlisted, { type: 'listing', listed: true }],
    [hotseat, { type: 'leave', seats: ['red'] }],
    [finished, { type: 'act', action: RESTART }],
  ]) {
    await player.accepted(message);
    assert.deepEqual(await stranger(hall), { room, seat: 'red' });
  }
});

scenario('a seat that a join is taking goes to no match as well', FAULTY, async (hall) => {
  const room = await hall.createRoom({}, { listed: true });
  await hall.join(room, { seats: ['blue'] });
  const friend = await hall.connect(room);
  let match;
  await duringSync(
    hall,
    () => friend.send(friend.joining({ seats: ['red'] })),
    () => {
      match = stranger(hall);
      return hall.get('/');
    },
  );
  assertHas(await friend.next('welcome'), { seats: ['red'] });
  assert.notEqual((await match).room, room);
});

scenario('a match that cannot be stored is unavailable, and holds no seat', FAULTY, async (hall) => {
  let answer;
  for (const seat of ['blue', 'red']) {
    setFault(hall, 'write-fails');
    const refusals = await Promise.all(keys(3).map((key) => hall.post('/api/match', { game: 'tank', key })));
    for (const refusal of refusals) assertFailure(refusal, 503, 'unavailable');
    clearFault(hall, 'write-fails');
    await untilHealthy(hall);
    const next = await stranger(hall);
    assert.deepEqual(next, { room: (answer ??= next).room, seat });
  }
});

scenario('matches that wait when the server stops are stored as they were answered', FAULTY, async (hall) => {
  const players = keys(9);
  let answers, stopped;
  await duringSync(
    hall,
    () => (answers = Promise.allSettled(players.map((key) => hall.match(key)))),
    () => void (stopped = hall.server.stop()),
  );
  await stopped;
  await hall.server.start();
  const given = [...(await answers).entries()].filter(([, { value }]) => value);
  assert.ok(given.length > 0);
  for (const [index, { value }] of given) assert.deepEqual(await hall.match(players[index]), value);
});

scenario(
  "new names by match count against the room's changes to members",
  { limits: true, flags: ['--room-chat-rate', '1'] },
  async (hall) => {
    const key = newSecret();
    await hall.join((await hall.match(key)).room, { key });
    const renames = Array.from({ length: 100 }, (_, index) => ({ game: 'tank', key, name: `Name ${index}` }));
    const answers = await Promise.all(renames.map((body) => hall.post('/api/match', body)));
    assertFailure(answers.find(({ status }) => status !== 200) ?? answers[0], 429, 'rate_limited');
    await hall.match(key);
  },
);

scenario('a wrong request for a match is refused, and seats nobody', OWN, async (hall) => {
  const { room } = await stranger(hall);
  const ask = (fields, headers) =>
    hall.post('/api/match', { game: 'tank', key: newSecret(), ...fields }, headers);
  for (const body of ['', '{', '[]', 'null']) {
    assertFailure(await hall.post('/api/match', body), 400, 'bad_message', {}, body);
  }
  for (const [field, values] of Object.entries({
    game: [undefined, null, 1],
    key: [undefined, null, 16, 'k'.repeat(15), 'k'.repeat(129), 'sixteen or more, with spaces'],
    name: [7, 'a\nb', '😀'.repeat(33)],
  })) {
    for (const value of values) assertFailure(await ask({ [field]: value }), 400, 'bad_message', { field });
  }
  for (const game of ['driller', 'srpg']) assertFailure(await ask({ game }), 400, 'bad_options');
  for (const game of ['chess', '', 'Tank']) assertFailure(await ask({ game }), 400, 'unknown_game');
  assertFailure(await ask({}, { Origin: 'https://elsewhere.example' }), 403, 'forbidden');
  assertFailure(await hall.get('/api/match'), 404, 'not_found');

  const name = '😀'.repeat(32);
  assertHas(await ask({ name, unknown: [1] }), { status: 200, body: { room, seat: 'red' } });
  assert.equal((await seatsOf(hall, room)).red.name, name);
});
