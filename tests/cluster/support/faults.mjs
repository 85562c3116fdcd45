// The ways in which a node fails, and tests that play through them.
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../../support/random.mjs';
import { Games, SEED } from './games.mjs';

/** A little more than a lease, so that some faults end just as it lapses. */
export const LONGEST_MOMENT_MS = 6000;

/** Each begins a fault and gives its end. */
export const NODE_FAULTS = {
  async 'stopped in order'(node) {
    await node.stop();
    return () => node.start();
  },
  async killed(node) {
    await node.kill();
    return () => node.start();
  },
  frozen(node) {
    node.freeze();
    return () => node.thaw();
  },
  async 'cut off with resets'({ link }) {
    await link.reset();
    return () => link.mend();
  },
  async 'cut off in silence'({ link }) {
    await link.hold();
    return () => link.mendForgetting();
  },
  async 'cut off, its writes delivered late'({ link }) {
    await link.hold();
    return () => link.mend();
  },
  async 'heard, but not answered'({ link }) {
    await link.holdAnswers();
    return () => link.mend();
  },
};

function shuffled(items, random) {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]);
}

/** Strikes the owner of each room in turn. `lasting(game, connection)` decides when the fault ends. */
export async function strikeOwners({ cluster, games, random }, lasting) {
  const victims = shuffled(games.all, random);
  for (const [index, [name, begin]] of shuffled(Object.entries(NODE_FAULTS), random).entries()) {
    const game = victims[index % victims.length];
    await sleep(random.below(1000));
    const node = await cluster.ownerOf(game.room);
    try {
      const { connection } = game.visitors[0];
      const end = await begin(node);
      await lasting(game, connection);
      await end();
      await cluster.untilBack(node);
      await games.untilPlayed(5);
    } catch (error) {
      throw new Error(`seed ${SEED}: node ${node.name} was ${name}`, { cause: error });
    }
  }
}

/** What a scenario needs for `playingThrough`. The checker reads every round. */
export const PLAYED = { front: {}, links: true, flags: ['--keep-rounds', '0'] };

/** A scenario's body, in which all three games are played through HAProxy during `trouble`. */
export const playingThrough = (trouble) => async (cluster, t) => {
  const random = seeded(SEED);
  const { summary } = await Games.playThrough(cluster, (games) => trouble({ cluster, games, random }));
  t.diagnostic(summary);
};
