// Duel's own rules over the wire: options, deploying, turns, flags, queries, the ends and the bot.
import assert from 'node:assert/strict';
import { replayedState } from '../support/command.mjs';
import { catchUp, createDuel, duelBetweenTwo, RESIGN, wonBy } from '../support/contests.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';
import { acting, ask, asking, END_TURN, move, RESTART, sideOf, unitOf } from '../support/srpg-actions.mjs';

const ARENAS = [1, 2, 3, 4, 5];
const BOT_PAUSE_MS = 700;

const deploy = (units) => ({ kind: 'deploy', units });
const kindsOf = (events) => events.map(({ kind }) => kind);
const isSame = (a, b) => String(a) === String(b);
const distance = ([a, b], [c, d]) => Math.abs(a - c) + Math.abs(b - d);
const armyOf = (units) => units.map((unit) => ({ class: unit.class, at: unit.at, leader: unit.leader }));

/** A round that has begun, with a spectator. `play` acts for a side, and waits until all have the update. */
async function deploying(hall, options = { arena: 1 }) {
  const duel = await duelBetweenTwo(hall, options);
  const watcher = await hall.join(duel.room);
  async function play(side, action) {
    const update = await duel[side].play(action);
    await catchUp(duel[side], duel.blue, duel.red, watcher);
    return update;
  }
  return { ...duel, watcher, play };
}

async function playing(hall, options) {
  const duel = await deploying(hall, options);
  for (const side of ['blue', 'red']) await duel.play(side, deploy(duel[side].state.suggested));
  return duel;
}

/** The move that takes a unit as near to a cell as it can get. */
function towards(unit, goal) {
  const [nearest] = [...unit.range].sort((a, b) => distance(a.at, goal) - distance(b.at, goal));
  return move(unit.id, nearest.at);
}

/** The side to move attacks if it can, the leader first, and otherwise marches on the other's leader. */
function charge({ units, to_move: side }) {
  const ready = units.filter((unit) => unit.side === side && !unit.acted);
  const prey = units.find((unit) => unit.side !== side && unit.leader);
  const attacks = ready.flatMap((unit) =>
    unit.attacks.map(({ target, from }) => move(unit.id, from[0], target)),
  );
  return attacks.find(({ target }) => target === prey.id) ?? attacks[0] ?? towards(ready[0], prey.at);
}

scenario('an option that is wrong is refused by name', async (hall) => {
  const wrong = [
    { arena: 0 },
    { arena: 6 },
    { arena: '1' },
    { bot: 'player' },
    { bot: true },
    { strength: 'fair' },
  ];
  for (const options of wrong) {
    const [field] = Object.keys(options);
    const response = await hall.post('/api/rooms', { game: 'duel', options });
    assertFailure(response, 400, 'bad_options', { reason: 'bad_value', field });
  }
});

scenario("the start page's choices preview each arena as it is played", async (hall) => {
  const [, written] = /name="?choices"? content="([^"]*)"/.exec((await hall.get('/')).bytes);
  const { duel, srpg } = JSON.parse(written.replaceAll('&quot;', '"'));
  assertHas(srpg, { scenarios: 5, map: { most_rows: 64, most_cols: 64 }, most_speed: 20 });
  assert.deepEqual(
    duel.arenas.map(({ arena }) => arena),
    ARENAS,
  );
  for (const { name, ...preview } of duel.arenas) {
    const { state } = await hall.readRoom(await createDuel(hall, { arena: preview.arena }));
    assertHas(state, { ...preview, arena_name: name });
  }
});

