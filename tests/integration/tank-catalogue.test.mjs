// The ladder, the three bands and the daily board, over the wire.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { replayedState } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { seeded } from '../support/random.mjs';
import { scenario } from '../support/scenario.mjs';
import { act, GIVE_UP, HINT, move, RESTART, UNDO } from '../support/tank-actions.mjs';
import { distanceOf, normalized, randomAction, TankModel } from '../support/tank-model.mjs';

const DAY_MS = 86_400_000;
const BOT_PAUSE_MS = 700;
const CLOCK = { clock: true };
const OWN = { own: true, clock: true };

const firstState = async (hall, options) => (await hall.readRoom(await hall.createRoom(options))).state;
const dateOf = (ms) => new Date(ms).toISOString().slice(0, 10);

async function followHint(player) {
  const [{ from, to }] = (await player.play(HINT)).events;
  return player.play(move(from, to));
}

/** Moves the test clock to the next midnight that begins a Monday, and gives that time. */
async function untilMonday(hall) {
  const now = await hall.advance(0);
  let midnight = now - (now % DAY_MS) + DAY_MS;
  while (new Date(midnight).getUTCDay() !== 1) midnight += DAY_MS;
  return hall.advance(midnight - now);
}

scenario('a state says which level it is, and only on the catalogue', async (hall) => {
  const none = { puzzle: undefined, difficulty: undefined, daily: undefined };
  for (const [options, expected] of [
    [{ puzzle: 1 }, { board: 'catalogue', puzzle: 1, par: 6 }],
    [
      { puzzle: 40, daily: false, seed: 3 },
      { board: 'catalogue', puzzle: 40, par: 57 },
    ],
    [
      { difficulty: 'medium', puzzle: null },
      { board: 'catalogue', difficulty: 'medium' },
    ],
    [
      { daily: false, board: 'dudeney', distance: 2, seed: 1 },
      { board: 'dudeney', par: 2 },
    ],
  ]) {
    assertHas(await firstState(hall, options), { ...none, ...expected });
  }
});

scenario('a seed does not change the daily board', { clock: true }, async (hall) => {
  const room = await hall.createRoom({ daily: true, seed: 7 });
  const today = await firstState(hall, { daily: true });
  assert.deepEqual((await hall.readRoom(room)).state, today);
  assert.deepEqual(await replayedState(await hall.replay(room)), today);
});

scenario('a wrong option is named, and so is each conflict', async (hall) => {
  const levels = Object.entries({ puzzle: 2, difficulty: 'easy', daily: true });
  const others = [...levels, ['board', 'classic'], ['distance', 1]];
  const conflicts = levels.flatMap((level, index) =>
    others.slice(index + 1).map((other) => [Object.fromEntries([other, level]), 'conflict', level[0]]),
  );
  for (const [options, reason, field] of [
    ...conflicts,
    ...[0, 41, 1.5, '1', false].map((puzzle) => [{ puzzle }, 'bad_value', 'puzzle']),
    ...['Easy', 1, false].map((difficulty) => [{ difficulty }, 'bad_value', 'difficulty']),
    [{ daily: 1 }, 'bad_value', 'daily'],
    [{ board: 'catalogue' }, 'bad_value', 'board'],
  ]) {
    const response = await hall.post('/api/rooms', { game: 'tank', options });
    assertFailure(response, 400, 'bad_options', { reason, field }, JSON.stringify(options));
  }
});

scenario('random play on boards with holes matches a second set of rules, as do its frames', async (hall) => {
  const random = seeded(16);
  const kinds = new Set();
  for (const options of [{ puzzle: 7 }, { puzzle: 15 }, { puzzle: 29 }]) {
    const { room, player } = await hall.solo(options);
    const model = new TankModel(player.state);
    let frames = [];
    const note = (events) =>
      frames.push({ events, state: model.view(), review: { left: distanceOf(model.position) ?? null } });
    note([]);
    for (let count = 0, round = 1; count < 200 || frames.length > 1; count++) {
      const action = count < 200 ? randomAction(model, random) : model.isLive ? GIVE_UP : RESTART;
      const { events, state } = await player.play(action);
      assert.deepEqual(
        { events, state: normalized(state) },
        { events: model.apply(action), state: model.view() },
      );
      for (const { kind } of events) kinds.add(kind);
      if (action === RESTART) {
        const shown = (await hall.frames(room, { round: round++ })).frames;
        assert.deepEqual(
          shown.map((frame) => ({
            events: frame.events,
            state: normalized(frame.state),
            review: frame.review,
          })),
          frames,
        );
        frames = [];
      }
      note(action === RESTART ? [] : events);
    }
  }
  assert.equal(kinds.size, 9, `only these events came: ${[...kinds]}`);
});

scenario('a missing place ends a diagonal, for driving and for shooting', async (hall) => {
  const { player } = await hall.solo({ puzzle: 7 });
  assert.deepEqual(player.state.places, ['o.o.b', '.o.o.', 'o...o', '.o.o.', 'r.o.o']);
  assertHas(player.state.tanks[0], { safe: [[1, 3]], exposed: [] });
  await player.refused(act(move([0, 4], [2, 2])), 'illegal_move', { reason: 'not_diagonal' });
  await player.refused(act(move([0, 4], [3, 1])), 'illegal_move', { reason: 'not_diagonal' });
  assert.equal((await player.play(move([0, 4], [1, 3]))).state.moves, 1);
});

