// Practice starts, and the seeds that pick them.
import assert from 'node:assert/strict';
import { assertHas } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import { GIVE_UP, move, RESTART } from '../support/tank-actions.mjs';
import { distanceOf, normalized, TankModel } from '../support/tank-model.mjs';

const startOf = async (hall, options) => (await hall.readRoom(await hall.createRoom(options))).state;
const countDistinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

for (const [board, par] of [
  ['classic', 18],
  ['dudeney', 36],
]) {
  scenario(`practice on ${board} starts from a reachable position, at every distance`, async (hall) => {
    for (let distance = 1; distance <= par; distance++) {
      const state = await startOf(hall, { board, distance, seed: distance });
      assert.equal(distanceOf(state), distance);
      assertHas(state, { par: distance, moves: 0 });
      assert.deepEqual(normalized(state), new TankModel(state).view());
    }
  });
}

scenario('the seed picks the position, and either side may be to move', async (hall) => {
  const starts = () =>
    Promise.all(Array.from({ length: 24 }, (_, seed) => startOf(hall, { distance: 10, seed })));
  const states = await starts();
  assert.deepEqual(await starts(), states);
  assert.ok(countDistinct(states) > 12, 'most seeds give the same position');
  assert.equal(countDistinct(states.map(({ turn }) => turn)), 2);
});

for (const board of ['classic', 'dudeney']) {
  scenario(`one move from the goal beside the bot on ${board}, that move is the person’s`, async (hall) => {
    for (const [bot, person] of [
      ['red', 'blue'],
      ['blue', 'red'],
    ]) {
      const states = await Promise.all(
        Array.from({ length: 12 }, () => startOf(hall, { board, bot, distance: 1 })),
      );
      assert.deepEqual([...new Set(states.map(({ turn }) => turn))], [person]);
    }
  });
}

scenario(
  'a seed gives the same start with the bot as without, even where the bot has the only move',
  async (hall) => {
    const turns = new Set();
    for (let seed = 0; seed < 8; seed++) {
      const { tanks, turn } = await startOf(hall, { distance: 1, seed });
      assertHas(await startOf(hall, { distance: 1, seed, bot: 'red' }), { tanks, turn });
      turns.add(turn);
    }
    assert.equal(turns.size, 2);
  },
);

scenario('with a seed every round starts alike, and is solved in its own par', async (hall) => {
  const { player } = await hall.solo({ distance: 5, seed: 9 });
  const { moves } = (await player.play(GIVE_UP)).state.solution;
  assert.deepEqual((await player.play(RESTART)).state, player.welcome.state);
  const { events } = await player.play(...moves.map(({ from, to }) => move(from, to)));
  assert.deepEqual(events.at(-1), { kind: 'solved', moves: 5, par: 5 });
});

scenario('without a seed each round draws one, which its replay file tells', async (hall) => {
  const { room, player } = await hall.solo({ distance: 10 });
  const seeds = [];
  while (seeds.length < 5) {
    const { options } = await hall.replay(room);
    assert.deepEqual(await startOf(hall, options), player.state);
    seeds.push(options.seed);
    await player.play(RESTART);
  }
  assert.equal(countDistinct(seeds), 5);
});
