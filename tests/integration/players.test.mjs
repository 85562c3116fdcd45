// One player in many rooms: tied seats, their list, and absorbing another player.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { createDuel, deploy, RESIGN, wonBy } from '../support/contests.mjs';
import { LONG_FALL, RESUME } from '../support/driller-actions.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { inBatches } from '../support/many.mjs';
import { METRICS, scrape, untilMetrics } from '../support/metrics.mjs';
import { blueOf, roomsOf, rowOf, wonBattle } from '../support/people.mjs';
import { digToTheEnd, WINS } from '../support/results.mjs';
import { scenario } from '../support/scenario.mjs';
import { BLUE_OPENS, GIVE_UP, RED_REPLIES, RESTART, shuffle } from '../support/tank-actions.mjs';

const LEAVE = { type: 'leave' };
const EMPTY = { gridhall_loaded_rooms: 0 };

scenario(
  'a later join with the player holds the seat, whatever its key, and so does the key',
  async (hall) => {
    const [player, invite] = [newSecret(), newSecret()];
    const { room, blue } = await blueOf(hall, player, { invite, name: 'Aoi' });
    const phone = await hall.join(room, { player });
    assertHas(phone.welcome, { seats: ['blue'], member: blue.welcome.member });
    assertHas(phone.members, { spectators: 0, seats: blue.members.seats });
    await phone.play(BLUE_OPENS);
    assert.deepEqual((await hall.join(room, { key: blue.key })).seats, ['blue']);
    assert.deepEqual((await hall.join(room, { player: newSecret() })).seats, []);

    await phone.accepted(LEAVE);
    await blue.drain();
    assert.deepEqual([blue.seats, await roomsOf(hall, player)], [[], []]);
  },
);

scenario('a device that watches gets the seat that its player takes on another', async (hall) => {
  const [room, player] = [await hall.createRoom(), newSecret()];
  const phone = await hall.join(room, { player });
  await hall.join(room, { player, seats: ['red'] });
  assert.deepEqual((await phone.next('members')).seats, ['red']);
});

scenario(
  'a seat that the key held already is tied, and then stays with its player',
  { own: true },
  async (hall) => {
    const [player, other] = [newSecret(), newSecret()];
    const { room, blue } = await blueOf(hall);
    const { member } = await blue.join({ player });
    assert.equal(member, blue.welcome.member);
    await hall.join(room, { key: blue.key, player: other, seats: ['red'], name: 'Both' });
    for (const step of [() => {}, () => hall.restart()]) {
      await step();
      assert.deepEqual([await roomsOf(hall, player), await roomsOf(hall, other)], [[room], []]);
      assertHas((await hall.join(room, { player })).welcome, { seats: ['blue', 'red'], member });
      assert.deepEqual((await hall.join(room, { player: other })).seats, []);
    }
  },
);

scenario('a seat that is left and taken again is its new player’s', async (hall) => {
  const [player, other] = [newSecret(), newSecret()];
  const { room, blue } = await blueOf(hall, player);
  await blue.accepted(LEAVE);
  await blue.join({ player: other, seats: ['blue'] });
  assert.deepEqual([await roomsOf(hall, player), await roomsOf(hall, other)], [[], [room]]);
});

scenario(
  'a match ties its seat at once, and never pairs a player with themselves',
  { own: true },
  async (hall) => {
    const [player, other] = [newSecret(), newSecret()];
    const { room } = await hall.match(newSecret(), 'Aoi', { player });
    assert.deepEqual(await hall.match(newSecret(), undefined, { player }), { room, seat: 'blue' });
    assert.deepEqual(await hall.match(newSecret(), 'Ren', { player: other }), { room, seat: 'red' });
    const holders = { blue: { name: 'Aoi', bot: false }, red: { name: 'Ren', bot: false } };
    assertHas(await rowOf(hall, player, room), { seats: ['blue'], your_turn: true, holders });
    assertHas(await rowOf(hall, other, room), { seats: ['red'], your_turn: false });
    assert.deepEqual((await hall.join(room, { player: other })).seats, ['red']);
  },
);

