// Writing behind, on a disk that is full, that fails to sync, or that takes its time.
import assert from 'node:assert/strict';
import { act, RESTART } from '../support/actions.mjs';
import { assertHeardNothing, duringSync, FAULTY, untilHealthy, withFault } from '../support/disk-faults.mjs';
import { entriesOf, entry, LONG_FALL, PAUSE, RESUME, steer } from '../support/driller-actions.mjs';
import {
  assertPausedAt,
  kindsOf,
  msFor,
  playing,
  runTicks,
  seated,
  tickOf,
} from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import { isOnPostgres } from '../support/test-database.mjs';
import { eventually } from '../support/wait.mjs';

const FAULTY_CLOCK = { ...FAULTY, clock: true };
const ONE_STEP_FROM_THE_END = { field: ['.......', '...@...'] };

/** Asserts that the round pauses within two seconds of the tick when the store broke, and stays so. */
async function assertHeldUp(player, since) {
  await player.until(() => player.state.status === 'paused');
  const { tick } = player.state;
  assert.ok(tick >= 60 && tick <= since + 120, `it paused at tick ${tick}`);
  for (const action of [RESUME, RESTART]) await player.refused(act(action), 'unavailable');
  return tick;
}

scenario('nobody hears of a resume before it is synced', FAULTY, async (hall) => {
  const { player } = await seated(hall, { field: LONG_FALL });
  await duringSync(
    hall,
    () => player.send(act(RESUME)),
    () => assertHeardNothing(player),
  );
  assert.deepEqual(kindsOf(await player.next('update')), ['resumed']);
});

scenario(
  'a slow store lets play go on for a while, then pauses it until it catches up',
  FAULTY,
  async (hall) => {
    const { room, player } = await playing(hall, { field: LONG_FALL });
    const [steered, paused] = await withFault(hall, 'sync-waits', async () => {
      const tick = await tickOf(player, steer('left'));
      return [entry(tick, steer('left')), await assertHeldUp(player, tick)];
    });
    await eventually(async () => (await player.request(act(RESUME))).type === 'ok', 'resume to work');
    await hall.killAndStart();
    const log = entriesOf(await hall.replay(room));
    assert.deepEqual(log.slice(1, 4), [steered, entry(paused, PAUSE), entry(paused, RESUME)]);
  },
);

for (const [flag, fault] of [
  ['full', 'a full disk'],
  // A node does not play on after a commit that is in doubt: see the test after these.
  isOnPostgres ? ['write-fails', 'a write that fails'] : ['sync-fails', 'a sync that fails'],
]) {
  scenario(`${fault} for half a second disturbs nobody, and loses nothing`, FAULTY_CLOCK, async (hall) => {
    const { room, player } = await playing(hall, { field: LONG_FALL });
    await withFault(hall, flag, async () => {
      await tickOf(player, steer('up'));
      await runTicks(hall, 30);
    });
    await untilHealthy(hall);
    await runTicks(hall, 180, player);
    assert.equal(player.state.status, 'playing');
    await hall.killAndStart();
    assert.deepEqual(entriesOf(await hall.replay(room)).slice(0, -1), [
      entry(0, RESUME),
      entry(0, steer('up')),
    ]);
  });

  scenario(
    `${fault} for longer pauses, and resume is unavailable until it mends`,
    FAULTY_CLOCK,
    async (hall) => {
      const { room, player } = await playing(hall, { field: LONG_FALL });
      const tick = await withFault(hall, flag, async () => {
        await tickOf(player, steer('up'));
        await runTicks(hall, 300);
        return assertHeldUp(player, 0);
      });
      await untilHealthy(hall);
      await hall.advance(250);
      const { seq, state } = player;
      await hall.killAndStart();
      await assertPausedAt(hall, room, tick);
      const back = await hall.join(room, { key: player.key });
      assertHas(back.welcome, { seq, state });
      assert.deepEqual(kindsOf(await back.play(RESUME)), ['resumed']);
    },
  );
}

