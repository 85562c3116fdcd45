// `gridhall erase`: a name or a player goes, and everybody else's games stay whole.
import assert from 'node:assert/strict';
import { RESTART } from '../support/actions.mjs';
import { newSecret } from '../support/client.mjs';
import { assertOneLine, replayedState } from '../support/command.mjs';
import { catchUp, createDuel, deploy, RESIGN, wonBy } from '../support/contests.mjs';
import { LONG_FALL } from '../support/driller-actions.mjs';
import { playing } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { operatorOf } from '../support/operator.mjs';
import { blueOf, roomsOf, wonBattle } from '../support/people.mjs';
import { playingRace } from '../support/races.mjs';
import { win, winner, WINS } from '../support/results.mjs';
import { scenario } from '../support/scenario.mjs';
import { changeStore, rowCounts } from '../support/store-rows.mjs';
import { BLUE_OPENS, RED_REPLIES } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';

const OWN = { own: true };

const untilSettled = (hall) =>
  eventually(async () => (await rowCounts(hall.server.data)).erasures === 0, 'the server to do its part');
const entries = async (hall) =>
  (await hall.leaderboard('srpg')).map(({ room, names }) => [room, names.player]);
const namesIn = async (hall, room, round) => (await hall.replay(room, round)).names;

scenario('a name goes from seats, replays and leaderboards, and its holders play on', OWN, async (hall) => {
  const operator = await operatorOf(hall);
  await winner(hall, WINS[0], { name: 'Rüde' });
  const honest = await winner(hall, WINS[1], { name: 'Rüdeger' });
  const { room, blue, red } = await hall.pair();
  await red.join({ name: 'RÜDE' });
  await blue.play(BLUE_OPENS);
  const waiting = await hall.match(newSecret(), 'rüde');
  await hall.match(newSecret(), 'Rüde');

  const said = await operator.run('erase', '--name', 'rüde');
  assert.match(said, /"rüde" from 3 rooms: 4 seats, [23] rounds and 1 result /);
  assert.deepEqual(await entries(hall), [[honest.room, 'Rüdeger']]);
  await blue.until(() => blue.members.seats.red.name === '', 'the name to go');
  await untilSettled(hall);
  await red.play(RED_REPLIES);
  await red.accepted({ type: 'act', action: RESTART });
  await blue.play(RESTART);
  for (const round of [1, 2]) assert.deepEqual(await namesIn(hall, room, round), { blue: 'Blue', red: '' });
  await replayedState(await hall.replay(room, 1));
  assert.doesNotMatch(JSON.stringify(await hall.readRoom(waiting.room)), /rüde/i);
  assert.deepEqual(await operator.find('rüde'), [honest.room]);
  assertOneLine(await operator.try('erase', '--name', 'rüde'), 1, /no room has that name/);
});

for (const isRunning of [true, false]) {
  scenario(
    `a player goes under any name, ${isRunning ? 'beside' : 'without'} a server`,
    OWN,
    async (hall) => {
      const operator = await operatorOf(hall);
      const [pest, other] = [newSecret(), newSecret()];
      const { room: taken, seat } = await wonBattle(hall, pest, 0);
      await seat.join({ name: 'Ren' });
      await seat.accepted({ type: 'leave' });
      await win(await hall.join(taken, { seats: ['player'], player: other, name: 'Ren' }), WINS[2]);
      await wonBattle(hall, pest, 1);
      const { room: tank, blue } = await blueOf(hall, pest, { name: 'Pest' });
      await hall.join(tank, { seats: ['red'], name: 'Red' });
      await blue.play(BLUE_OPENS);
      await hall.saveMap(pest, { game: 'srpg', options: { map: ['00'] } });
      await hall.saveMap(other, { game: 'srpg', options: { map: ['00'] } });
      const handle = await operator.playerNamed('Pest');

      if (!isRunning) await hall.server.kill();
      assert.match(
        await operator.run('erase', handle),
        /3 rooms: 2 seats, 2 rounds and 2 results.*\n.* 1 map\n/,
      );
      if (!isRunning) await hall.server.start();
      assert.deepEqual(await entries(hall), [[taken, 'Ren']]);
      await untilSettled(hall);
      assert.deepEqual(
        [await namesIn(hall, taken, 1), await namesIn(hall, taken, 2)],
        [{ player: '' }, { player: 'Ren' }],
      );
      const { members, seq } = await hall.readRoom(tank);
      assert.deepEqual([members.seats.blue, members.seats.red.name, seq], [null, 'Red', 1]);
      assert.deepEqual(await namesIn(hall, tank), { blue: '', red: 'Red' });
      assert.deepEqual([await roomsOf(hall, pest), await roomsOf(hall, other)], [[], [taken]]);
      assert.deepEqual([(await hall.maps(pest)).length, (await hall.maps(other)).length], [0, 1]);
      assert.deepEqual(await operator.find(handle), []);
    },
  );
}