scenario('a seeker who is sent to another room has only that one', { own: true }, async (hall) => {
  const [key, player] = [newSecret(), newSecret()];
  await hall.match(key, undefined, { player });
  const { room } = await blueOf(hall, undefined, { listed: true });
  assert.deepEqual(await hall.match(key, undefined, { player }), { room, seat: 'red' });
  assert.deepEqual(await roomsOf(hall, player), [room]);
});

scenario(
  'your_turn follows each move, in memory, at rest and after a crash',
  { flags: METRICS },
  async (hall) => {
    const players = { blue: newSecret(), red: newSecret() };
    const room = await hall.createRoom();
    async function assertTurnOf(seat) {
      for (const [own, player] of Object.entries(players)) {
        assertHas(await rowOf(hall, player, room), { seats: [own], your_turn: own === seat, over: !seat });
      }
    }
    for (const [seat, player] of Object.entries(players)) await hall.join(room, { player, seats: [seat] });
    async function rest() {
      hall.hangUp();
      await untilMetrics(hall.server, EMPTY);
    }
    const interruptions = [rest, () => hall.killAndStart(), () => hall.restart(), rest];
    for (const [index, interrupt] of interruptions.entries()) {
      const [mover, other] = index % 2 ? ['red', 'blue'] : ['blue', 'red'];
      await assertTurnOf(mover);
      await (await hall.join(room, { player: players[mover] })).play(shuffle(index));
      await assertTurnOf(other);
      await interrupt();
    }
    const blue = await hall.join(room, { player: players.blue });
    await blue.accepted({ type: 'act', action: GIVE_UP });
    await (await hall.join(room, { player: players.red })).play(GIVE_UP);
    await assertTurnOf(undefined);
    await rest();
    await assertTurnOf(undefined);
    await (await hall.join(room, { player: players.red })).play(RESTART);
    await assertTurnOf('blue');
  },
);

scenario('your_turn needs a seat that is neither the player’s nor the bot’s', async (hall) => {
  const player = newSecret();
  const turnIn = async (fields) =>
    (await rowOf(hall, player, (await blueOf(hall, player, fields)).room)).your_turn;
  assert.equal(await turnIn({}), true);
  assert.equal(await turnIn({ seats: ['blue', 'red'] }), false);
  assert.equal(await turnIn({ options: { bot: 'red' } }), false);
  assert.equal(await turnIn({ game: 'srpg', seats: ['player'] }), false);
  assert.equal(await turnIn({ game: 'driller', seats: ['player'] }), false);
  assert.equal(await turnIn({ game: 'duel' }), false, 'it has not begun');
});

scenario(
  'a row tells a contest: whom it waits for, who won, and the score',
  { clock: true },
  async (hall) => {
    const [aoi, ren] = [newSecret(), newSecret()];
    const options = { arena: 1, clock: { base_s: 60, increment_s: 1 } };
    const room = await createDuel(hall, options);
    const blue = await hall.join(room, { player: aoi, seats: ['blue'], name: 'Aoi' });
    const red = await hall.join(room, { player: ren, seats: ['red'], name: 'Ren' });
    await Promise.all([red.drain(), blue.drain()]);
    assertHas(await rowOf(hall, aoi, room), { your_turn: true, options, outcome: undefined });
    await deploy(blue);
    assert.deepEqual(
      [(await rowOf(hall, aoi, room)).your_turn, (await rowOf(hall, ren, room)).your_turn],
      [false, true],
    );

    const now = await hall.advance(5000);
    const { state } = await red.play(RESIGN);
    assert.deepEqual(await rowOf(hall, aoi, room), {
      room,
      game: 'duel',
      seats: ['blue'],
      over: true,
      your_turn: false,
      round: 1,
      active: new Date(now).toISOString().replace(/\.\d+/, ''),
      status: state.status,
      options,
      holders: { blue: { name: 'Aoi', bot: false }, red: { name: 'Ren', bot: false } },
      names: { blue: 'Aoi', red: 'Ren' },
      outcome: wonBy('blue', 'resigned'),
      score: { blue: 1, red: 0 },
    });
  },
);

