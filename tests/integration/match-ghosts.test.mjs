// Matching pairs people who are there, in rounds that suit them.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertHas, person, withoutIds } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { ARRIVAL_MS, leave, RELOAD_MS, seeker, stranger } from '../support/matches.mjs';
import { scenario } from '../support/scenario.mjs';
import { BLUE_OPENS, HINT, RED_REPLIES, RESTART } from '../support/tank-actions.mjs';

const OWN = { own: true, clock: true };

const seatsOf = async (hall, room) => (await hall.readRoom(room)).members.seats;
const untilAlone = (player, other) =>
  player.until(() => !player.members.seats[other], `${other} to be freed`);

scenario('a seeker who has gone stops counting after 3 s', OWN, async (hall) => {
  const gone = await seeker(hall);
  await leave(hall, gone);
  await hall.advance(RELOAD_MS);
  assert.notEqual((await stranger(hall)).room, gone.room);
});

scenario('a reload keeps the place, however long the wait has been', OWN, async (hall) => {
  const first = await seeker(hall);
  await hall.advance(600_000);
  await leave(hall, first);
  await hall.advance(RELOAD_MS - 1);
  assert.deepEqual(await stranger(hall), { room: first.room, seat: 'red' });
  assert.deepEqual((await hall.join(first.room, { key: first.key })).seats, ['blue']);
});

scenario('a slow reload comes back to the head of the queue', OWN, async (hall) => {
  const first = await seeker(hall);
  await leave(hall, first);
  await hall.advance(60_000);
  await seeker(hall);
  await hall.join(first.room, { key: first.key });
  assert.deepEqual(await stranger(hall), { room: first.room, seat: 'red' });
});

scenario('a partner who has not come within 15 s loses the seat to the next stranger', OWN, async (hall) => {
  const { room, player, key } = await seeker(hall);
  const ghost = newSecret();
  await hall.match(ghost, 'Ghost');
  const later = await seeker(hall);
  await hall.advance(ARRIVAL_MS - 1);
  assert.deepEqual(withoutIds((await seatsOf(hall, room)).red), person('Ghost', false));
  await player.drain();
  await hall.advance(1);
  assertHas(await player.next('members'), { seeking: {}, free_in: undefined });
  assert.equal(player.members.seats.red, null);

  assert.deepEqual(await stranger(hall), { room, seat: 'red' });
  assert.deepEqual(await hall.match(key), { room, seat: 'blue' });
  assert.deepEqual(await hall.match(ghost), { room: later.room, seat: 'red' });
});

scenario('so does one who asked first and never came, or who left just before', OWN, async (hall) => {
  for (const comes of [false, true]) {
    const first = await (comes ? seeker(hall) : stranger(hall));
    if (comes) await leave(hall, first);
    const second = await seeker(hall);
    assertHas(second, { room: first.room, seat: 'red' });
    await hall.advance(ARRIVAL_MS);
    await untilAlone(second.player, 'blue');
    assertHas(await seeker(hall), { room: first.room, seat: 'blue' });
  }
});

scenario('and one who leaves before the two have met', OWN, async (hall) => {
  const first = await seeker(hall);
  const key = newSecret();
  await hall.match(key);
  await leave(hall, first);
  const red = await hall.join(first.room, { key });
  await hall.advance(ARRIVAL_MS);
  await untilAlone(red, 'blue');
});

scenario('a first move beside a partner who never comes does not end the search', OWN, async (hall) => {
  const { room, player, key } = await seeker(hall);
  await stranger(hall);
  await player.play(BLUE_OPENS);
  await hall.advance(ARRIVAL_MS);
  await untilAlone(player, 'red');
  assertHas({ round: player.round, moves: player.state.moves }, { round: 2, moves: 0 });
  assert.equal((await hall.replay(room, 1)).log.length, 1);
  assert.deepEqual(await hall.match(key), { room, seat: 'blue' });
  assert.deepEqual(await stranger(hall), { room, seat: 'red' });
  assert.deepEqual(await hall.match(key), { room, seat: 'blue' });
});

scenario('a partner who does not come is given up after a reload, and after a crash', OWN, async (hall) => {
  for (const crashes of [false, true]) {
    const first = await seeker(hall);
    await stranger(hall);
    await (crashes ? hall.killAndStart() : leave(hall, first));
    const back = await hall.join(first.room, { key: first.key });
    await hall.advance(ARRIVAL_MS);
    await untilAlone(back, 'red');
    await back.accepted({ type: 'leave' });
  }
});

scenario('two who have met, or have taken turns, keep their seats', OWN, async (hall) => {
  const [blue, red] = [await seeker(hall), await seeker(hall)];
  await leave(hall, red);
  await hall.advance(10 * ARRIVAL_MS);
  assert.deepEqual(withoutIds(await seatsOf(hall, blue.room)), { blue: person(), red: person('', false) });

  const early = await seeker(hall);
  const key = newSecret();
  await hall.match(key);
  await early.player.play(BLUE_OPENS);
  await leave(hall, early);
  await hall.advance(10 * ARRIVAL_MS);
  await (await hall.join(early.room, { key })).play(RED_REPLIES);
  await hall.advance(10 * ARRIVAL_MS);
  assert.deepEqual(withoutIds(await seatsOf(hall, early.room)), { blue: person('', false), red: person() });
});

