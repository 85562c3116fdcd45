// What two players see of a failover.
import assert from 'node:assert/strict';
import { SOLUTION } from '../browser/support/classic.mjs';
import { BROWSED, withTables } from './support/browsers.mjs';
import { clusterTests } from './support/cluster.mjs';
import { NODE_FAULTS } from './support/faults.mjs';

const { scenario } = await clusterTests();

scenario(
  'both players carry on without a reload when their node dies, freezes or stops',
  BROWSED,
  (cluster) =>
    withTables(cluster, async (sitDown) => {
      const table = await sitDown();
      await table.move();
      for (const fault of ['killed', 'frozen', 'stopped in order']) {
        const node = await cluster.ownerOf(table.room);
        const end = await table.moveAfter(() => NODE_FAULTS[fault](node));
        await table.move();
        assert.notEqual(await cluster.ownerOf(table.room), node);
        await end();
        await cluster.untilBack(node);
      }
      table.assertNeverReloaded();
      const { log } = await cluster.hall.replay(table.room);
      assert.deepEqual(
        log.map(({ action }) => [action.from, action.to]),
        SOLUTION.slice(0, 7),
      );
      await table.players[1].seesTanks(await table.players[0].tanks());
    }),
);
