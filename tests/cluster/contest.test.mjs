// A duel among several nodes, on the real clock.
import assert from 'node:assert/strict';
import {
  act,
  deploy,
  deployedDuel,
  DRAW,
  duelBetweenTwo,
  END_TURN,
  RESIGN,
  wonBy,
} from '../support/contests.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { startExample, untilOnline } from '../support/python-client.mjs';
import { eventually } from '../support/wait.mjs';
import { clusterTests } from './support/cluster.mjs';

const { scenario } = await clusterTests();

scenario('another node shows the clocks running and the offer, and keeps the secret', async ({ a, b }) => {
  const { room, blue, red } = await duelBetweenTwo(a.hall);
  const deployed = await deploy(blue);
  await red.accepted(act(DRAW));
  let shown;
  await eventually(async () => (shown = await b.hall.readRoom(room)).members.offer, 'the offer');
  assertHas(shown.members, { offer: { kind: 'draw', by: 'red' } });
  assert.deepEqual([shown.clock.running, shown.state.units], [['red'], []]);
  assert.equal(shown.clock.left_ms.blue, deployed.clock.left_ms.blue);
  await eventually(
    async () => (await b.hall.readRoom(room)).clock.left_ms.red < shown.clock.left_ms.red,
    "red's clock to go down",
  );
  assertFailure(await b.hall.get(`/api/rooms/${room}/replay`), 403, 'forbidden', { reason: 'secret' });
});

scenario(
  'a duel survives the death of its node, and nobody pays for the time between',
  async ({ a, b, c }) => {
    const { room, blue, red } = await deployedDuel(a.hall);
    const { seq, state, clock } = await blue.play(END_TURN);
    await a.kill();
    const standing = { seq, state, clock: { ...clock, running: [] } };
    const blueAgain = await b.takeOver(room, { key: blue.key });
    assertHas(blueAgain.welcome, standing);
    assertHas(await c.hall.readRoom(room), standing);

    const redAgain = await b.takeOver(room, { key: red.key });
    assertHas(redAgain.welcome, { clock });
    await eventually(async () => (await c.hall.readRoom(room)).clock.running.length, 'the clock to run');
    await redAgain.play(END_TURN, RESIGN);
    assertHas(await c.hall.readRoom(room), {
      outcome: wonBy('blue', 'resigned'),
      score: { blue: 1, red: 0 },
    });
  },
);

scenario('the example in Python follows its room to another node', { front: true }, async (cluster, t) => {
  const first = startExample(t, cluster.hall);
  const room = await first.room();
  await untilOnline(cluster.hall, room);
  const usual = await cluster.ownerOf(room);
  await usual.stop();
  await cluster.front.untilMarked(usual, 'DOWN');
  await cluster.ownerOf(room);
  await usual.start();
  await cluster.untilBack(usual);

  // The proxy sends the second to the usual node, which answers `moved`.
  const second = startExample(t, cluster.hall);
  assert.match(await first.lastLine(), /^blue (won|lost|tied): /);
  assert.match(await second.lastLine(), /^red (won|lost|tied): /);
});
