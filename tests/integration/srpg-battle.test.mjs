// Battles over the wire: actions, queries, and the replay files that win them.
//
// tests/support/srpg-search.c found the files in tests/replays/, with its default width and seed; Prettier
// then laid them out. They are rounds of rules 1, and must go on winning whatever later rules change.
import assert from 'node:assert/strict';
import { replayedState } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import { assertConforms } from '../support/schemas.mjs';
import {
  acting,
  ask,
  asking,
  battle,
  END_TURN,
  move,
  RESTART,
  SCENARIOS,
  seated,
  sideOf,
  startOf,
  unitOf,
  winningReplay,
} from '../support/srpg-actions.mjs';

const actionsOf = (number) => winningReplay(number).log.map(({ action }) => action);
const kindsOf = (events) => events.map(({ kind }) => kind);
const placesOf = (units) => units.map(({ id, at, hp }) => ({ id, at, hp }));

/** The path that a client would show before the click. */
function pathOf(unit, to) {
  const { via } = [...unit.range, ...unit.through].find(({ at }) => String(at) === String(to));
  return via ? [...pathOf(unit, via), to] : [to];
}

/** The units after a client has animated the events. */
function animate(state, events) {
  const units = new Map(placesOf(state.units).map((unit) => [unit.id, unit]));
  for (const event of events) {
    const unit = units.get(event.unit);
    if (event.kind === 'unit_moved') {
      assert.deepEqual(event.path[0], unit.at);
      unit.at = event.path.at(-1);
    } else if (event.kind === 'unit_struck') {
      units.get(event.target).hp = event.hp;
    } else if (event.kind === 'unit_fell') {
      assertHas(unit, { at: event.at, hp: 0 });
      units.delete(unit.id);
    }
  }
  return [...units.values()];
}

/** The strikes that the server foresees for a move, in the form of events. */
async function foresee(player, { unit, to, target }) {
  const { targets } = await ask(player, { kind: 'targets', unit, from: to });
  const offered = unitOf(player.state, unit).attacks.filter(({ from }) =>
    from.map(String).includes(String(to)),
  );
  assert.deepEqual(
    targets.map((each) => each.target),
    offered.map((each) => each.target),
  );
  if (target === undefined) return [];
  const forecast = await ask(player, { kind: 'forecast', unit, from: to, target });
  assert.deepEqual(
    forecast,
    targets.find((each) => each.target === target),
  );
  const struck = (by, on, { damage, hp }, counter) => ({
    kind: 'unit_struck',
    unit: by,
    target: on,
    damage,
    hp,
    counter,
  });
  const { strike, counter } = forecast;
  return [struck(unit, target, strike, false), ...(counter ? [struck(target, unit, counter, true)] : [])];
}

for (const number of SCENARIOS) {
  scenario(
    `scenario ${number} is won by its replay, with each step as foreseen`,
    { own: true },
    async (hall) => {
      const file = winningReplay(number);
      assertConforms('replay.json', file);
      const { room, player } = await seated(hall, battle(number));
      for (const { action } of file.log) {
        const before = player.state;
        const strikes = await foresee(player, action);
        const { events, state } = await player.play(action);
        const handover = kindsOf(events).indexOf('turn_began');
        const own = handover < 0 ? events : events.slice(0, handover);
        assert.deepEqual(own[0].path, pathOf(unitOf(before, action.unit), action.to));
        assert.deepEqual(
          own.filter(({ kind }) => kind === 'unit_struck'),
          strikes,
        );
        assert.deepEqual(animate(before, events), placesOf(state.units));
      }
      const { events, state } = player.updates.at(-1);
      const losses = sideOf(player.welcome.state, 'player').length - sideOf(state, 'player').length;
      assertHas(state, { status: 'won', scenario: number, losses });
      assertHas(events.at(-1), { kind: 'won', turns: state.turn, losses });
      assert.deepEqual(await replayedState(file), state);
      assert.deepEqual(await replayedState(await hall.replay(room)), state);
    },
  );
}

scenario('scenario 1 is on the standard map, and each objective names its unit or cell', async (hall) => {
  const states = await Promise.all(SCENARIOS.map((number) => startOf(hall, battle(number))));
  assert.deepEqual(states[0].map, (await startOf(hall)).map);
  assert.deepEqual(states[2].objective, { kind: 'seize', at: [3, 12] });
  assertHas(unitOf(states[4], states[4].objective.unit), { side: 'enemy', leader: true, hp: 26, speed: 0 });
  const { name, costs } = states[0].classes[0];
  assert.deepEqual([name, costs], ['soldier', [1, 2, 3, 4, 5, 6]]);
});

scenario('a unit acts once, passes friends, and the last action hands over', async (hall) => {
  const { player } = await seated(hall, battle(1));
  const [soldier, ...others] = sideOf(player.state, 'player');
  assert.deepEqual(
    soldier.through.map(({ at }) => String(at)).sort(),
    others.map(({ at }) => String(at)).sort(),
  );
  const { events, state } = await player.play(move(0, [7, 5], null));
  assert.deepEqual(events, [
    {
      kind: 'unit_moved',
      unit: 0,
      path: [
        [5, 5],
        [6, 5],
        [7, 5],
      ],
    },
  ]);
  assertHas(unitOf(state, 0), { acted: true, range: [], through: [], attacks: [] });
  await player.refused(acting(move(0, [7, 5])), 'illegal_move', { reason: 'already_acted' });

  const last = await player.play(...others.map(({ id, at }) => move(id, at)));
  assert.deepEqual(last.events[1], { kind: 'turn_began', side: 'enemy', turn: 1 });
  assert.deepEqual(last.events.at(-1), { kind: 'turn_began', side: 'player', turn: 2 });
  assert.ok(last.state.units.every((unit) => !unit.acted && String(unit.range[0].at) === String(unit.at)));
  const ended = await player.play(RESTART, move(0, [7, 5]), END_TURN);
  assertHas(ended, { events: last.events.slice(1), state: last.state });
});

