// A write that reaches the database after its node has lost the room. The fence refuses it, and with the
// fence taken out of the test's own database, the checker finds the damage.
import assert from 'node:assert/strict';
import { execute } from '../support/postgres.mjs';
import { BLUE_OPENS, RESTART, shuffles } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';
import { findings, readStored } from './support/checker.mjs';
import { clusterTests } from './support/cluster.mjs';
import { History } from './support/history.mjs';
import { Visitor } from './support/visitor.mjs';

const { scenario } = await clusterTests();

/** A restart that trims no old rounds reads nothing first, so its whole transaction is sent at once. */
const UNTRIMMED = { flags: ['--keep-rounds', '0'] };

const NO_FENCE = "CREATE OR REPLACE FUNCTION hold_lease(held bigint) RETURNS void LANGUAGE sql AS ''";

async function untilNoSessionOf(cluster, session) {
  const query = `SELECT FROM pg_stat_activity WHERE application_name = '${session}'`;
  await eventually(async () => (await cluster.select(query)).length === 0, 'the late write to be dealt with');
}

/** Node a's write of a restart is held up on its way, until play has gone on at node b. */
async function findingsAfterLateWrite(cluster) {
  const { a, b, c } = cluster;
  const history = new History(await a.hall.createRoom(), 'tank');
  const player = new Visitor(a.url, history, ['blue', 'red']);
  const play = async (action) => assert.equal((await player.act(action, player.view.seq))?.type, 'ok');
  const staying = player.stay();
  try {
    await eventually(() => player.view, 'a welcome');
    for (const action of [RESTART, ...shuffles(4)]) await play(action);
    const [{ session }] = await cluster.select("SELECT session FROM nodes WHERE name = 'a'");
    await eventually(async () => (await b.hall.readRoom(history.room)).members.seats.red.online, 'presence');

    a.link.hold();
    player.url = b.url;
    assert.equal(await player.act(RESTART, player.view.seq), null);
    await a.kill();
    await eventually(() => player.view, 'node b to take the room');
    await play(BLUE_OPENS);
    a.link.mend();
    await untilNoSessionOf(cluster, session);
  } finally {
    player.leave();
    await staying;
  }
  await b.stop();
  return findings(history, await readStored(c.hall, history.room));
}

scenario('a write from a node that has lost the room is refused', UNTRIMMED, async (cluster) => {
  const logged = cluster.postgres.server.log.length;
  assert.deepEqual(await findingsAfterLateWrite(cluster), []);
  assert.match(cluster.postgres.server.log.slice(logged), /ERROR: +the lease has lapsed/);
});

scenario('with the fencing taken out, the checker fails', UNTRIMMED, async (cluster, t) => {
  await execute(cluster.database, NO_FENCE);
  const found = (await findingsAfterLateWrite(cluster)).join('\n');
  t.diagnostic(found);
  assert.match(found, /^lost: /m);
});