scenario("with a seed, one round does not give away the bot's next army", { clock: true }, async (hall) => {
  async function armiesOfTheBot() {
    const room = await createDuel(hall, { bot: 'red', seed: 3 });
    const blue = await hall.join(room, { seats: ['blue'] });
    const armies = [];
    for (let round = 1; round <= 3; round++) {
      await hall.advance(BOT_PAUSE_MS);
      await blue.drain();
      const { state } = await blue.play(deploy(blue.state.suggested));
      armies.push(JSON.stringify(armyOf(state.units.filter(({ side }) => side === 'red'))));
      await blue.play(RESIGN, RESTART);
    }
    return armies;
  }
  const armies = await armiesOfTheBot();
  assert.equal(new Set(armies).size, armies.length);
  assert.deepEqual(await armiesOfTheBot(), armies);
});

scenario('the seed draws the arena, unless one is named', async (hall) => {
  const arenaOf = async (options) => (await hall.readRoom(await createDuel(hall, options))).state.arena;
  const drawn = [];
  for (let seed = 0; seed < 20; seed++) drawn.push(await arenaOf({ seed }));
  assert.deepEqual([...new Set(drawn)].sort(), ARENAS);
  assert.equal(await arenaOf({ seed: 7 }), drawn[7]);
  for (const arena of ARENAS) assert.equal(await arenaOf({ seed: 7, arena }), arena);
});

scenario(
  'each arena takes the suggested armies, which only their own side sees until both are there',
  async (hall) => {
    for (const arena of ARENAS) {
      const { blue, red, watcher, play } = await deploying(hall, { arena });
      const armies = { blue: blue.state.suggested, red: red.state.suggested };
      assertHas(watcher.state, {
        status: 'deploying',
        arena,
        first: 'blue',
        to_move: null,
        suggested: undefined,
      });

      const { events } = await play('red', deploy(armies.red));
      assert.deepEqual(events, [{ kind: 'deployed', side: 'red' }]);
      assert.deepEqual(armyOf(red.state.units), armies.red);
      assertHas(red.state, { suggested: undefined, deployed: { blue: false, red: true } });
      assertHas(blue.state, { suggested: armies.blue, units: [], fallen: [] });
      assert.deepEqual(watcher.state.units, []);

      assert.deepEqual((await play('blue', deploy(armies.blue))).events, [
        { kind: 'deployed', side: 'blue' },
        { kind: 'armies_revealed' },
        { kind: 'turn_began', side: 'blue', turn: 1 },
      ]);
      assertHas(watcher.state, { status: 'playing', to_move: 'blue', turn: 1, last_turn: null });
      assert.deepEqual(armyOf(watcher.state.units), [...armies.blue, ...armies.red]);
      assert.deepEqual([blue.state, red.state], [watcher.state, watcher.state]);
    }
  },
);

scenario('an army that the rules forbid says why, and changes nothing', async (hall) => {
  const { blue, red, play } = await deploying(hall);
  const { suggested, zones, map, classes } = blue.state;
  const [leader, second, ...rest] = suggested;
  const withSecond = (fields) => [leader, { ...second, ...fields }, ...rest];
  const { costs } = classes.find(({ name }) => name === leader.class);
  const barred = zones.blue.find(([row, col]) => costs[map[row][col]] === null);
  const illegal = [
    ['army_size', []],
    ['army_size', suggested.slice(0, -1)],
    ['army_size', Array(40).fill(second)],
    ['too_many_of_class', suggested.map((unit) => ({ ...unit, class: 'flier' }))],
    ['leader_count', withSecond({ leader: true })],
    ['leader_count', suggested.map((unit) => ({ ...unit, leader: null }))],
    ['outside_zone', red.state.suggested],
    ['outside_zone', withSecond({ at: [second.at[0] + 256, second.at[1]] })],
    ['outside_zone', withSecond({ at: [-1, 2 ** 40] })],
    ['occupied', withSecond({ at: leader.at })],
    ['impassable', [{ ...leader, at: barred }, second, ...rest]],
  ];
  for (const [reason, units] of illegal)
    await blue.refused(acting(deploy(units)), 'illegal_move', { reason });
  const malformed = [
    ['units', undefined],
    ['units', [leader, 'rider']],
    ['class', withSecond({ class: 'dragon' })],
    ['class', [...suggested, {}]],
    ['at', withSecond({ at: [1] })],
    ['leader', withSecond({ leader: 0 })],
  ];
  for (const [field, units] of malformed) await blue.refused(acting(deploy(units)), 'bad_action', { field });

  await blue.refused(acting(END_TURN), 'not_your_turn');
  await play('blue', deploy(withSecond({ leader: undefined })));
  await blue.refused(acting(move(0, leader.at)), 'not_your_turn');
  await blue.refused(acting(deploy(suggested)), 'illegal_move', { reason: 'already_deployed' });
  await play('red', deploy(red.state.suggested));
  await red.refused(acting(deploy(suggested)), 'illegal_move', { reason: 'already_deployed' });
});

