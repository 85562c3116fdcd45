// SIGKILL in mid-fall: the round comes back paused, a little earlier, with a seq above any that was sent.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { entriesOf, entry, LET_GO, LONG_FALL, PAUSE, RESUME, steer } from '../support/driller-actions.mjs';
import { assertPausedAt, playing, runTicks, tickOf } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { seeded } from '../support/random.mjs';
import { scenario } from '../support/scenario.mjs';

const SEED = Number(process.env.GRIDHALL_SEED ?? 1);

/** Kills the server, and gives the player's next connection after the checks that hold for any crash. */
async function crash(hall, room, player, ticksLostAtMost) {
  const { tick: reached } = (await hall.readRoom(room)).state;
  await hall.server.kill();
  await player.closed();
  await hall.server.start();
  const back = await hall.join(room, { key: player.key });
  const { tick } = back.state;
  assert.ok(back.seq > player.seq, `seq ${back.seq} after ${player.seq}`);
  assert.ok(reached - tick <= ticksLostAtMost, `tick ${tick} after ${reached}`);
  await assertPausedAt(hall, room, tick);
  return back;
}

scenario(
  'a crash loses at most a second of ticks, and 250 ms of actions',
  { clock: true, own: true },
  async (hall) => {
    const random = seeded(SEED);
    const { room, player: first } = await playing(hall, { field: LONG_FALL });
    let player = first;
    let kept = [entry(0, RESUME)];
    await runTicks(hall, 120);
    for (let kill = 0; kill < 8; kill++) {
      const sent = [];
      for (let taps = random.below(3); taps > 0; taps--) {
        await runTicks(hall, random.below(30));
        for (const action of [steer(random.pick(['up', 'down', 'right'])), LET_GO]) {
          sent.push(entry(await tickOf(player, action), action));
        }
      }
      await runTicks(hall, random.pick([0, 5, 15, 50, 80]));
      const { tick: reached } = (await hall.readRoom(room)).state;

      player = await crash(hall, room, player, 60);
      const { tick, falling } = player.state;
      assert.ok(tick <= reached && falling.length > 0, `tick ${tick} is not in the fall before ${reached}`);
      const log = entriesOf(await hall.replay(room));
      const saved = log.length - kept.length - 1;
      assert.deepEqual(log, [...kept, ...sent.slice(0, saved), entry(tick, PAUSE)]);
      for (const lost of sent.slice(saved)) {
        assert.ok(lost.tick >= Math.max(tick, reached - 15), `the action at tick ${lost.tick} was lost`);
      }
      await player.play(RESUME);
      kept = [...log, entry(tick, RESUME)];
    }
  },
);

// A save may be a second late before the game pauses, so a slow disk can double the loss.
scenario(
  'a crash on the real clock loses at most the ticks of one late save',
  { own: true },
  async (hall) => {
    const random = seeded(SEED);
    const { room, player: first } = await playing(hall, { field: LONG_FALL });
    let player = first;
    await player.until(() => player.state.falling.length > 0 || player.state.status === 'paused');
    for (let kill = 0; kill < 3; kill++) {
      await tickOf(player, steer('right'));
      await sleep(random.below(1200));
      // This changes nothing, unless a stalled machine has paused the round.
      await tickOf(player, RESUME);
      player = await crash(hall, room, player, 120);
      await player.play(RESUME);
    }
  },
);

scenario(
  'a second crash, before anyone resumes, changes nothing more',
  { clock: true, own: true },
  async (hall) => {
    const { room, player } = await playing(hall, { field: LONG_FALL });
    await runTicks(hall, 150);
    const { seq, state } = await crash(hall, room, player, 60);
    const log = entriesOf(await hall.replay(room));
    await hall.killAndStart();
    assertHas(await hall.readRoom(room), { seq, state });
    assert.deepEqual(entriesOf(await hall.replay(room)), log);
  },
);