scenario(
  'a row tells a level from its options, the bot, and a real-time round’s end',
  { clock: true },
  async (hall) => {
    const player = newSecret();
    const driller = { game: 'driller', seats: ['player'] };
    const own = await blueOf(hall, player, { ...driller, options: { field: LONG_FALL, seed: 3 } });
    await own.blue.play(RESUME);
    assertHas(await rowOf(hall, player, own.room), {
      options: { seed: 3 },
      own_level: true,
      status: 'playing',
    });
    await own.blue.close();

    const dug = await blueOf(hall, player, driller);
    await digToTheEnd(hall, dug.blue);
    const { score } = await hall.result(dug.room);
    assertHas(await rowOf(hall, player, dug.room), {
      over: true,
      status: dug.blue.state.status,
      board_score: score,
    });

    const { room } = await blueOf(hall, player, { options: { bot: 'red' } });
    assert.deepEqual((await rowOf(hall, player, room)).holders.red, { name: 'Bot', bot: true });
  },
);

scenario('with history, a seat that was left after a finished round is still listed', async (hall) => {
  const [player, history] = [newSecret(), { history: true }];
  const unfinished = await blueOf(hall, player);
  await unfinished.blue.play(BLUE_OPENS);
  await unfinished.blue.accepted(LEAVE);
  const { room, seat } = await wonBattle(hall, player, 1, { listed: false });
  await seat.accepted(LEAVE);
  await (await hall.join(room, { seats: ['player'] })).play(RESTART);
  assert.deepEqual([await roomsOf(hall, player), await roomsOf(hall, player, history)], [[], [room]]);
  const left = {
    seats: [],
    left: ['player'],
    round: 1,
    over: true,
    status: 'won',
    board_score: WINS[1].score,
  };
  assertHas(await rowOf(hall, player, room, history), left);

  const duel = await blueOf(hall, player, { game: 'duel', options: { bot: 'red' } });
  await duel.blue.drain();
  await deploy(duel.blue);
  await duel.blue.accepted(LEAVE);
  assertHas(await rowOf(hall, player, duel.room, history), { left: ['blue'], outcome: wonBy('red', 'left') });
});

scenario(
  'pages of 50 have the turns first, then the latest, and load no room',
  { clock: true, flags: METRICS },
  async (hall) => {
    const player = newSecret();
    const open = (index) => blueOf(hall, player, { seats: index % 2 ? ['blue'] : ['blue', 'red'] });
    const made = [];
    for (let index = 0; index < 104; index++) made.push({ ...(await open(index)), isTurn: index % 2 === 1 });
    await inBatches(5, () => blueOf(hall, newSecret()));
    const [oldest] = made;
    await hall.advance(1000);
    await oldest.blue.play(BLUE_OPENS, RED_REPLIES);
    const newest = made.slice(1).reverse();
    const expected = [
      ...newest.filter(({ isTurn }) => isTurn),
      oldest,
      ...newest.filter(({ isTurn }) => !isTurn),
    ];
    async function assertPages() {
      const pages = [await hall.me(player)];
      while (pages.at(-1).next) pages.push(await hall.me(player, { after: pages.at(-1).next }));
      assert.deepEqual(
        pages.map(({ rooms }) => rooms.length),
        [50, 50, 4],
      );
      assert.deepEqual(
        pages.flatMap(({ rooms }) => rooms).map((row) => [row.room, row.your_turn]),
        expected.map(({ room, isTurn }) => [room, isTurn]),
      );
    }
    await assertPages();
    hall.hangUp();
    await untilMetrics(hall.server, EMPTY);
    await assertPages();
    assertHas(await scrape(hall.server), EMPTY);
  },
);

