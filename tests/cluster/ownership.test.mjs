// One node has a room at a time: `moved`, handing over, and taking over.
import assert from 'node:assert/strict';
import { gridhall } from '../support/command.mjs';
import { LONG_FALL } from '../support/driller-actions.mjs';
import { playing } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure, assertGone } from '../support/hall.mjs';
import { BLUE_OPENS, RED_REPLIES } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';
import { clusterTests } from './support/cluster.mjs';

const { scenario } = await clusterTests();

scenario('a join elsewhere is told who has the room, and changes nothing', async ({ a, b, c }) => {
  const { room, player } = await b.hall.solo({}, ['blue']);
  for (const node of [a, c]) {
    assertHas((await node.knock(room, { seats: ['red'] })).welcome, { type: 'moved', node: 'b' });
  }
  assert.equal((await b.hall.readRoom(room)).members.seats.red, null);
  assert.equal((await player.play(BLUE_OPENS)).seq, 1);
});

scenario('of joins at all nodes at once, one wins the room and the others name it', async ({ nodes, a }) => {
  for (let count = 0; count < 10; count++) {
    const room = await a.hall.createRoom();
    const answers = (await Promise.all(nodes.map((node) => node.knock(room)))).map(({ welcome }) => welcome);
    const owners = answers.map(({ type, node }, index) => (type === 'welcome' ? nodes[index].name : node));
    assert.deepEqual(answers.map(({ type }) => type).sort(), ['moved', 'moved', 'welcome']);
    assert.equal(new Set(owners).size, 1);
  }
});

scenario('two nodes that claim the same rooms in opposite orders refuse no join', async ({ a, b }) => {
  for (let count = 0; count < 5; count++) {
    const rooms = await Promise.all(Array.from({ length: 10 }, () => a.hall.createRoom()));
    const clients = await Promise.all([
      ...rooms.map((room) => a.hall.connect(room)),
      ...rooms.reverse().map((room) => b.hall.connect(room)),
    ]);
    const answers = await Promise.all(clients.map((client) => client.request(client.joining())));
    const types = answers.map(({ type }) => type).sort();
    assert.deepEqual(types, [...Array(10).fill('moved'), ...Array(10).fill('welcome')]);
  }
});

scenario('a room that all have left goes to any node, with its seats and moves', async ({ a, b }) => {
  const { room, player } = await a.hall.solo();
  const { seq, state } = await player.play(BLUE_OPENS);
  await player.close();
  const back = await b.takeOver(room, { key: player.key });
  assertHas(back.welcome, { seq, state, seats: ['blue', 'red'] });
  assert.equal((await back.play(RED_REPLIES)).seq, 2);
});

scenario('a node that is told to stop leaves no room to wait for', async ({ a, b }) => {
  const tank = await a.hall.solo();
  await tank.player.play(BLUE_OPENS);
  const driller = await playing(a.hall, { field: LONG_FALL });
  await a.stop();
  for (const { room, player } of [tank, driller]) {
    assert.equal(await player.closed(), 1012);
    const { seq, state } = player;
    assertHas((await b.knock(room, { key: player.key })).welcome, { type: 'welcome', seq, state });
  }
  assert.equal(driller.player.state.status, 'paused');
});

scenario(
  'a node that is cut off sends its members away, and comes back without the room',
  { links: true },
  async (cluster) => {
    const { a, b } = cluster;
    const { room, player } = await a.hall.solo();
    await player.play(BLUE_OPENS);
    await a.link.hold();
    assert.equal(await player.closed(), 1013);
    assertFailure(await a.hall.get('/healthz'), 503, 'unavailable');
    const back = await b.takeOver(room, { key: player.key });
    await back.play(RED_REPLIES);

    await a.link.mendForgetting();
    await a.untilHealth(200);
    assertHas((await a.knock(room)).welcome, { type: 'moved', node: 'b' });
    assertHas(await a.hall.readRoom(room), { seq: 2, state: back.state });
  },
);

scenario('`gridhall remove` closes a room at the node that has it', async ({ b, halls, database }) => {
  const { room, player } = await b.hall.solo();
  assertHas(await gridhall('remove', '--database', database, room), { status: 0, stderr: '' });
  assert.equal(await player.closed(), 4404);
  for (const hall of halls) await assertGone(hall, room);
});

scenario(
  'a node that is back uses no connection that the network has forgotten',
  { links: true },
  async ({ a }) => {
    const room = await a.hall.createRoom();
    await a.hall.replay(room);
    await a.link.hold();
    await eventually(() => a.log.includes('gives up its lease'), 'the lease to lapse');
    await a.link.mendForgetting();
    await a.untilHealth(200);
    assertHas(await (await a.hall.join(room, { seats: ['blue'] })).play(BLUE_OPENS), { seq: 1 });
  },
);
