// Matching across nodes: the call comes to one, and another has the room.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertHas, person, withoutIds } from '../support/expect.mjs';
import { ARRIVAL_MS, leave, RELOAD_MS, seeker, stranger } from '../support/matches.mjs';
import { eventually } from '../support/wait.mjs';
import { clusterTests } from './support/cluster.mjs';

const { scenario } = await clusterTests();

const CLOCKS = { flags: ['--test-clock'] };
const ABSENCE_MS = 120_000;

/** Moves all nodes' clocks on, and to the same date. */
async function advance({ halls }, ms) {
  const dates = await Promise.all(halls.map((hall) => hall.advance(0)));
  await Promise.all(halls.map((hall, index) => hall.advance(Math.max(...dates) - dates[index] + ms)));
}

scenario(
  'a seeker who has gone stops counting at every node, but not over a reload',
  CLOCKS,
  async (cluster) => {
    const { a, b } = cluster;
    for (const [awayMs, counts] of [
      [RELOAD_MS - 1, true],
      [RELOAD_MS, false],
    ]) {
      await advance(cluster, ARRIVAL_MS);
      const first = await seeker(a.hall);
      await leave(a.hall, first);
      await advance(cluster, awayMs);
      assert.equal((await stranger(b.hall)).room === first.room, counts);
    }
  },
);

scenario('the owner gives up on a partner from another node who never comes', CLOCKS, async (cluster) => {
  const { a, b, c } = cluster;
  const { room, player } = await seeker(a.hall);
  await stranger(b.hall, 'Ghost');
  assert.deepEqual(withoutIds((await c.hall.readRoom(room)).members.seats.red), person('Ghost', false));
  await player.until(() => player.members.seats.red);
  await seeker(c.hall);
  await advance(cluster, ARRIVAL_MS);
  await player.until(() => !player.members.seats.red);
  assert.deepEqual(await stranger(b.hall), { room, seat: 'red' });
});

scenario(
  'two who wait at different nodes, and ask again at once, end in one room',
  CLOCKS,
  async (cluster) => {
    const { a, b, c } = cluster;
    const first = await seeker(a.hall);
    await leave(a.hall, first);
    await advance(cluster, 30_000);
    const second = await seeker(b.hall);
    first.player = await a.hall.join(first.room, { key: first.key });
    await advance(cluster, 0);

    const [one, other] = await Promise.all([c.hall.match(first.key), a.hall.match(second.key)]);
    assert.deepEqual([one.room, [one.seat, other.seat].sort()], [other.room, ['blue', 'red']]);
    const { player: moved } = one.room === first.room ? second : first;
    await moved.until(() => moved.seats.length === 0, 'the old seat to be given up');
    assert.equal((await stranger(c.hall)).seat, 'blue');
  },
);

scenario('one key that asks at all nodes at once gets one seat', async ({ halls }) => {
  for (const seat of ['blue', 'red', 'blue', 'red']) {
    const key = newSecret();
    const answers = await Promise.all(halls.map((hall) => hall.match(key)));
    assert.deepEqual(answers, Array(3).fill({ room: answers[0].room, seat }));
  }
});

scenario(
  'a seat goes to a join at its owner or to a match elsewhere, never to both',
  CLOCKS,
  async (cluster) => {
    const { a, b } = cluster;
    for (let count = 0; count < 20; count++) {
      const { room } = await seeker(a.hall);
      const friend = await a.hall.connect(room);
      const key = newSecret();
      const matching = b.hall.match(key, 'Stranger');
      // The two are to cross at different points.
      for (let step = 0; step < count % 5; step++) await friend.drain();
      const joined = await friend.request(friend.joining({ seats: ['red'], name: 'Friend' }));
      const isMatched = (await matching).room === room;
      assertHas(joined, isMatched ? { code: 'seat_taken' } : { seats: ['red'] });
      assert.equal((await a.hall.readRoom(room)).members.seats.red.name, isMatched ? 'Stranger' : 'Friend');
      await (isMatched ? a.hall.join(room, { key }) : stranger(b.hall));
    }
  },
);

scenario('the seekers of a node that has died do not count', async (cluster) => {
  const { a, b } = cluster;
  const { room, player } = await seeker(a.hall);
  await player.accepted({ type: 'chat_mode', who: 'seats' });
  await a.kill();
  const isGone = async () => !(await cluster.select("SELECT FROM nodes WHERE name = 'a'")).length;
  await eventually(isGone, 'the lease to lapse');
  assert.notEqual((await stranger(b.hall)).room, room);
});

scenario('absence counts over a reload, but not from before a takeover', CLOCKS, async (cluster) => {
  const { a, b } = cluster;
  await advance(cluster, 0);
  const { room, blue, red } = await a.hall.pair();
  await leave(a.hall, { room, player: red });
  let player = blue;
  for (const [node, left] of [
    [a, ABSENCE_MS - 50_000],
    [b, ABSENCE_MS],
    [b, ABSENCE_MS - 50_000],
    [a, ABSENCE_MS],
  ]) {
    await advance(cluster, 50_000);
    await leave(a.hall, { room, player });
    player = await node.takeOver(room, { key: blue.key });
    assert.deepEqual(player.welcome.free_in, { red: left });
  }
});