scenario('absorb gives all seats to the first player, also in a room that is being played', async (hall) => {
  const [first, second] = [newSecret(), newSecret()];
  const shared = await blueOf(hall, first);
  const red = await hall.join(shared.room, { player: second, seats: ['red'] });
  const own = await blueOf(hall, second);
  const { rooms } = await hall.me(first, { absorb: second });
  assert.deepEqual(
    rooms.map(({ room, seats, your_turn }) => [room, seats, your_turn]),
    [
      [own.room, ['blue'], true],
      [shared.room, ['blue', 'red'], false],
    ],
  );

  // The room writes the seat again from memory, where it is still the second player's.
  await own.blue.join({ name: 'Renamed' });
  assert.deepEqual(await roomsOf(hall, second), []);
  assert.deepEqual((await hall.join(own.room, { player: second })).seats, []);
  assert.deepEqual((await hall.join(own.room, { player: first })).seats, ['blue']);
  assert.deepEqual((await hall.join(shared.room, { player: first })).seats, ['blue', 'red']);
  await shared.blue.play(BLUE_OPENS, RED_REPLIES);
  assert.deepEqual((await hall.join(shared.room, { key: red.key, player: second })).seats, ['red']);
  assert.equal((await hall.me(first, { absorb: first })).rooms.length, 2);
  assert.deepEqual(await roomsOf(hall, second), []);
});

scenario(
  'a leaderboard has one entry for each player, and one for each room without',
  { own: true },
  async (hall) => {
    const [aoi, ren] = [newSecret(), newSecret()];
    const board = async () => (await hall.leaderboard('srpg')).map(({ room, round }) => `${room}/${round}`);
    const entries = (...rooms) => rooms.map(({ room }) => `${room}/1`);
    const [worse, best, rens] = [
      await wonBattle(hall, aoi, 2),
      await wonBattle(hall, aoi, 0),
      await wonBattle(hall, ren, 1),
    ];
    const [nobodys, tiedLater] = [await wonBattle(hall, undefined, 2), await wonBattle(hall, undefined, 3)];
    assert.deepEqual(await board(), entries(best, rens, nobodys, tiedLater));
    const ranks = async (...rooms) =>
      Promise.all(rooms.map(async ({ room }) => (await hall.result(room)).rank));
    assert.deepEqual(await ranks(best, worse, nobodys), [1, null, 3]);
    const own = async (player) =>
      (await hall.post('/api/me/leaderboards/srpg', { player })).body.entries.map((entry) => entry.own);
    assert.deepEqual(await own(ren), [undefined, true, undefined, undefined]);

    await tiedLater.seat.join({ player: ren });
    await rens.seat.accepted(LEAVE);
    assert.deepEqual(await board(), entries(best, rens, nobodys));
    await hall.me(aoi, { absorb: ren });
    assert.deepEqual([await board(), await own(aoi)], [entries(best, nobodys), [true, undefined]]);
    await best.seat.accepted({ type: 'listing', listed: false });
    assert.deepEqual([await board(), await ranks(best, rens)], [entries(rens, nobodys), [1, 1]]);
  },
);

scenario('two players who take turns in one room have an entry each', { own: true }, async (hall) => {
  const { room, seat } = await wonBattle(hall, newSecret(), 0);
  await seat.accepted(LEAVE);
  const second = await hall.join(room, { seats: ['player'], player: newSecret() });
  await second.play(RESTART, ...WINS[1].actions);
  assert.deepEqual(
    (await hall.leaderboard('srpg')).map(({ round }) => round),
    [1, 2],
  );
  assert.equal((await hall.result(room)).rank, 2);
});

scenario('a secret of the wrong shape, and any other wrong field, is named', async (hall) => {
  const player = newSecret();
  for (const [body, field] of [
    [{ player: 'short' }, 'player'],
    [{ player, absorb: 7 }, 'absorb'],
    [{ absorb: player }, 'player'],
    [{ player, history: 'yes' }, 'history'],
    ...[7, '', '1.2', '1.2.3.4', '1.-2.3'].map((after) => [{ player, after }, 'after']),
  ]) {
    assertFailure(await hall.post('/api/me', body), 400, 'bad_message', { field }, JSON.stringify(body));
  }
  const wrong = { game: 'tank', key: player, player: 'short' };
  for (const path of ['/api/match', '/api/me/leaderboards/srpg']) {
    assertFailure(await hall.post(path, wrong), 400, 'bad_message', { field: 'player' });
  }
  const client = await hall.connect(await hall.createRoom());
  await client.refused(client.joining({ player: 'short' }), 'bad_message', { field: 'player' });
});
