// A write that reaches the database after its node has lost the room. The fence refuses it, and with the
// fence taken out of the test's own database, the checker finds the damage.
import assert from 'node:assert/strict';
import { assertHas } from '../support/expect.mjs';
import { execute } from '../support/postgres.mjs';
import { act, BLUE_OPENS, RESTART } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';
import { findings, readStored } from './support/checker.mjs';
import { clusterTests } from './support/cluster.mjs';
import { History } from './support/history.mjs';
import { Visitor } from './support/visitor.mjs';

const { scenario } = await clusterTests();

const NO_FENCE = "CREATE OR REPLACE FUNCTION hold_lease(held bigint) RETURNS void LANGUAGE sql AS ''";

async function untilNoSessionOf(cluster, session) {
  const query = `SELECT FROM pg_stat_activity WHERE application_name = '${session}'`;
  await eventually(async () => (await cluster.select(query)).length === 0, 'the late write to be dealt with');
}

/**
 * Node a's write of a restart is held up on its way, until play has gone on at node b. A late move would not
 * show the fence at work, because the log's own key also refuses that.
 */
async function findingsAfterLateWrite(cluster) {
  const { a, b, c } = cluster;
  const history = new History(await a.hall.createRoom(), 'tank');
  const partner = await a.hall.join(history.room, { seats: ['red'] });
  const player = new Visitor(a.url, history, ['blue']);
  const staying = player.stay();
  try {
    await eventually(() => player.view, 'a welcome');
    await partner.accepted(act(RESTART));
    const [{ session }] = await cluster.select("SELECT session FROM nodes WHERE name = 'a'");
    // Once the offer is stored, the node has nothing else to write.
    await eventually(async () => (await b.hall.readRoom(history.room)).members.offer, 'the offer');

    await a.link.hold();
    player.url = b.url;
    assert.equal(await player.act(RESTART, 0), null);
    await a.kill();
    await eventually(() => player.view, 'node b to take the room');
    assertHas(await player.act(BLUE_OPENS, 0), { type: 'ok', seq: 1 });
    await a.link.mend();
    await untilNoSessionOf(cluster, session);
  } finally {
    player.leave();
    await staying;
  }
  await b.stop();
  return findings(history, await readStored(c.hall, history.room));
}

scenario('a write from a node that has lost the room is refused', { links: true }, async (cluster) => {
  const logged = cluster.postgres.server.log.length;
  assert.deepEqual(await findingsAfterLateWrite(cluster), []);
  assert.match(cluster.postgres.server.log.slice(logged), /ERROR: +the lease has lapsed/);
});

scenario('with the fencing taken out, the checker fails', { links: true }, async (cluster, t) => {
  await execute(cluster.database, NO_FENCE);
  const found = (await findingsAfterLateWrite(cluster)).join('\n');
  t.diagnostic(found);
  assert.match(found, /^lost: /m);
});
