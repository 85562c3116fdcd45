// The time from a failure until a move, made with the mouse, shows on both players' pages.
// Usage: node failover-bench.mjs RUNS
import { setTimeout as sleep } from 'node:timers/promises';
import { printTable } from '../bench/markdown.mjs';
import { startPostgres } from '../support/postgres.mjs';
import { BROWSED, withTables } from './support/browsers.mjs';
import { withCluster } from './support/cluster.mjs';
import { NODE_FAULTS } from './support/faults.mjs';

const runs = Number(process.argv[2] ?? 5);
const RENEWAL_MS = 1000;

const FAILURES = [
  ['stopped in order', 2],
  ['killed', 10],
  ['frozen', 10],
  ['cut off with resets', 10],
  ['cut off in silence', 10],
];

/** Seconds for each run. The runs fall evenly between two renewals of the lease. */
async function measure(cluster, sitDown, begin) {
  const seconds = [];
  for (let run = 0; run < runs; run++) {
    const table = await sitDown();
    await table.move();
    const node = await cluster.ownerOf(table.room);
    const [{ left }] = await cluster.select(
      `SELECT extract(epoch FROM expires - now()) * 1000 AS left FROM nodes WHERE name = '${node.name}'`,
    );
    await sleep((left % RENEWAL_MS) + (RENEWAL_MS * (run + 0.5)) / runs);
    const start = performance.now();
    const end = await table.moveAfter(() => begin(node));
    seconds.push((performance.now() - start) / 1000);
    await Promise.all(table.players.map(({ page }) => page.context().close()));
    await end();
    await cluster.untilBack(node);
  }
  return seconds.sort((one, other) => one - other);
}

const postgres = await startPostgres();
const rows = [];
try {
  await withCluster(postgres, BROWSED, (cluster) =>
    withTables(cluster, async (sitDown) => {
      for (const [name, target] of FAILURES) {
        const seconds = await measure(cluster, sitDown, NODE_FAULTS[name]);
        const [median, slowest] = [seconds[Math.floor(runs / 2)], seconds.at(-1)];
        rows.push([name, ...[median, slowest].map((time) => `${time.toFixed(1)} s`), `${target} s`]);
        if (slowest > target) process.exitCode = 1;
      }
    }),
  );
} finally {
  await postgres.stop();
}
printTable(['the node is', 'median', `slowest of ${runs}`, 'target'], rows);
