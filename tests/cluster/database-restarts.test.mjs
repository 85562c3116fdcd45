// All three games through the real HAProxy, while PostgreSQL goes and comes back.
import { setTimeout as sleep } from 'node:timers/promises';
import { assertFailure } from '../support/hall.mjs';
import { clusterTests } from './support/cluster.mjs';
import { LONGEST_MOMENT_MS, PLAYED, playingThrough } from './support/faults.mjs';

const { postgres, scenario } = await clusterTests();

scenario(
  'games go on after PostgreSQL restarts, and after it crashes',
  PLAYED,
  playingThrough(async ({ games, random }) => {
    for (const end of ['stop', 'kill', 'stop', 'kill']) {
      await sleep(random.below(1000));
      await postgres[end]();
      await sleep(random.below(1000));
      await postgres.start();
      await games.untilPlayed(5);
    }
  }),
);

scenario(
  'games go on after PostgreSQL has stayed away for longer than a lease',
  PLAYED,
  playingThrough(async ({ cluster }) => {
    await postgres.kill();
    await Promise.all(cluster.nodes.map((node) => cluster.front.untilMarked(node, 'DOWN')));
    assertFailure(await cluster.hall.post('/api/rooms', { game: 'tank' }), 503, 'unavailable');
    await sleep(LONGEST_MOMENT_MS);
    await postgres.start();
  }),
);