scenario('hints solve each kind of level at par, for three stars', CLOCK, async (hall) => {
  const today = dateOf(await hall.advance(0));
  for (const [options, level] of [
    [{ puzzle: 3 }, 'puzzle/3'],
    [{ difficulty: 'easy' }, 'easy'],
    [{ daily: true }, `daily/${today}`],
  ]) {
    const { room, player } = await hall.solo(options);
    const { par } = player.state;
    for (let left = par; left > 1; left--) await followHint(player);
    assertHas(await followHint(player), { over: true, award: { level, stars: 3, score: par } });
    assert.deepEqual(await replayedState(await hall.replay(room)), player.state);
  }
});

scenario('beside the bot a puzzle is solved at par, and undo takes back both moves', CLOCK, async (hall) => {
  const { player } = await hall.solo({ puzzle: 8, bot: 'red' }, ['blue']);
  const playTwo = async () => {
    await followHint(player);
    await hall.advance(BOT_PAUSE_MS);
    await player.drain();
  };
  await playTwo();
  assertHas((await player.play(UNDO)).state, { moves: 0 });
  for (let moves = 0; moves < 12; moves += 2) await playTwo();
  assertHas(player.state, { status: 'solved', moves: 12 });
});

scenario('with a difficulty, each round has another board, unless a seed is given', async (hall) => {
  const { room, player } = await hall.solo({ difficulty: 'hard' });
  const { options } = await hall.replay(room);
  const first = player.state;
  const fixed = (await hall.solo(options)).player;
  assert.deepEqual([fixed.state, (await fixed.play(RESTART)).state], [first, first]);
  assert.notDeepEqual((await player.play(RESTART)).state.places, first.places);
});

scenario('the daily board changes at midnight UTC, and gets harder through the week', CLOCK, async (hall) => {
  const monday = await untilMonday(hall);
  const { room, player } = await hall.solo({ daily: true });
  const bands = [];
  for (let day = 0; day < 8; day++) {
    const { state } = player;
    assert.equal(state.daily, dateOf(monday + day * DAY_MS));
    bands.push(state.difficulty);
    await hall.advance(DAY_MS - 1);
    assert.deepEqual(await firstState(hall, { daily: true }), state);
    await hall.advance(1);
    assert.deepEqual((await hall.readRoom(room)).state, state);
    assert.deepEqual(await replayedState(await hall.replay(room)), state);
    assert.notDeepEqual((await player.play(RESTART)).state.places, state.places);
  }
  assert.deepEqual(bands, ['easy', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard', 'easy']);
});

scenario('strangers meet who ask for the same level, and no others', OWN, async (hall) => {
  const ask = (options) => hall.match(newSecret(), undefined, { options });
  const levels = [
    { puzzle: 1 },
    { puzzle: 2 },
    { difficulty: 'easy' },
    { difficulty: 'hard' },
    { daily: true },
    {},
  ];
  const waiting = [];
  for (const options of levels) waiting.push(await ask(options));
  assert.deepEqual(new Set(waiting.map(({ seat }) => seat)), new Set(['blue']));
  for (const [index, options] of levels.entries()) {
    assert.deepEqual(await ask({ daily: false, ...options }), { room: waiting[index].room, seat: 'red' });
  }
});

scenario("after midnight, strangers meet on the new day's board", OWN, async (hall) => {
  const key = newSecret();
  const ask = (caller) => hall.match(caller, undefined, { options: { daily: true } });
  await untilMonday(hall);
  await hall.advance(DAY_MS - 1);
  const yesterday = await ask(key);
  await hall.join(yesterday.room, { key });
  const today = dateOf(await hall.advance(1));
  const { room } = await ask(newSecret());
  assert.equal((await hall.readRoom(room)).state.daily, today);
  assert.deepEqual(await ask(key), { room, seat: 'red' });
});

scenario('after a kill, a hint still stands and a solution is still shown', OWN, async (hall) => {
  const hinted = await hall.solo({ difficulty: 'hard' });
  await followHint(hinted.player);
  const [{ from, to, left }] = (await hinted.player.play(HINT)).events;
  const [viewed, joined] = [await hall.solo({ daily: true }), await hall.solo({ puzzle: 40 })];
  for (const { player } of [viewed, joined]) await player.play(GIVE_UP);
  assert.equal(joined.player.state.solution.moves.length, 57);
  await hall.killAndStart();
  await hall.advance(DAY_MS);

  const watcher = await hall.join(hinted.room);
  assert.deepEqual(watcher.state, hinted.player.state);
  assert.deepEqual((await watcher.request({ type: 'ask', query: { kind: 'given_hint' } })).result, {
    hint: { from, to, left },
  });
  assert.deepEqual((await hall.readRoom(viewed.room)).state, viewed.player.state);
  assert.deepEqual((await hall.join(joined.room)).state, joined.player.state);
  assert.deepEqual(await replayedState(await hall.replay(joined.room)), joined.player.state);
});
