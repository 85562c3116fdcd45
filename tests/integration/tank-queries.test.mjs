// What a client may ask about a position of Tank Change.
import assert from 'node:assert/strict';
import { scenario } from '../support/scenario.mjs';
import { GIVE_UP, HINT, move, RESTART, UNDO } from '../support/tank-actions.mjs';
import { TankModel } from '../support/tank-model.mjs';

const ask = async (player, kind) => (await player.request({ type: 'ask', query: { kind } })).result;

for (const board of ['classic', 'dudeney']) {
  scenario(
    `on ${board}, the places under fire are those that share a diagonal with an enemy`,
    async (hall) => {
      const { player } = await hall.solo({ board });
      while (player.state.status === 'playing') {
        const { places, tanks, turn } = player.state;
        const isSeen = ([row, col]) =>
          tanks.some(
            ({ side, at }) =>
              side !== turn && at[0] !== row && Math.abs(at[0] - row) === Math.abs(at[1] - col),
          );
        const cells = places
          .flatMap((letters, row) => [...letters].map((_, col) => [row, col]))
          .filter(isSeen);
        assert.deepEqual(await ask(player, 'under_fire'), { cells });
        await player.play(new TankModel(player.state).bestMove());
      }
      assert.deepEqual(await ask(player, 'under_fire'), { cells: [] });
    },
  );
}

scenario('a hint is told only once it is given, and for as long as its position stands', async (hall) => {
  const { player } = await hall.solo({});
  const given = async () => (await ask(player, 'given_hint')).hint;
  for (const action of [move([0, 0], [2, 2]), UNDO, RESTART, GIVE_UP]) {
    assert.equal(await given(), null);
    const [{ from, to, left }] = (await player.play(HINT)).events;
    const tank = player.state.tanks.find(({ exposed }) => exposed.length);
    await player.play(move(tank.at, tank.exposed[0]));
    assert.deepEqual(await given(), { from, to, left }, 'a shot changes no position');
    await player.play(action);
  }
  assert.equal(await given(), null);
});
