// Games of one's own, built from outside the tree: what the core gives them, and a store that outlives them.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { test } from 'node:test';
import { newSecret } from '../support/client.mjs';
import { gridhall, runBackup, SILENT_SUCCESS } from '../support/command.mjs';
import { act, catchUp, clockOf, DAY, DRAW, RESIGN, SECOND, wonBy } from '../support/contests.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure, assertGone } from '../support/hall.mjs';
import { operatorOf } from '../support/operator.mjs';
import { copyGame, FOUR, HANDS, OwnBuild, TREE } from '../support/own-games.mjs';
import { needsBinary, scenario } from '../support/scenario.mjs';
import { binary, scratchFolder } from '../support/server.mjs';
import { isOnPostgres } from '../support/test-database.mjs';

const withGames = join(scratchFolder(), 'gridhall');
const OWN = { clock: true, command: [withGames] };
const RESTART = { kind: 'restart' };
const TRIO = ['north', 'east', 'west'];

const WITH_OPTIONS = `
static bool check_options(const json_t *options, Fault *fault) {
    if (in_field(options, "told"))
        game_refuse(fault, "bad_value", "Not that.");
    return !in_field(options, "told") && !in_field(options, "mute");
}
const Game GAME_TABLE = {.options = {(const char *const[]){"told", "mute"}, 2}, .check_options = check_options,`;

test('make takes folders however they are written, and follows the list as it changes', needsBinary, () => {
  const build = new OwnBuild();
  const has = (words) => readFileSync(build.binary).includes(words);
  const games = [
    `${copyGame(FOUR, 'four', { 'server/four.c': ['const Game GAME_TABLE = {', WITH_OPTIONS] })}/`,
    relative(TREE, HANDS),
    copyGame(FOUR, 'no-apply', {
      'server/four.c': ['.apply = apply,', '.apply = 0 ? apply : NULL,'],
      'client-web': null,
    }),
  ];
  build.make(...games);
  copyFileSync(build.binary, withGames);
  assert.ok(has('column_full') && has('Four in a Row'));
  assert.doesNotMatch(build.make(...games), /CC|BUNDLE|LINK/);

  build.make();
  assert.ok(!has('column_full') && !has('Four in a Row') && !has('kit-board'));
});

async function pair(hall, options) {
  const room = await hall.createRoom(options, { game: 'four' });
  const blue = await hall.join(room, { seats: ['blue'], name: 'Blue' });
  const red = await hall.join(room, { seats: ['red'], name: 'Red' });
  await catchUp(red, blue);
  return { room, blue, red };
}

const drop = (col) => ({ kind: 'drop', col });

/** Drops discs in turn, and gives the last update. */
async function dropAll(first, second, cols) {
  for (const [i, col] of [...cols].entries()) await [first, second][i % 2].play(drop(Number(col)));
  await catchUp(...(cols.length % 2 ? [first, second] : [second, first]));
  return first.updates.at(-1);
}

