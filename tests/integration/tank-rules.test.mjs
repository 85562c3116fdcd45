// Tank Change over the wire: worked examples, and then random play beside a second set of rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertHas } from '../support/expect.mjs';
import { seeded } from '../support/random.mjs';
import { scenario } from '../support/scenario.mjs';
import {
  act,
  BLUE_OPENS,
  GIVE_UP,
  HINT,
  INTO_FIRE,
  INTO_STUCK,
  move,
  RESTART,
  shuffles,
  UNDO,
} from '../support/tank-actions.mjs';
import { normalized, opening, randomAction, survey, TankModel } from '../support/tank-model.mjs';

const BOARDS = {
  classic: { par: 18, positions: 16_240, stuck: 312, farthest: 20 },
  dudeney: { par: 36, positions: 19_600, stuck: 384, farthest: 38 },
};

async function playBoth(player, model, action) {
  const { events, state } = await player.play(action);
  assert.deepEqual(
    { events, state: normalized(state) },
    { events: model.apply(action), state: model.view() },
  );
  return events;
}

async function assertOver(player, ...actions) {
  for (const action of actions) await player.refused(act(action), 'game_over', { reason: 'status' });
  assert.ok(player.state.tanks.every(({ safe, exposed }) => safe.length + exposed.length === 0));
}

for (const [board, { par, ...facts }] of Object.entries(BOARDS)) {
  test(`the tests' own rules give the known figures of ${board}`, () => {
    const nodes = [...survey(board).values()];
    const distances = nodes.map(({ distance }) => distance).filter((distance) => distance !== undefined);
    const stuck = nodes.length - distances.length;
    assert.deepEqual({ positions: nodes.length, stuck, farthest: Math.max(...distances) }, facts);
  });

  scenario(`following the hints solves ${board} in ${par}, with ties to the lowest cells`, async (hall) => {
    const { player } = await hall.solo({ board });
    const model = new TankModel(opening(board));
    assert.deepEqual(normalized(player.state), model.view());
    for (let left = par; left > 0; left--) {
      const [hint] = await playBoth(player, model, HINT);
      assert.equal(hint.left, left);
      await playBoth(player, model, move(hint.from, hint.to));
    }
    assert.deepEqual(player.updates.at(-1).events[1], { kind: 'solved', moves: par, par });
    await assertOver(player, BLUE_OPENS, HINT, UNDO, GIVE_UP);
    await playBoth(player, model, RESTART);
  });

  scenario(`giving up on ${board} shows a shortest solution from the round's start`, async (hall) => {
    const { player } = await hall.solo({ board });
    const model = new TankModel(opening(board));
    await playBoth(player, model, model.safeMoves().at(-1));
    await playBoth(player, model, GIVE_UP);
    const { moves } = player.state.solution;
    await assertOver(player, BLUE_OPENS, HINT, UNDO, GIVE_UP);
    const { state } = await player.play(RESTART, ...moves.map(({ from, to }) => move(from, to)));
    assertHas(state, { status: 'solved', moves: par });
  });

  scenario(`random play on ${board} matches in every event and state`, async (hall) => {
    const random = seeded(par);
    const kinds = new Set();
    for (const distance of [undefined, 3, 12]) {
      const { player } = await hall.solo({ board, distance, seed: 5 });
      const model = new TankModel(player.state);
      for (let count = 0; count < 400; count++) {
        for (const { kind } of await playBoth(player, model, randomAction(model, random))) kinds.add(kind);
      }
    }
    assert.equal(kinds.size, 9, `only these events came: ${[...kinds]}`);
  });

  scenario(`on ${board}, every drive that the state does not offer is illegal_move`, async (hall) => {
    const { player } = await hall.solo({ board, distance: 9, seed: 1 });
    const { rows, cols, tanks } = player.state;
    const cells = Array.from({ length: rows * cols }, (_, index) => [Math.floor(index / cols), index % cols]);
    const offered = tanks.flatMap(({ at, safe, exposed }) =>
      [...safe, ...exposed].map((to) => `${at} ${to}`),
    );
    const others = cells.flatMap((from) =>
      cells.filter((to) => !offered.includes(`${from} ${to}`)).map((to) => act(move(from, to))),
    );
    const answers = await player.exchange(...others);
    assert.deepEqual(
      answers.map(({ code }) => code),
      others.map(() => 'illegal_move'),
    );
  });
}