scenario('whoever asks again is paired with one who waits elsewhere', OWN, async (hall) => {
  for (const returns of [false, true]) {
    const first = await seeker(hall, 'Aoi');
    await leave(hall, first);
    await hall.advance(30_000);
    const second = await seeker(hall);
    const back = returns && (await hall.join(first.room, { key: first.key }));

    const answer = await hall.match(first.key);
    assert.deepEqual(answer, { room: second.room, seat: 'red' });
    assert.deepEqual(await hall.match(first.key), answer);
    assert.deepEqual(await hall.match(second.key), { room: second.room, seat: 'blue' });
    assert.deepEqual(
      withoutIds((await hall.join(second.room, { key: first.key })).members.seats.red),
      person('Aoi'),
    );
    assert.deepEqual(await seatsOf(hall, first.room), { blue: null, red: null });
    if (back) await back.until(() => back.seats.length === 0);
  }
});

scenario('two who wait and ask again at once end in one room', OWN, async (hall) => {
  const first = await seeker(hall);
  await leave(hall, first);
  await hall.advance(30_000);
  const second = await seeker(hall);
  await hall.join(first.room, { key: first.key });
  const [one, other] = await Promise.all([hall.match(first.key), hall.match(second.key)]);
  assert.deepEqual([one.room, [one.seat, other.seat].sort()], [other.room, ['blue', 'red']]);
});

scenario('only an unplayed round with the options that were asked for gets a stranger', OWN, async (hall) => {
  async function listed(options) {
    const room = await hall.createRoom(options, { listed: true });
    return { room, player: await hall.join(room, { seats: ['blue'] }) };
  }
  const ask = async (options) =>
    (await hall.post('/api/match', { game: 'tank', key: newSecret(), options })).body;
  const [practice, dudeney] = [await listed({ distance: 4 }), await listed({ board: 'dudeney' })];
  const [moved, hinted] = [await listed(), await listed()];
  assert.deepEqual(
    [dudeney.player.welcome.seeking, moved.player.welcome.seeking],
    [{ board: 'dudeney' }, {}],
  );
  assertHas(await moved.player.play(BLUE_OPENS), { seeking: undefined });
  await hinted.player.play(HINT);

  const { room, seat } = await stranger(hall);
  assert.deepEqual(
    [[practice, dudeney, moved, hinted].some((other) => other.room === room), seat],
    [false, 'blue'],
  );
  assert.deepEqual(await ask({ board: 'classic', bot: null }), { room, seat: 'red' });
  assert.deepEqual(await ask({ board: 'dudeney' }), { room: dudeney.room, seat: 'red' });
  assert.deepEqual(await ask({ board: 'classic', distance: 4 }), { room: practice.room, seat: 'red' });
  assertHas(await moved.player.play(RESTART), { seeking: {} });
  assert.deepEqual(await stranger(hall), { room: moved.room, seat: 'red' });

  const fresh = await ask({ board: 'dudeney' });
  assertHas((await hall.readRoom(fresh.room)).state, { board: 'dudeney' });
});

scenario('options that cannot be matched are refused', OWN, async (hall) => {
  const ask = (options) => hall.post('/api/match', { game: 'tank', key: newSecret(), options });
  assertFailure(await ask([]), 400, 'bad_message', { field: 'options' });
  assertFailure(await ask({ board: 'round' }), 400, 'bad_options', { field: 'board' });
  assertFailure(await ask({ bot: 'red' }), 400, 'bad_options', { field: 'options' });
});

scenario('one whose partner has left in mid-game asks again, and keeps that game', OWN, async (hall) => {
  const [blue, red] = [await seeker(hall), await seeker(hall)];
  await blue.player.play(BLUE_OPENS);
  await red.player.accepted({ type: 'leave' });
  const next = await hall.match(blue.key);
  assert.notEqual(next.room, blue.room);
  assert.deepEqual(await stranger(hall), { room: next.room, seat: 'red' });
  assert.deepEqual(withoutIds(await seatsOf(hall, blue.room)), { blue: person(), red: null });
});

scenario(
  'a seeker who was online when the server died does not count until they are back',
  OWN,
  async (hall) => {
    const first = await seeker(hall);
    await first.player.accepted({ type: 'chat_mode', who: 'seats' });
    await hall.killAndStart();
    const { room } = await stranger(hall);
    assert.notEqual(room, first.room);
    await hall.join(first.room, { key: first.key });
    assert.deepEqual(await stranger(hall), { room: first.room, seat: 'red' });
  },
);

scenario('one who sat down by hand gives that seat up too, and takes their name along', OWN, async (hall) => {
  const older = await seeker(hall);
  const room = await hall.createRoom({}, { listed: true });
  const player = await hall.join(room, { seats: ['blue'], name: 'Aoi' });
  assert.deepEqual(await hall.match(player.key), { room: older.room, seat: 'red' });
  assert.deepEqual(withoutIds((await seatsOf(hall, older.room)).red), person('Aoi', false));
  assert.deepEqual(await seatsOf(hall, room), { blue: null, red: null });
});

scenario('a move beside a partner who never came costs no place over a reload', OWN, async (hall) => {
  const first = await seeker(hall);
  await stranger(hall);
  await first.player.play(BLUE_OPENS);
  await hall.advance(ARRIVAL_MS);
  await untilAlone(first.player, 'red');
  await leave(hall, first);
  assert.deepEqual(await stranger(hall), { room: first.room, seat: 'red' });
});

scenario('in a room that was unlisted, nobody is given up', OWN, async (hall) => {
  const first = await seeker(hall);
  await first.player.accepted({ type: 'listing', listed: false });
  await leave(hall, first);
  await hall.join(first.room, { seats: ['red'] });
  await hall.advance(10 * ARRIVAL_MS);
  assert.deepEqual(withoutIds((await seatsOf(hall, first.room)).blue), person('', false));
});