scenario(
  'own games follow ours, and one with a mistake in its table is named and left out',
  OWN,
  async (hall) => {
    const { games } = await hall.read('/api/games');
    assert.deepEqual(
      games.map(({ name }) => name),
      ['tank', 'driller', 'srpg', 'duel', 'race', 'four', 'hands'],
    );
    assert.deepEqual(games[5], { name: 'four', seats: ['blue', 'red'], rules: 1 });
    assertFailure(await hall.post('/api/rooms', { game: 'no-apply' }), 400, 'unknown_game');
    const page = String((await hall.get(`/r/${(await pair(hall)).room}`)).bytes);
    assert.match(page, /og:title" content="Four in a Row · gridhall"/);
    assert.match(page, /name="description" content="Drop your discs, /);
    assert.match(hall.server.log, /the game no-apply is left out.*`apply` is missing/);
  },
);

scenario('four in a row: each way to a line, a full board, and who begins', OWN, async (hall) => {
  const { room, blue, red } = await pair(hall);
  assert.equal(blue.clock, undefined);
  assertHas(await dropAll(blue, red, '0101010'), { over: true, outcome: wonBy('blue', 'four') });
  const rematch = async () => {
    await blue.accepted(act(RESTART));
    await red.play(RESTART);
    await catchUp(red, blue);
  };
  const winners = () => blue.state.columns.flat().filter(({ wins }) => wins).length;
  for (const [first, second, cols, outcome, count] of [
    [red, blue, '001144223', wonBy('red', 'four'), 5],
    [blue, red, '23344545505', wonBy('blue', 'four'), 4],
    [red, blue, '643322121161', wonBy('blue', 'four'), 4],
    [
      blue,
      red,
      '010101101010232323323232454545545454666666',
      { ranks: { blue: 1, red: 1 }, cause: 'full' },
      0,
    ],
  ]) {
    await rematch();
    assert.deepEqual((await dropAll(first, second, cols)).outcome, outcome, cols);
    assert.equal(winners(), count, cols);
  }
  await blue.refused(act(drop(0)), 'game_over');
  assert.deepEqual((await hall.frames(room)).frames.at(-1).state, blue.state);
});

scenario('the core reads and refuses a game’s actions for it', OWN, async (hall) => {
  const early = await hall.join(await hall.createRoom({}, { game: 'four' }), { seats: ['blue'] });
  await early.refused(act(drop(0)), 'illegal_move', { reason: 'not_begun' });
  const { blue, red } = await pair(hall);
  await red.refused(act(drop(0)), 'not_your_turn');
  for (const col of [undefined, '3', 1.5, [3]])
    await blue.refused(act(drop(col)), 'bad_action', { field: 'col' });
  await blue.refused(act({ kind: 'lift', col: 0 }), 'bad_action', { field: 'kind' });
  for (const col of [-1, 7, 2 ** 32])
    await blue.refused(act(drop(col)), 'illegal_move', { reason: 'out_of_range' });
  await dropAll(blue, red, '000000');
  await blue.refused(act(drop(0)), 'illegal_move', { reason: 'column_full' });
  await blue.accepted(act(DRAW));
  assertHas((await red.play(DRAW)).outcome, { cause: 'agreed' });
});

scenario(
  'strangers are matched, play on a clock through a kill, resign, and run out of time',
  OWN,
  async (hall) => {
    const wish = { game: 'four', options: { clock: { base_s: 60, increment_s: 2 } } };
    const keys = [newSecret(), newSecret()];
    const player = newSecret();
    const { room } = await hall.match(keys[0], 'Ann', { ...wish, player });
    assert.notEqual((await hall.match(newSecret(), 'Cy', { game: 'four' })).room, room);
    await hall.join(room, { key: keys[0] });
    assert.deepEqual(await hall.match(keys[1], 'Bo', wish), { room, seat: 'red' });
    const enter = async () => [
      await hall.join(room, { key: keys[0] }),
      await hall.join(room, { key: keys[1] }),
    ];
    let [blue, red] = await enter();
    await catchUp(red, blue);
    await hall.advance(5 * SECOND);
    const { state, clock } = await dropAll(blue, red, '34');
    assert.deepEqual(clock, clockOf(57 * SECOND, 62 * SECOND, 'blue'));

    await hall.killAndStart();
    [blue, red] = await enter();
    assertHas(red.welcome, { state, clock });
    assert.deepEqual((await red.play(RESIGN)).outcome, wonBy('blue', 'resigned'));
    assertHas((await hall.me(player)).rooms[0], {
      game: 'four',
      status: 'over',
      outcome: wonBy('blue', 'resigned'),
    });

    await red.accepted(act(RESTART));
    await blue.play(RESTART);
    await catchUp(blue, red);
    await dropAll(red, blue, '34');
    await hall.advance(62 * SECOND);
    await blue.drain();
    assert.deepEqual(blue.updates.at(-1).outcome, wonBy('blue', 'timeout'));
  },
);

scenario('with `hide` alone, three hands stay secret until the round is over', OWN, async (hall) => {
  const shown = ({ state }) => TRIO.filter((seat) => state.hands[seat].some(Boolean));
  async function deal(seed) {
    const room = await hall.createRoom({ seed }, { game: 'hands' });
    const players = [await hall.join(room, { seats: ['north'] })];
    assert.deepEqual(shown(players[0]), [], 'anybody may try a seat before it begins');
    for (const seat of TRIO.slice(1)) players.push(await hall.join(room, { seats: [seat] }));
    const watcher = await hall.join(room);
    await catchUp(watcher, ...players);
    return { room, players, watcher, hands: players.map(({ state }, i) => state.hands[TRIO[i]]) };
  }
  const { room, players, watcher, hands } = await deal(7);
  assert.deepEqual((await deal(7)).hands, hands);
  assert.notDeepEqual((await deal(8)).hands, hands);
  assert.equal(new Set(hands.flat()).size, 6);
  assert.deepEqual([...players, watcher].map(shown), [['north'], ['east'], ['west'], []]);
  assert.deepEqual(shown(await hall.readRoom(room)), []);
  for (const route of ['replay', 'frames'])
    assertFailure(await hall.get(`/api/rooms/${room}/${route}`), 403, 'forbidden', { reason: 'secret' });

  const first = { kind: 'play', index: 0 };
  await players[1].play(first);
  await players[1].refused(act(first), 'not_your_turn');
  await catchUp(players[1], ...players, watcher);
  const kinds = ({ updates }) =>
    updates
      .at(-1)
      .events.map(({ kind }) => kind)
      .join();
  assert.deepEqual([...players, watcher].map(kinds), ['played', 'played,chose', 'played', 'played']);

  await players[0].play(first);
  const end = await players[2].play(first);
  const rankOf = (i) => 1 + hands.filter(([card]) => card > hands[i][0]).length;
  assert.deepEqual(end.outcome, {
    ranks: Object.fromEntries(TRIO.map((seat, i) => [seat, rankOf(i)])),
    cause: 'over',
  });
  assert.deepEqual(shown(end), TRIO);
  await hall.replay(room);

  const stopped = await deal(7);
  assert.deepEqual(shown(await stopped.players[0].play(RESIGN)), TRIO);
  await hall.replay(stopped.room);
});

scenario(
  'nobody can choose a secret deal, or search for its seed',
  { command: [withGames] },
  async (hall) => {
    const seeded = { game: 'hands', options: { seed: 7 } };
    const refusal = { reason: 'bad_value', field: 'seed' };
    assertFailure(await hall.post('/api/rooms', seeded), 400, 'bad_options', refusal);
    assertFailure(
      await hall.post('/api/match', { ...seeded, key: newSecret() }),
      400,
      'bad_options',
      refusal,
    );
    const host = await hall.join(await hall.createRoom({ seed: 7 }, { game: 'duel' }), { seats: ['blue'] });
    await host.refused({ type: 'next', ...seeded }, 'bad_options');

    const room = await hall.createRoom({}, { game: 'hands' });
    const table = await hall.join(room, { seats: TRIO });
    await table.drain();
    const { hands } = (await table.play(RESIGN)).state;
    await table.play(RESTART);
    await table.play(RESIGN);
    await hall.server.stop();
    await hall.server.start();
    const replays = await Promise.all(
      [1, 2].map((round) => hall.read(`/api/rooms/${room}/replay?round=${round}`)),
    );
    assert.ok(replays.some(({ options }) => options.seed >= 2 ** 32));
    const { frames } = await hall.read(`/api/rooms/${room}/frames?round=1`);
    assert.deepEqual(frames.at(-1).state.hands, hands);
    await hall.replay(room);
  },
);

scenario('the core checks an option in a range, and answers for any refused option', OWN, async (hall) => {
  for (const [game, options, details] of [
    ...[5, 13, '6'].map((cards) => ['hands', { cards }, { reason: 'bad_value', field: 'cards' }]),
    ['four', { told: 1 }, { message: 'Not that.' }],
    ['four', { mute: 1 }, { message: 'The game does not take these options.' }],
  ])
    assertFailure(await hall.post('/api/rooms', { game, options }), 400, 'bad_options', details);

  const table = await hall.join(await hall.createRoom({ cards: 6, seed: 7 }, { game: 'hands' }), {
    seats: TRIO,
  });
  await table.drain();
  const { state } = await table.play(RESIGN);
  assert.deepEqual(Object.values(state.hands).flat().sort(), [1, 2, 3, 4, 5, 6]);

  const key = newSecret();
  const { room } = await hall.match(key, undefined, { game: 'hands' });
  await hall.join(room, { key });
  const roomFor = async (cards) =>
    (await hall.match(newSecret(), undefined, { game: 'hands', options: { cards } })).room;
  assert.notEqual(await roomFor(6), room);
  assert.equal(await roomFor(12), room);
});

scenario('three strangers are matched into one room', OWN, async (hall) => {
  const places = [];
  for (const key of TRIO.map(newSecret)) {
    places.push(await hall.match(key, undefined, { game: 'hands' }));
    await hall.join(places.at(-1).room, { key });
  }
  assert.deepEqual(
    places,
    TRIO.map((seat) => ({ room: places[0].room, seat })),
  );
  assertHas((await hall.readRoom(places[0].room)).state, { status: 'playing' });
});

scenario('a build without the game keeps its rooms, says so, and serves the rest', OWN, async (hall) => {
  const [key, player] = [newSecret(), newSecret()];
  const sought = (await hall.match(key, 'Ann', { game: 'four', player })).room;
  const { room, blue, red } = await pair(hall);
  const { state } = await dropAll(blue, red, '345');
  const restartAs = (program) => {
    hall.server.command = [program];
    return hall.restart();
  };

  await restartAs(binary);
  for (const route of ['', '/replay', '/frames', '/result'])
    assertFailure(await hall.get(`/api/rooms/${room}${route}`), 400, 'unknown_game', {}, route);
  const visitor = await hall.connect(room);
  assertHas(await visitor.request(visitor.joining()), { code: 'unknown_game' });
  const other = await hall.match(key, 'Ann', { player });
  assert.notEqual(other.room, sought);
  assert.deepEqual(
    (await hall.me(player)).rooms.filter(({ game }) => game !== 'tank'),
    [],
  );
  assert.deepEqual((await hall.read('/api/rooms')).rooms, []);
  for (const path of ['/', `/r/${room}`, '/healthz']) assert.equal((await hall.get(path)).status, 200, path);

  const idle = await hall.createRoom();
  await hall.advance(800 * DAY);
  assertFailure(await hall.get(`/api/rooms/${idle}`), 404, 'no_such_room');
  assert.doesNotMatch(hall.server.log, /cannot/);

  await restartAs(withGames);
  assert.deepEqual((await hall.join(room, { key: blue.key })).state, state);
});

scenario("the operator's commands need not have a room's game", OWN, async (hall) => {
  const operator = await operatorOf(hall);
  const [{ room, blue, red }, removed] = [await pair(hall), await pair(hall)];
  await dropAll(blue, red, '34');
  await operator.playerNamed('Blue');
  await hall.server.stop();

  assert.deepEqual(await operator.find('four'), [removed.room, room]);
  await operator.run('remove', removed.room);
  await operator.run('erase', (await operator.json('rooms', room)).rooms[0].seats.blue.player);
  if (!isOnPostgres) {
    const copy = join(scratchFolder(), 'copy.db');
    assert.deepEqual(await runBackup(hall.server.data, copy), SILENT_SUCCESS);
    assertHas(await gridhall('restore', '--data', hall.server.data, copy), { status: 0 });
  }

  await hall.server.start();
  await assertGone(hall, removed.room);
  const watcher = await hall.join(room);
  await watcher.until(() => watcher.members.seats.blue === null, 'the seat to be freed');
  assertHas(await hall.readRoom(room), { outcome: wonBy('red', 'left'), names: { blue: '', red: 'Red' } });
});