scenario('a name is found as it looks, whatever is hidden in it', OWN, async (hall) => {
  const operator = await operatorOf(hall);
  const seated = async (name) => (await blueOf(hall, newSecret(), { name })).room;
  for (const name of [' Ru de ', 'R\u200bu\u00a0 de\ufe0f', '\u202eru\u3000d\u00ade\u{e0041}', '\u3164'])
    await seated(name);
  const [joined, spaced] = [await seated('Rude'), await seated(' ')];
  await seated('');
  assert.equal((await operator.find('u d')).length, 3);
  assert.match(await operator.run('erase', '--name', 'ru de'), /from 3 rooms: 3 seats/);
  assert.match(await operator.run('erase', '--name', '\u3164'), /from 1 room: 1 seat/);
  assert.deepEqual([await operator.find('ru'), await operator.find(' ')], [[joined], [spaced]]);
});

scenario("a player goes from the seats that they gave up, and a namesake's stay", OWN, async (hall) => {
  const operator = await operatorOf(hall);
  const room = await hall.createRoom();
  const [pest, key] = [newSecret(), newSecret()];
  const playRound = async (fields) => {
    const seat = await hall.join(room, { seats: ['blue', 'red'], ...fields });
    await seat.play(BLUE_OPENS, RESTART);
    await seat.accepted({ type: 'leave' });
    return seat;
  };
  await playRound({ player: newSecret(), name: 'Ren' });
  await playRound({ player: pest, name: 'Ren' });
  await playRound({ player: pest, name: 'Pest', key });
  await playRound({ player: newSecret(), name: 'Aoi' });
  const seat = await playRound({ player: pest, name: 'Pest', key });
  await seat.join({ seats: ['red'], player: pest, name: 'Pest' });

  await operator.run('erase', await operator.playerNamed('Pest'));
  await untilSettled(hall);
  for (const [index, name] of ['Ren', '', '', 'Aoi', '', ''].entries())
    assert.deepEqual(await namesIn(hall, room, index + 1), { blue: name, red: name }, `round ${index + 1}`);
});

scenario("a result is its first seat's, and one from before keys is nobody's", OWN, async (hall) => {
  const operator = await operatorOf(hall);
  const pest = newSecret();
  const { room: old, player } = await winner(hall, WINS[0], { name: 'Ren' });
  await player.accepted({ type: 'leave' });
  await hall.join(old, { seats: ['player'], player: pest, name: 'Ren' });
  const { room: led } = await blueOf(hall, pest, { name: 'Pest' });
  await hall.join(led, { seats: ['red'], name: 'Red' });
  const { room: joined } = await blueOf(hall, newSecret(), { name: 'Blue' });
  await hall.join(joined, { seats: ['red'], player: pest, name: 'Pest' });
  const handle = await operator.playerNamed('Pest');
  await hall.server.stop();
  // Only a game of one's own has both a leaderboard and two seats.
  await changeStore(
    hall.server.data,
    `UPDATE results SET key_hash = NULL;
     INSERT INTO results (room, round, board, listed, score, demerit, tie_break, ended_ms, key_hash, player_hash)
     SELECT room, 1, 'tank/1/', 1, 0, 0, 0, 0, key_hash, player_hash
     FROM seats JOIN ties USING (room, key_hash) WHERE seat = 'blue'`,
  );

  assert.match(await operator.run('erase', handle), /3 seats, 2 rounds and 1 result /);
  await hall.server.start();
  assert.deepEqual(await entries(hall), [[old, 'Ren']]);
  assert.deepEqual(await namesIn(hall, led), { blue: '', red: 'Red' });
  assert.deepEqual(await namesIn(hall, joined), { blue: 'Blue', red: '' });
});