if (isOnPostgres) {
  scenario(
    'after a commit in doubt the room closes, and comes back as last saved',
    FAULTY_CLOCK,
    async (hall) => {
      const { room, player } = await playing(hall, { field: LONG_FALL });
      await runTicks(hall, 90, player);
      await withFault(hall, 'sync-fails', async () => {
        await runTicks(hall, 30);
        assert.equal(await player.closed(), 1013);
      });
      await untilHealthy(hall);
      const back = await hall.join(room, { key: player.key });
      assert.ok(back.seq > player.seq);
      await assertPausedAt(hall, room, 90);
    },
  );
}

scenario('nobody hears of the end of a round before it is synced', FAULTY_CLOCK, async (hall) => {
  const { room, player, watcher } = await playing(hall, ONE_STEP_FROM_THE_END);
  // Twice, since one of the two ticks may come behind a routine save, which is then the sync that is held.
  for (const round of [1, 2]) {
    if (round > 1) await player.play(RESTART, RESUME);
    await tickOf(player, steer('down'));
    await Promise.all([player.drain(), watcher.drain()]);
    let advancing;
    await duringSync(
      hall,
      () => (advancing = hall.advance(msFor(1))),
      () => assertHeardNothing(player, watcher),
    );
    await advancing;
    assert.deepEqual(kindsOf(await player.next('update')), ['stage_clear', 'end']);
  }
  await hall.killAndStart();
  assertHas(await hall.readRoom(room), { seq: player.seq, state: player.state });
});

scenario(
  'an end that cannot be stored is not announced: the round pauses before it',
  FAULTY_CLOCK,
  async (hall) => {
    const { room, player } = await playing(hall, ONE_STEP_FROM_THE_END);
    await withFault(hall, 'full', async () => {
      await tickOf(player, steer('down'));
      await runTicks(hall, 60, player);
      assert.deepEqual(player.updates.map(kindsOf), [['resumed'], ['paused']]);
      await player.refused(act(RESUME), 'unavailable');
    });
    await untilHealthy(hall);
    await hall.advance(250);
    await assertPausedAt(hall, room, 0);
    await player.play(RESUME);
    await tickOf(player, steer('down'));
    await runTicks(hall, 1, player);
    await hall.killAndStart();
    assertHas(player.state, { status: 'won', tick: 1 });
    assertHas(await hall.readRoom(room), { seq: player.seq, state: player.state });
  },
);

scenario('an advance answers once its ticks and actions are stored', FAULTY_CLOCK, async (hall) => {
  const { room, player } = await playing(hall, { field: LONG_FALL });
  await tickOf(player, steer('up'));
  await runTicks(hall, 1);
  await hall.killAndStart();
  await assertPausedAt(hall, room, 1);
  assert.deepEqual(entriesOf(await hall.replay(room))[1], entry(0, steer('up')));
});

scenario('a leave that cannot be stored does not pause', FAULTY_CLOCK, async (hall) => {
  const { room, player } = await playing(hall, { field: LONG_FALL });
  await withFault(hall, 'full', () => player.refused({ type: 'leave' }, 'unavailable'));
  assert.equal((await hall.readRoom(room)).state.status, 'playing');
});

scenario(
  'months on a full disk pass at once, and a stop then stores what waits',
  // Trying to remove old rooms every ten minutes of them would take a node some 100,000 queries.
  { ...FAULTY_CLOCK, flags: isOnPostgres ? ['--keep-unplayed', '0', '--keep-idle', '0'] : [] },
  async (hall) => {
    const { room, player } = await playing(hall, { field: LONG_FALL });
    await withFault(hall, 'full', () => hall.advance(90 * 24 * 3600 * 1000));
    await player.drain();
    await hall.server.stop();
    await hall.server.start();
    assert.ok(player.state.tick >= 60);
    await assertPausedAt(hall, room, player.state.tick);
  },
);