scenario("the sides take whole turns by SRPG's rules, and the state keeps the last one", async (hall) => {
  const { room, blue, red, play } = await playing(hall);
  const [mine] = sideOf(blue.state, 'blue');
  const [theirs] = sideOf(blue.state, 'red');
  await red.refused(acting(move(theirs.id, theirs.at)), 'not_your_turn');
  await red.refused(acting(END_TURN), 'not_your_turn');
  const illegal = {
    no_unit: move(99, mine.at),
    enemy_unit: move(theirs.id, theirs.at),
    too_far: move(mine.id, blue.state.flags[0]),
    out_of_reach: move(mine.id, mine.at, theirs.id),
  };
  for (const [reason, action] of Object.entries(illegal))
    await blue.refused(acting(action), 'illegal_move', { reason });

  const events = [];
  for (const { id } of sideOf(blue.state, 'blue')) {
    assert.deepEqual(red.state.this_turn, { side: 'blue', turn: 1, events });
    events.push(...(await play('blue', move(id, unitOf(blue.state, id).range.at(-1).at))).events);
    if (id === mine.id) assertHas(unitOf(red.state, id), { acted: true, range: [] });
  }
  assert.deepEqual(events.pop(), { kind: 'turn_began', side: 'red', turn: 1 });
  assertHas((await hall.join(room)).state, { to_move: 'red', last_turn: { side: 'blue', turn: 1, events } });
  assert.ok(red.state.units.every(({ acted, range }) => !acted && range.length));
  assert.deepEqual((await play('red', END_TURN)).events, [{ kind: 'turn_began', side: 'blue', turn: 2 }]);
});

scenario("anybody may ask for either side's threats, and for a class's range", async (hall) => {
  const { watcher, blue, play } = await playing(hall);
  const threatening = async (query) => {
    const { cells } = await ask(watcher, { kind: 'threats', ...query });
    return [...new Set(cells.flatMap(({ by }) => by))].sort();
  };
  const idsOf = (side) => sideOf(watcher.state, side).map(({ id }) => id);
  for (const side of ['blue', 'red']) assert.deepEqual(await threatening({ side }), idsOf(side));
  assert.deepEqual(await threatening({ side: 'blue', without: 0 }), idsOf('blue').slice(1));
  assert.deepEqual(await threatening({}), idsOf('red'));
  await play('blue', END_TURN);
  assert.deepEqual(await threatening({}), idsOf('blue'));
  await watcher.refused(asking({ kind: 'threats', side: 'enemy' }), 'bad_action', { field: 'side' });

  const unit = unitOf(blue.state, 0);
  const { range } = await ask(blue, { kind: 'range', class: unit.class, from: unit.at });
  assert.deepEqual(new Set(range), new Set([...unit.range, ...unit.through]));
  const water = blue.state.zones.blue.find(([row, col]) => blue.state.map[row][col] === '5');
  for (const [reason, from] of Object.entries({ off_board: [-1, 0], impassable: water })) {
    await blue.refused(asking({ kind: 'range', class: 'rider', from }), 'illegal_move', { reason });
  }
});

