// Explore: the range, the walk, and the options.
import assert from 'node:assert/strict';
import { replayedState } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';
import { acting, ask, END_TURN, move, postRoom, RESTART, seated, startOf } from '../support/srpg-actions.mjs';

const STANDARD = [
  ['1333101222244444', '....242.........'],
  ['3333201122244444', '....2531........'],
  ['1333102112222221', '...04631........'],
  ['5133101111112222', '...157531.......'],
  ['5133101211121111', '...2686320......'],
  ['5123100112111121', '..037986411.....'],
  ['5511110000011211', '..1357765431....'],
  ['5555511111000011', '.....55432210...'],
  ['5555555551111002', '.........00.....'],
  ['5555111155551101', '................'],
  ['5551112111155505', '................'],
  ['5551244444112101', '................'],
];

function pointsLeft({ map, units }) {
  const picture = map.map((row) => [...row].fill('.'));
  for (const { at, left } of units[0].range) picture[at[0]][at[1]] = left;
  return picture.map((row) => row.join(''));
}

function pathByVia(range, to) {
  const { via } = range.find(({ at }) => String(at) === String(to));
  return via ? [...pathByVia(range, via), to] : [to];
}

const roads = (rows, cols) => Array(rows).fill('0'.repeat(cols));

scenario('with no options, the unit has the 54 cells of the standard map', async (hall) => {
  const state = await startOf(hall);
  assertHas(state, { mode: 'explore', status: 'playing', map: STANDARD.map(([row]) => row) });
  assert.deepEqual(
    pointsLeft(state),
    STANDARD.map(([, left]) => left),
  );
  const [unit, ...others] = state.units;
  assertHas(unit, { id: 0, side: 'player', at: [5, 5], speed: 9 });
  assert.deepEqual([unit.range.length, others], [54, []]);
  assert.deepEqual(unit.range.slice(0, 2), [
    { at: [5, 5], left: 9, via: null },
    { at: [4, 5], left: 8, via: [5, 5] },
  ]);
});

scenario('the unit walks to each cell along its `via`, and its range is worked out anew', async (hall) => {
  const { player } = await seated(hall);
  const { range } = player.state.units[0];
  for (const { at } of range) {
    const { events, state } = await player.play(move(0, at));
    assert.deepEqual(events, [{ kind: 'unit_moved', unit: 0, path: pathByVia(range, at) }]);
    assert.deepEqual(state, await startOf(hall, { start: at }));
    assertHas(await player.play(RESTART), { events: [{ kind: 'restarted' }], state: player.welcome.state });
  }
});

scenario('a move that is refused says why, and `route` says what it would cost', async (hall) => {
  const { player } = await seated(hall);
  for (const [action, code, details] of [
    [move(0, [5, 11]), 'illegal_move', { reason: 'too_far' }],
    [move(0, [12, 0]), 'illegal_move', { reason: 'off_board' }],
    [move(0, [0, -1]), 'illegal_move', { reason: 'off_board' }],
    [move(0, [2 ** 32 + 5, 5]), 'illegal_move', { reason: 'off_board' }],
    [move(1, [5, 5]), 'illegal_move', { reason: 'no_unit' }],
    [move(-1, [5, 5]), 'illegal_move', { reason: 'no_unit' }],
    [move(2 ** 32, [5, 5]), 'illegal_move', { reason: 'no_unit' }],
    [move(0, [5, 5], 1), 'illegal_move', { reason: 'no_target' }],
    [move('0', [5, 5]), 'bad_action', { field: 'unit' }],
    [move(7, [5]), 'bad_action', { field: 'to' }],
    [move(0, [5, 5.5]), 'bad_action', { field: 'to' }],
    [END_TURN, 'bad_action', { reason: 'wrong_mode' }],
  ]) {
    await player.refused(acting(action), code, details);
  }
  const route = (to) => ask(player, { kind: 'route', unit: 0, to });
  assert.deepEqual(await route([5, 10]), { cost: 8, reason: null });
  assert.deepEqual(await route([5, 11]), { cost: 10, reason: 'too_far' });
  assert.deepEqual(await route([5, 16]), { cost: null, reason: 'off_board' });
  assert.deepEqual(await ask(player, { kind: 'targets', unit: 0 }), { targets: [] });
  assert.deepEqual(await ask(player, { kind: 'threats' }), { cells: [] });
});

scenario('the unit starts on [5,5], or on [0,0] if the map lacks that cell', async (hall) => {
  for (const [options, at] of [
    [{ map: roads(6, 6) }, [5, 5]],
    [{ map: roads(5, 6) }, [0, 0]],
    [{ map: roads(6, 5), start: null }, [0, 0]],
    [{ map: '5', speed: 20 }, [0, 0]],
    [{ start: [11, 15], speed: 0 }, [11, 15]],
  ]) {
    assertHas((await startOf(hall, options)).units[0], { at, speed: options.speed ?? 9 });
  }
});

scenario('bad options are refused by name', async (hall) => {
  for (const [options, field, reason] of [
    [{ mode: 'duel' }, 'mode', 'bad_value'],
    ...[-1, 21, 1.5, '9'].map((speed) => [{ speed }, 'speed', 'bad_value']),
    ...[0, 6, '1'].map((number) => [{ mode: 'battle', scenario: number }, 'scenario', 'bad_value']),
    [{ start: [1] }, 'start', 'bad_value'],
    [{ start: [12, 0] }, 'start', 'off_board'],
    [{ start: [5, 5], map: '00' }, 'start', 'off_board'],
    [{ scenario: 1 }, 'scenario', 'wrong_mode'],
    [{ mode: 'battle', map: '00' }, 'units', 'missing_option'],
    [{ mode: 'battle', start: [0, 0] }, 'start', 'wrong_mode'],
    [{ mode: 'battle', speed: 9 }, 'speed', 'wrong_mode'],
    [{ board: 'classic' }, 'board', 'unknown_option'],
  ]) {
    assertFailure(
      await postRoom(hall, options),
      400,
      'bad_options',
      { field, reason },
      JSON.stringify(options),
    );
  }
  assertHas(await startOf(hall, { mode: 'battle', map: null, seed: 3 }), { mode: 'battle', scenario: 1 });
});

scenario('64 × 64 at speed 20 plays, replays and outlasts the server', { own: true }, async (hall) => {
  const map = roads(64, 64).map((row) => [...row].map(Number));
  const { room, player } = await seated(hall, { map, start: [32, 32], speed: 20 });
  assert.equal(player.state.units[0].range.length, 2 * 20 * 21 + 1);
  assert.equal((await player.play(move(0, [42, 42]))).events[0].path.length, 21);
  const { state } = await player.play(move(0, [52, 52]), move(0, [63, 61]));
  assert.deepEqual(await ask(player, { kind: 'route', unit: 0, to: [0, 0] }), {
    cost: 124,
    reason: 'too_far',
  });
  assert.deepEqual(await replayedState(await hall.replay(room)), state);
  await hall.restart();
  assert.deepEqual((await hall.readRoom(room)).state, state);
});