scenario('a move or a query that the rules forbid says why, and changes nothing', async (hall) => {
  const { room, player } = await seated(hall, battle(1));
  await player.refused(acting(move(4, [5, 10])), 'illegal_move', { reason: 'enemy_unit' });
  for (const [unit, to, target, reason] of [
    [7, [5, 5], 4, 'no_unit'],
    [0, [5, 16], 4, 'off_board'],
    [0, [6, 5], 4, 'occupied'],
    [1, [5, 10], 4, 'occupied'],
    [1, [7, 4], 4, 'impassable'],
    [3, [9, 0], 4, 'impassable'],
    [0, [0, 15], 4, 'too_far'],
    [0, [5, 9], 7, 'no_target'],
    [0, [5, 5], 3, 'friendly_target'],
    [0, [5, 5], 0, 'friendly_target'],
    [0, [5, 8], 4, 'out_of_reach'],
    [2, [5, 9], 4, 'too_far'],
  ]) {
    await player.refused(acting(move(unit, to, target)), 'illegal_move', { reason });
    await player.refused(asking({ kind: 'forecast', unit, from: to, target }), 'illegal_move', { reason });
  }
  await player.refused(asking({ kind: 'threats', without: 7 }), 'illegal_move', { reason: 'no_unit' });
  await player.refused(acting(move(7, [5, 5], [5, 10])), 'bad_action', { field: 'target' });
  for (const [query, field] of [
    [{ kind: 'weather' }, 'kind'],
    [{ kind: 'targets' }, 'unit'],
    [{ kind: 'targets', unit: 7, from: 'here' }, 'from'],
    [{ kind: 'forecast', unit: 7 }, 'target'],
    [{ kind: 'threats', without: '0' }, 'without'],
    [{ kind: 'route', unit: 7 }, 'to'],
  ]) {
    await player.refused(asking(query), 'bad_action', { field });
  }
  assertHas(await hall.readRoom(room), { seq: 0, state: player.welcome.state });
});

/** The threatened cells, worked out from the enemies' ranges in the state. */
function threatsIn({ map, units }) {
  const cells = map.flatMap((digits, row) => [...digits].map((_, col) => [row, col]));
  const canStrike = ({ side, range, through, reach }, [row, col]) =>
    side === 'enemy' &&
    [...range, ...through]
      .map(({ at }) => Math.abs(at[0] - row) + Math.abs(at[1] - col))
      .some((distance) => distance >= reach[0] && distance <= reach[1]);
  return cells
    .map((at) => ({ at, by: units.filter((unit) => canStrike(unit, at)).map(({ id }) => id) }))
    .filter(({ by }) => by.length > 0);
}

scenario('a spectator may ask for the threatened cells, but not act', async (hall) => {
  const { room, player } = await seated(hall, battle(4));
  const watcher = await hall.join(room);
  await watcher.refused(acting(END_TURN), 'not_seated');
  await player.play(move(1, [6, 8]), END_TURN);
  const { cells } = await ask(watcher, { kind: 'threats' });
  assert.deepEqual(cells, threatsIn(player.state));

  // The knight plugs the pass.
  const isThreatened = (threats) => threats.some(({ at }) => String(at) === '6,4');
  const open = await ask(watcher, { kind: 'threats', without: 1 });
  assert.deepEqual([isThreatened(cells), isThreatened(open.cells)], [false, true]);
  const rider = sideOf(player.state, 'enemy').find((unit) => unit.class === 'rider');
  assert.deepEqual(await ask(watcher, { kind: 'route', unit: rider.id, to: [6, 0] }), {
    cost: null,
    reason: 'no_path',
  });
});

scenario('only ending turns loses; then queries are answered, and only restart acts', async (hall) => {
  const { player } = await seated(hall, battle(1));
  while (player.state.status === 'playing' && player.state.turn <= 100) await player.play(END_TURN);
  const { events, state } = player.updates.at(-1);
  assert.deepEqual(events.at(-1), { kind: 'lost', cause: 'rout', turns: state.turn, losses: 4 });
  assert.deepEqual([state.status, sideOf(state, 'player')], ['lost', []]);
  assert.deepEqual(
    state.units.flatMap(({ range }) => range),
    [],
  );

  await player.refused(acting({ kind: 'move', unit: 0 }), 'bad_action');
  await player.refused(acting(move(99, [-1, -1])), 'game_over');
  await player.refused(acting(END_TURN), 'game_over');
  assert.deepEqual(await ask(player, { kind: 'targets', unit: state.units[0].id }), { targets: [] });
  await player.refused(asking({ kind: 'targets', unit: 0 }), 'illegal_move', { reason: 'no_unit' });
  assertHas(await player.play(RESTART), { round: 2, state: player.welcome.state });
});

scenario(
  'a battle goes on from the middle of a turn after the server restarts',
  { own: true },
  async (hall) => {
    const actions = actionsOf(5);
    const { room, player } = await seated(hall, battle(5));
    const { seq, state } = await player.play(...actions.slice(0, 17));
    assert.ok(state.turn > 1 && state.units.some((unit) => unit.acted));
    await hall.restart();
    const again = await hall.join(room, { key: player.key });
    assertHas(again.welcome, { seq, state, seats: ['player'] });
    assertHas((await again.play(...actions.slice(17))).state, { status: 'won' });
  },
);
