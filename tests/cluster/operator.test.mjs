// The operator's commands reach every node through the database.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertSentAway, Operator, tryJoining } from '../support/operator.mjs';
import { blueOf, wonBattle } from '../support/people.mjs';
import { execute } from '../support/postgres.mjs';
import { BLUE_OPENS, RED_REPLIES } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';
import { clusterTests } from './support/cluster.mjs';

const { scenario } = await clusterTests();

scenario('a player with rooms on two nodes is seen, barred on all, and erased', async ({ a, b, c }) => {
  const operator = new Operator(['--database', a.database]);
  const pest = newSecret();
  const atHome = ({ hall }) => hall.from({ localAddress: '127.0.0.9' });
  const { room, blue } = await blueOf(atHome(a), pest, { name: 'Pest' });
  const red = await a.hall.join(room, { seats: ['red'], name: 'Red' });
  await blue.play(BLUE_OPENS);
  const { seat } = await wonBattle(b.hall, pest, 0);
  const honest = await wonBattle(c.hall, newSecret(), 1);
  await eventually(async () => (await operator.json('status')).online.players === 4, 'all to be seen');
  assert.deepEqual(
    (await operator.json('status')).rooms.map(({ node, game }) => `${game} on ${node}`),
    ['tank on a', 'srpg on b', 'srpg on c'],
  );
  await execute(a.database, "UPDATE nodes SET version = '0.0.1' WHERE name = 'c'");
  assert.match(await operator.run('status'), /b is running\n.*c is running another version: 0\.0\.1\n/);

  const handle = await operator.playerNamed('Pest');
  await operator.run('bar', handle);
  await Promise.all([blue, seat].map(assertSentAway));
  await eventually(async () => (await tryJoining(atHome(c), honest.room)) === 'barred', 'the address');
  assert.equal(await tryJoining(c.hall, honest.room, { player: pest }), 'barred');

  await operator.run('erase', handle);
  await red.until(() => red.members.seats.blue === null, 'the seat to be freed');
  await red.play(RED_REPLIES);
  assert.deepEqual((await b.hall.replay(room)).names, { blue: '', red: 'Red' });
  assert.deepEqual(
    (await a.hall.leaderboard('srpg')).map((entry) => entry.room),
    [honest.room],
  );
  await eventually(async () => (await operator.find(handle)).length === 0, 'the other room to follow');
});
