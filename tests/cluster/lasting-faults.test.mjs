// All three games through the real HAProxy, while a node stays away until its rooms have moved.
import { eventually } from '../support/wait.mjs';
import { clusterTests } from './support/cluster.mjs';
import { PLAYED, playingThrough, strikeOwners } from './support/faults.mjs';

const { scenario } = await clusterTests();

scenario(
  'games go on elsewhere while a node is killed, frozen or cut off',
  PLAYED,
  playingThrough((play) =>
    strikeOwners(play, async ({ visitors: [player] }, connection) => {
      await eventually(() => player.connection !== connection, 'the players to be sent away');
      await play.games.untilPlayed(5);
    }),
  ),
);