scenario(
  'a side that holds a flag against none scores each turn and wins; red begins the rematch',
  async (hall) => {
    const { blue, red, watcher, play } = await playing(hall);
    const [flag] = red.state.flags;
    const { id } = sideOf(red.state, 'red').find((unit) => unit.class === 'flier');
    while (red.state.status === 'playing') {
      const side = red.state.to_move;
      const unit = unitOf(red.state, id);
      await play(
        side,
        side === 'red' && !unit.acted && !isSame(unit.at, flag) ? towards(unit, flag) : END_TURN,
      );
    }
    const { points_to_win: points, turn } = red.state;
    const scored = watcher.updates
      .flatMap(({ events }) => events)
      .filter(({ kind }) => kind === 'point_scored');
    assert.equal(scored.length, points);
    assertHas(watcher.updates.at(-1), {
      outcome: wonBy('red', 'flag'),
      events: [
        { kind: 'turn_began', side: 'red', turn },
        { kind: 'point_scored', side: 'red', points },
        { kind: 'ended', cause: 'flag', winner: 'red' },
      ],
    });
    assertHas(red.state, { status: 'over', to_move: null, points: { blue: 0, red: points } });
    assert.deepEqual(red.state.flag_holders, ['red', null, null]);
    await red.refused(acting(END_TURN), 'game_over');

    await blue.accepted(acting(RESTART));
    await play('red', RESTART);
    assertHas(blue.state, { status: 'deploying', first: 'red', units: [], points: { blue: 0, red: 0 } });
    await play('blue', deploy(blue.state.suggested));
    assert.equal((await play('red', deploy(red.state.suggested))).state.to_move, 'red');
  },
);

scenario('a fight ends when a leader falls, and its replay gives the same state', async (hall) => {
  const { room, watcher, play } = await playing(hall);
  while (watcher.state.status === 'playing') await play(watcher.state.to_move, charge(watcher.state));
  const { events, outcome, state } = watcher.updates.at(-1);
  const [fell, ended] = events.slice(-2);
  const leader = state.fallen.find((unit) => unit.leader);
  assert.deepEqual(fell, { kind: 'unit_fell', unit: leader.id, at: leader.at });
  assertHas(ended, { kind: 'ended', cause: 'leader_fell' });
  assert.deepEqual(outcome, { ranks: { [ended.winner]: 1, [leader.side]: 2 }, cause: 'leader_fell' });
  assert.equal(state.units.length + state.fallen.length, 2 * state.army_size);
  if (hall.server) assert.deepEqual(await replayedState(await hall.replay(room)), state);
});

scenario('two sides that stay at home tie at the turn limit', async (hall) => {
  const { watcher, play } = await playing(hall);
  const limit = watcher.state.turn_limit;
  for (let turn = 1; turn <= limit; turn++) for (const side of ['blue', 'red']) await play(side, END_TURN);
  assertHas(watcher.updates.at(-1), {
    events: [{ kind: 'ended', cause: 'turn_limit', winner: null }],
    outcome: { ranks: { blue: 1, red: 1 }, cause: 'turn_limit' },
  });
  assert.equal(watcher.state.turn, limit);
});

for (const [bot, side, strength] of [
  ['red', 'blue', 'easy'],
  ['blue', 'red', 'hard'],
]) {
  scenario(
    `the ${strength} bot deploys as ${bot}, and beats a side that stays at home`,
    { clock: true },
    async (hall) => {
      const player = await hall.join(await createDuel(hall, { bot, strength, seed: 3 }), { seats: [side] });
      await player.drain();
      await player.play(deploy(player.state.suggested));
      while (player.state.status !== 'over') {
        const { seq } = player;
        if (player.state.to_move === side) await player.play(END_TURN);
        else await hall.advance(BOT_PAUSE_MS);
        await player.until(() => player.seq > seq, 'the next action');
      }
      assert.equal(player.state.strength, strength);
      assert.deepEqual(player.updates.at(-1).outcome.ranks, { [bot]: 1, [side]: 2 });
      assert.ok(kindsOf(player.updates.flatMap(({ events }) => events)).includes('point_scored'));
    },
  );
}