scenario(
  "a seat with no player loses the duel that is on, and the rival's rounds stay",
  OWN,
  async (hall) => {
    const operator = await operatorOf(hall);
    const room = await createDuel(hall);
    const blue = await hall.join(room, { seats: ['blue'], name: 'Blue' });
    const red = await hall.join(room, { seats: ['red'], name: 'Pest' });
    const deployBoth = async () => {
      await catchUp(red, blue);
      await deploy(red);
      await deploy(blue);
    };
    await deployBoth();
    await blue.play(RESIGN);
    await blue.accepted({ type: 'act', action: RESTART });
    await red.play(RESTART);
    await deployBoth();
    const first = await hall.replay(room, 1);

    await operator.run('erase', (await operator.json('rooms', room)).rooms[0].seats.red.player);
    await blue.until(() => blue.members.seats.red === null, 'the seat to be freed');
    await untilSettled(hall);
    assertHas(await hall.readRoom(room), {
      outcome: wonBy('blue', 'left'),
      names: { blue: 'Blue', red: '' },
    });
    assert.deepEqual(await hall.replay(room, 1), { ...first, names: { blue: 'Blue', red: '' } });
    await replayedState(await hall.replay(room, 2));
    await red.drain();
    assert.deepEqual([red.seats, red.members.guests[0].name], [[], '']);
  },
);

scenario('a race goes on for the others', { own: true, clock: true }, async (hall) => {
  const operator = await operatorOf(hall);
  const { room, p1 } = await playingRace(hall, {}, 3);
  await operator.run('erase', await operator.playerNamed('P2'));
  await p1.until(() => p1.members.seats.p2 === null, 'the seat to be freed');
  await untilSettled(hall);
  await hall.advance(1000);
  assert.equal((await hall.readRoom(room)).state.status, 'playing');
  assertHas(await namesIn(hall, room), { p1: 'P1', p2: '', p3: 'P3' });
});

scenario(
  'a shaft that runs is paused, and a seat from matching is freed',
  { own: true, clock: true },
  async (hall) => {
    const operator = await operatorOf(hall);
    const pest = newSecret();
    const { player } = await playing(hall, { field: LONG_FALL });
    await player.join({ player: pest, name: 'Pest' });
    const { room } = await hall.match(newSecret(), 'First');
    await hall.match(newSecret(), 'Pest', { player: pest });
    await operator.run('erase', await operator.playerNamed('Pest'));
    await player.until(() => player.state.status === 'paused' && player.seats.length === 0, 'the seat to go');
    await untilSettled(hall);
    const { blue, red } = (await hall.readRoom(room)).members.seats;
    assert.deepEqual([blue.name, red, await operator.find('pest')], ['First', null, []]);
  },
);

scenario("the bot's name is not a player's", OWN, async (hall) => {
  const { room } = await blueOf(hall, newSecret(), { options: { bot: 'red' }, name: 'Bot' });
  await (await operatorOf(hall)).run('erase', '--name', 'bot');
  await untilSettled(hall);
  assert.deepEqual(await namesIn(hall, room), { blue: '', red: 'Bot' });
});
