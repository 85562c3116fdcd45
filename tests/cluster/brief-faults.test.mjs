// All three games through the real HAProxy, while nodes go and come back at seeded moments.
import { setTimeout as sleep } from 'node:timers/promises';
import { clusterTests } from './support/cluster.mjs';
import { LONGEST_MOMENT_MS, PLAYED, playingThrough, strikeOwners } from './support/faults.mjs';

const { scenario } = await clusterTests();

scenario(
  'games go on when each fault ends after a moment',
  PLAYED,
  playingThrough((play) => strikeOwners(play, () => sleep(play.random.below(LONGEST_MOMENT_MS)))),
);

scenario(
  'games go on while the nodes, and then HAProxy, are restarted one by one',
  PLAYED,
  playingThrough(async ({ cluster, games, random }) => {
    for (const node of [...cluster.nodes, ...cluster.nodes]) {
      await sleep(random.below(300));
      await node.stop();
      await games.untilPlayed(3);
      await node.start();
      await cluster.untilBack(node);
    }
    await cluster.front.restart();
  }),
);
