// A Driller round over the wire: its actions, its clock, its stages, and its replay.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { act, RESTART } from '../support/actions.mjs';
import { replayedState } from '../support/command.mjs';
import {
  entriesOf,
  entry,
  LET_GO,
  LONG_FALL,
  PAUSE,
  QUIET,
  RESUME,
  steer,
} from '../support/driller-actions.mjs';
import { assertReplays, kindsOf, playing, runTicks, seated, tickOf } from '../support/driller-rooms.mjs';
import { assertHas, typesOf } from '../support/expect.mjs';
import { seeded } from '../support/random.mjs';
import { scenario } from '../support/scenario.mjs';

const CLOCK = { clock: true };
const OWN_CLOCK = { clock: true, own: true };

scenario('actions that change nothing are accepted, and not logged', CLOCK, async (hall) => {
  const { room, player } = await seated(hall, { field: QUIET });
  const assertQuiet = async (action, tick) => {
    const answers = await player.exchange(act(action, { id: 1 }));
    assert.deepEqual(answers, [{ type: 'ok', id: 1, seq: player.seq, tick }]);
  };
  await assertQuiet(steer('left'), 0);
  await assertQuiet(PAUSE, 0);
  await hall.advance(5000);
  await player.play(RESUME);
  await runTicks(hall, 30, player);
  await assertQuiet(RESUME, 30);
  await assertQuiet(LET_GO, 30);
  assertHas((await hall.readRoom(room)).state, { tick: 30, player: { at: [0, 3], climbs: 2 } });
  assert.deepEqual(entriesOf(await hall.replay(room)), [entry(0, RESUME), entry(30, LET_GO)]);
});

scenario(
  'a tick comes every sixtieth of a second from the resume, and none in a pause',
  CLOCK,
  async (hall) => {
    const { room, player } = await playing(hall, { field: QUIET });
    const tickAfter = async (ms) => {
      await hall.advance(ms);
      return (await hall.readRoom(room)).state.tick;
    };
    assert.deepEqual([await tickAfter(16), await tickAfter(1), await tickAfter(9982)], [0, 1, 599]);
    assert.equal(await tickAfter(1), 600);
    await player.play(PAUSE);
    assert.equal(await tickAfter(60_007), 600);
    await player.play(RESUME);
    assert.deepEqual([await tickAfter(16), await tickAfter(1)], [600, 601]);
    const ticks = player.updates.filter(({ events }) => events.length === 0).map(({ state }) => state.tick);
    assert.deepEqual(ticks, [60, 120, 180, 240, 300, 360, 420, 480, 540, 600]);
  },
);

scenario(
  'wrong actions are refused, and so is all but restart once the round is over',
  CLOCK,
  async (hall) => {
    const { room, player, watcher } = await playing(hall, { field: QUIET });
    for (const action of [{ kind: 'steer' }, steer('north'), steer('Down'), steer(2)]) {
      await player.refused(act(action), 'bad_action', { field: 'dir' });
    }
    await player.refused(act({ kind: 'hint' }), 'bad_action');
    await player.refused({ type: 'ask', query: { kind: 'hint' } }, 'bad_action');
    await player.refused(act(PAUSE, { seq: 0 }), 'stale');
    await watcher.refused(act(PAUSE), 'not_seated');
    await watcher.refused(watcher.joining({ seats: ['blue'] }), 'bad_message');

    await tickOf(player, { ...steer('down'), hard: true });
    await runTicks(hall, 300, player);
    assertHas(player.state, { status: 'won', tick: 13 });
    for (const action of [RESUME, PAUSE, steer('up'), LET_GO]) {
      await player.refused(act(action), 'game_over', { reason: 'status' });
    }
    assert.deepEqual(entriesOf(await hall.replay(room)), [entry(0, RESUME), entry(0, steer('down'))]);
    assertHas(await player.play(RESTART), { round: 2, state: player.welcome.state });
  },
);

scenario(
  'restart in mid-play begins a paused round, and the old one keeps its replay',
  OWN_CLOCK,
  async (hall) => {
    const { room, player, watcher } = await playing(hall, { field: LONG_FALL });
    await runTicks(hall, 100, player);
    await tickOf(player, steer('left'));
    await runTicks(hall, 1, player);
    const { state, file } = await assertReplays(hall, room);
    assertHas(file, { ticks: 101 });

    const update = await player.play(RESTART);
    assertHas(update, { round: 2, events: [{ kind: 'restarted', tick: 0 }], state: player.welcome.state });
    await watcher.drain();
    await hall.advance(5000);
    assert.deepEqual(await watcher.drain(), []);

    await hall.killAndStart();
    assert.deepEqual(await hall.replay(room, 1), file);
    assert.deepEqual(await replayedState(file), state);
    assertHas(await hall.replay(room), { log: [], ticks: 0 });
    assertHas(await hall.readRoom(room), { round: 2, seq: update.seq, state: update.state });
  },
);

scenario(
  'a cleared stage leads to the next shaft, after a wait without air loss',
  OWN_CLOCK,
  async (hall) => {
    const { room, player } = await playing(hall, { seed: 1 });
    await tickOf(player, steer('down'));
    while (player.state.stage === 1 && player.state.status === 'playing') await runTicks(hall, 60, player);
    const index = player.updates.findIndex(({ state }) => state.stage === 2);
    assert.ok(index > 0, 'holding down no longer clears the first stage of this seed');
    const [{ state: before }, { state, events }] = player.updates.slice(index - 1);
    const { tick, air } = state;
    assert.deepEqual(events, [{ kind: 'stage_clear', tick, stage: 1, bonus: 5000, ticks: 120 }]);
    assertHas(state, { depth: 100, top: 0, air_rate: 12, score: before.score + 5000, lives: before.lives });
    assertHas(state, {
      player: { at: [0, 3], climbs: 2 },
      out: { cause: 'stage', since: tick, until: tick + 120 },
    });
    assert.equal(air, before.air - 10 * (tick - 1 - before.tick));
    assert.notDeepEqual(state.rows, player.welcome.state.rows);

    // A tap in the wait is forgotten.
    await tickOf(player, steer('left'));
    await tickOf(player, LET_GO);
    await runTicks(hall, 130, player);
    const start = player.updates.slice(index + 1).find((update) => update.events.length > 0);
    assert.deepEqual(kindsOf(start), ['stage_start']);
    assertHas(start.state, {
      tick: tick + 120,
      air: air - 12,
      out: null,
      player: state.player,
      rows: state.rows,
    });
    await assertReplays(hall, room);
  },
);

scenario('a round that is played on the real clock equals its replay', { own: true }, async (hall) => {
  const { room, player, watcher } = await playing(hall, { seed: 2 });
  const random = seeded(2);
  const steers = [];
  while (player.state.tick < 120) {
    // A machine that stalls makes the server pause, which must replay as well.
    if (player.state.status === 'paused') await player.request(act(RESUME));
    const action = steer(random.pick(['down', 'down', 'left', 'right', null]));
    const tick = await tickOf(player, action);
    if (player.state.status === 'playing') steers.push(entry(tick, action));
    await sleep(random.below(100));
  }
  await tickOf(player, PAUSE);
  const { state, file } = await assertReplays(hall, room);
  assert.deepEqual(state, player.state);
  assert.deepEqual(
    entriesOf(file).filter(({ action }) => action.kind === 'steer'),
    steers,
  );
  assert.deepEqual(new Set(typesOf(await watcher.drain())), new Set(['update']));
  assert.deepEqual(watcher.updates, player.updates);
});