scenario('the first state shows where each tank can drive', async (hall) => {
  const { state } = await hall.readRoom(await hall.createRoom());
  assertHas(state, {
    board: 'classic',
    rows: 7,
    cols: 5,
    par: 18,
    status: 'playing',
    turn: 'blue',
    moves: 0,
  });
  assert.equal(JSON.stringify(state.tanks[0].safe), '[[1,1],[2,2]]');
  assert.equal(JSON.stringify(state.tanks[0].exposed), '[[3,3],[4,4]]');
});

scenario('a shot tank returns, the move does not count, and the same side moves again', async (hall) => {
  const { blue, red } = await hall.pair();
  const { from, to } = INTO_FIRE;
  await blue.play(INTO_FIRE);
  assertHas(await red.next('update'), {
    seq: 1,
    state: red.welcome.state,
    events: [
      { kind: 'tank_moved', side: 'blue', from, to },
      { kind: 'tank_shot', at: to, by: [[6, 0]] },
      { kind: 'tank_returned', side: 'blue', from: to, to: from },
    ],
  });
  await blue.refused(act(UNDO), 'illegal_move', { reason: 'nothing_to_undo' });
  assertHas((await blue.play(BLUE_OPENS)).state, { moves: 1, turn: 'red' });
});

scenario('an illegal move says why', async (hall) => {
  const { player } = await hall.solo();
  await player.play(...shuffles(2));
  for (const [reason, ...moves] of [
    [
      'off_board',
      move([-1, 0], [0, 1]),
      move([0, 4], [1, 5]),
      move([1, 1], [7, 7]),
      move([1, 1], [258, 258]),
    ],
    ['off_board', move([1, 1], [2 ** 32 + 2, 2 ** 32 + 2])],
    ['no_tank', move([2, 2], [3, 3])],
    ['enemy_tank', move([6, 2], [5, 3])],
    ['not_diagonal', move([1, 1], [3, 1]), move([1, 1], [1, 3])],
    ['blocked', move([0, 2], [1, 1]), move([0, 2], [2, 0])],
  ]) {
    for (const action of moves) await player.refused(act(action), 'illegal_move', { reason });
  }
});

scenario('a side with no safe move is stuck, and can undo, give up or restart', async (hall) => {
  for (const [way, status] of [
    [UNDO, 'playing'],
    [GIVE_UP, 'gave_up'],
    [RESTART, 'playing'],
  ]) {
    const { player } = await hall.solo();
    const { events, state } = await player.play(...INTO_STUCK);
    assert.deepEqual(events[1], { kind: 'stuck', side: 'blue' });
    assertHas(state, { status: 'stuck', turn: 'blue', moves: 4, can_undo: true });
    await assertOver(player, move([1, 3], [2, 4]), HINT);
    assert.equal((await player.play(way)).state.status, status);
  }
});

scenario('undo takes back the last 100 moves, and no more', async (hall) => {
  const { player } = await hall.solo();
  const model = new TankModel(opening('classic'));
  for (const action of [...shuffles(105), ...Array(100).fill(UNDO)]) await playBoth(player, model, action);
  assertHas(player.state, { moves: 5, can_undo: false });
  await player.refused(act(UNDO), 'illegal_move', { reason: 'nothing_to_undo' });
  for (const action of [model.bestMove(), UNDO]) await playBoth(player, model, action);
});

scenario('the seat that is not to move may ask for a hint', async (hall) => {
  const { player } = await hall.solo({}, ['red']);
  await playBoth(player, new TankModel(opening('classic')), HINT);
});
