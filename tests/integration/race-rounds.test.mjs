// A race from its waiting room to its rematch.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { act, RESTART } from '../support/actions.mjs';
import { newSecret } from '../support/client.mjs';
import { replayedState } from '../support/command.mjs';
import { MINUTE, RESIGN } from '../support/contests.mjs';
import { LET_GO, PAUSE, replayFile, steer } from '../support/driller-actions.mjs';
import { assertReplays, kindsOf, runTicks, tickOf } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { rowOf } from '../support/people.mjs';
import {
  COUNTDOWN_MS,
  createRace,
  hearAll,
  loseLink,
  NOT_READY,
  playingRace,
  racerOf,
  READY,
  runUntil,
  shaftsOf,
  start,
  untilStatus,
  waitingRace,
} from '../support/races.mjs';
import { needsBinary, scenario } from '../support/scenario.mjs';

const CLOCKED = { clock: true };
const ranked = (ranks) => ({ over: true, outcome: { ranks, cause: 'finished' } });

scenario('a race has four seats, and options within their ranges', async (hall) => {
  const { games } = await hall.read('/api/games');
  assertHas(
    games.find(({ name }) => name === 'race'),
    { seats: ['p1', 'p2', 'p3', 'p4'], rules: 1 },
  );
  const wrong = { stages: [0, 6, 1.5, '2'], bots: [-1, 4, true], daily: [true], clock: [false] };
  for (const [field, values] of Object.entries(wrong)) {
    for (const value of values) {
      const answer = await hall.post('/api/rooms', { game: 'race', options: { [field]: value } });
      assertFailure(answer, 400, 'bad_options', { field });
    }
  }
  const { state } = await hall.readRoom(await hall.createRoom({}, { game: 'race' }));
  assertHas(state, { status: 'waiting', stages: 2, goal: 200, bots: {}, racers: [] });
});

scenario('while it waits, nothing shows a shaft, and only `ready` does anything', async (hall) => {
  const { room, p1, watcher } = await waitingRace(hall, {}, 1);
  assertHas((await p1.play(READY)).state, { status: 'waiting', ready: ['p1'], racers: [] });
  for (const route of ['replay', 'frames']) {
    assertFailure(await hall.get(`/api/rooms/${room}/${route}`), 403, 'forbidden', { reason: 'secret' });
  }
  assert.deepEqual(await p1.exchange(act(READY), act(steer('down'))), []);
  for (const action of [RESIGN, RESTART])
    await p1.refused(act(action), 'illegal_move', { reason: 'not_begun' });
  for (const kind of ['pause', 'resume', 'draw', 'begin', 'go', 'let_go', 'leave']) {
    await p1.refused(act({ kind }), 'bad_action', { field: 'kind' });
  }
  await p1.refused(act({ kind: 'ready', on: 1 }), 'bad_action', { field: 'on' });
  await watcher.refused(act(READY), 'not_seated');
  assertHas((await p1.play(NOT_READY)).state, { ready: [] });
});

scenario(
  'it starts when the last who is not ready gets ready, goes offline or leaves',
  CLOCKED,
  async (hall) => {
    const ways = [
      [({ p3 }) => p3.play(READY), ['p1', 'p2', 'p3']],
      [({ p1, p3 }) => loseLink(p3, p1), ['p1', 'p2', 'p3']],
      [({ p3 }) => p3.accepted({ type: 'leave' }), ['p1', 'p2']],
    ];
    for (const [way, seats] of ways) {
      const race = await waitingRace(hall, {}, 3);
      await race.p1.play(READY);
      assertHas((await race.p2.play(READY)).state, { status: 'waiting' });
      await way(race);
      await untilStatus(race.watcher, 'countdown');
      assert.deepEqual(shaftsOf(race.watcher), seats);
    }
  },
);

scenario('whoever takes a seat is not ready because its last holder was', async (hall) => {
  const { room, p1, p2, watcher } = await waitingRace(hall);
  await p2.play(READY);
  await watcher.accepted({ type: 'knock' });
  await p2.accepted({ type: 'admit', member: watcher.welcome.member, hand_over: true });
  assertHas(p2, { seats: [] });
  assertHas((await p1.play(READY)).state, { status: 'waiting', ready: ['p1'] });
  await p1.accepted({ type: 'leave' });
  assertHas((await hall.readRoom(room)).state, { ready: [] });
});

scenario('bots hold the last seats, and one person can race three of them', CLOCKED, async (hall) => {
  const { room, p1, watcher } = await waitingRace(hall, { bots: 3 }, 1);
  assertHas(p1.state, { bots: { p2: 3, p3: 2, p4: 1 } });
  await watcher.refused(watcher.joining({ seats: ['p2'] }), 'seat_taken', { reason: 'bot' });
  await start(hall, [p1]);
  await runUntil(hall, p1, () => p1.state.status === 'over');
  assertHas(p1.updates.at(-1), ranked({ p1: 4, p2: 1, p3: 2, p4: 3 }));
  const { file } = await assertReplays(hall, room);
  assert.deepEqual(
    file.log.map(({ action }) => action),
    [READY, { kind: 'begin', seats: ['p1'] }, { kind: 'go' }],
  );
});

// Stored rounds hold none of the bots' moves. If this changes, so must the game's `rules`.
test('the bots of rules 1 play as they always have', needsBinary, async () => {
  const { racers } = await replayedState(readFileSync(new URL('../replays/race-bots.json', import.meta.url)));
  assert.deepEqual(
    racers.map(({ depth, finished, shaft }) => [depth, finished, shaft.score, shaft.air]),
    [
      [253, null, 28660, 0],
      [500, 8833, 90440, 20496],
      [403, null, 58030, 15042],
      [222, null, 32810, 18838],
    ],
  );
});

scenario('the countdown takes 3 s, and a held direction counts from tick 1', CLOCKED, async (hall) => {
  const { room, p1, p2 } = await waitingRace(hall);
  await p1.play(READY);
  assertHas(await p2.play(READY), { countdown_ms: COUNTDOWN_MS, events: [{ kind: 'countdown', tick: 0 }] });
  for (const action of [steer('left'), steer('down')]) assert.equal(await tickOf(p1, action), 0);
  for (const action of [steer('down'), LET_GO, NOT_READY]) await tickOf(p2, action);
  await hall.advance(COUNTDOWN_MS - 1);
  const late = await hall.join(room);
  assertHas({ ...late.welcome, ...late.state }, { countdown_ms: 1, status: 'countdown', tick: 0 });
  await hall.advance(1);
  await late.drain();
  assertHas(late.state, { status: 'playing', tick: 0, ready: ['p1', 'p2'] });
  await runTicks(hall, 1, late);
  assertHas(racerOf(late, 'p1'), { depth: 1, col: 3 });
  assertHas(racerOf(late, 'p2'), { depth: 0 });
  await assertReplays(hall, room);
});

scenario('a racer gets their own shaft and events, which are the solo game', CLOCKED, async (hall) => {
  const { room, p1, p2, watcher } = await playingRace(hall, { stages: 2, bots: 1 });
  const entries = [];
  for (const dir of ['down', 'left', 'down', 'right', null, 'down']) {
    entries.push({ tick: await tickOf(p1, steer(dir)), seat: 'player', action: steer(dir) });
    await tickOf(p2, steer(dir === 'down' ? 'right' : 'down'));
    await runTicks(hall, 27, p1, p2, watcher);
  }
  const solo = await replayedState(replayFile({ seed: 7 }, 6 * 27, entries));
  assert.deepEqual(racerOf(await hall.readRoom(room), 'p1').shaft, { ...solo, stages: 2 });

  const eventsOf = ({ updates }) => updates.flatMap(({ events }) => events);
  for (const [seat, racer] of Object.entries({ p1, p2 })) {
    assert.equal(racer.seq, watcher.seq);
    assert.ok(eventsOf(racer).some((event) => event.seat === seat));
    assert.deepEqual(
      eventsOf(racer),
      eventsOf(watcher).filter((event) => (event.seat ?? seat) === seat),
    );
    assert.deepEqual(shaftsOf(racer), [seat]);
  }
  assert.deepEqual(shaftsOf(watcher), ['p1', 'p2', 'p4']);
});

scenario(
  'it ends 30 s after the first finish, equals its frames, and leads to a rematch',
  CLOCKED,
  async (hall) => {
    const { room, p1, p2, p3, p4, watcher } = await playingRace(hall, {}, 4);
    for (const racer of [p1, p2]) await tickOf(racer, steer('down'));
    for (const action of [steer('down'), LET_GO]) await tickOf(p4, action);
    await runUntil(hall, p1, () => racerOf(p1, 'p1').finished);
    const { finished } = racerOf(p1, 'p1');
    assertHas(p1.state, { status: 'playing', ends: finished + 1800 });
    await hearAll(p3);
    assert.deepEqual([shaftsOf(p1).length, shaftsOf(p3)], [4, ['p3']]);
    assert.deepEqual(await p1.exchange(act(RESIGN), act(steer('up'))), []);
    await p1.refused(act(RESTART), 'illegal_move', { reason: 'round_on' });

    await hall.advance(MINUTE);
    await hearAll(p3, watcher);
    const end = { ...ranked({ p1: 1, p2: 1, p3: 4, p4: 3 }), score: { p1: 0, p2: 0, p3: 0, p4: 0 } };
    assertHas(p3.updates.at(-1), { ...end, state: watcher.state });
    assertHas(p3.state, { status: 'over', tick: finished + 1800 });
    for (const action of [READY, steer('up'), RESIGN]) await p3.refused(act(action), 'game_over');
    await assertReplays(hall, room);

    const frames = [];
    for (let from = 0; from !== null;) {
      const page = await hall.frames(room, { from });
      frames.push(...page.frames);
      from = page.next;
    }
    const shown = ({ events, state }) => ({ events, state });
    assert.deepEqual(frames.slice(1).map(shown), watcher.updates.map(shown));
    assertHas(frames.at(-1), { outcome: end.outcome });

    const rematch = await p3.play(RESTART);
    assertHas(rematch, { round: 2, over: false });
    assertHas(rematch.state, { status: 'waiting', tick: 0, ready: [], racers: [] });
    await start(hall, [p1, p2, p3, p4]);
  },
);

scenario('it ends after 10 minutes', CLOCKED, async (hall) => {
  const { p1 } = await playingRace(hall);
  await hall.advance(10 * MINUTE - 1);
  await p1.drain();
  assertHas(p1.state, { status: 'playing' });
  await runTicks(hall, 1, p1);
  assertHas({ ...p1.updates.at(-1), ...p1.state }, { ...ranked({ p1: 1, p2: 1 }), tick: 36000 });
});

scenario('a leap of the test clock over a whole race loses nobody who reads', CLOCKED, async (hall) => {
  const { p1, watcher } = await playingRace(hall, { stages: 5, bots: 3 }, 1);
  await hall.advance(600_000);
  await hearAll(p1, watcher);
  assert.deepEqual([p1.state.status, watcher.state.status], ['over', 'over']);
});

scenario('those who resign or leave rank last, however deep they were', CLOCKED, async (hall) => {
  const { room, p1, p2, p3, watcher } = await playingRace(hall, {}, 3);
  await tickOf(p2, steer('down'));
  await runTicks(hall, 120);
  await tickOf(p1, steer('down'));
  const resigned = await p2.play(RESIGN);
  assert.deepEqual(resigned.events, [{ seat: 'p2', kind: 'resigned', tick: 120 }]);
  assert.deepEqual([shaftsOf(p2), p2.seats], [['p1', 'p2', 'p3'], ['p2']]);
  await p3.accepted({ type: 'leave' });
  assertHas(racerOf(p3, 'p3'), { resigned: true });
  await p1.refused(act(PAUSE), 'bad_action');

  await runUntil(hall, watcher, () => watcher.state.status === 'over');
  assert.deepEqual(racerOf(watcher, 'p2'), racerOf(resigned, 'p2'));
  assertHas(await hall.readRoom(room), {
    ...ranked({ p1: 1, p2: 2, p3: 2 }),
    names: { p1: 'P1', p2: 'P2', p3: 'P3', p4: '' },
    score: { p1: 1, p2: 0, p3: 0, p4: 0 },
  });
  await assertReplays(hall, room);
});

scenario('those who stay keep their score when another leaves', { clock: true, own: true }, async (hall) => {
  const { room, p1, p2, p3, racers } = await playingRace(hall, {}, 3);
  for (const winner of [p1, p2]) {
    for (const racer of racers) await tickOf(racer, racer === winner ? steer('down') : RESIGN);
    await runUntil(hall, p3, () => p3.state.status === 'over');
    await p3.play(RESTART);
    await start(hall, racers);
  }
  await p1.accepted({ type: 'leave' });
  const score = { p1: 0, p2: 1, p3: 0, p4: 0 };
  assertHas(p1.updates.at(-1), { score });
  await hall.restart();
  assertHas(await hall.readRoom(room), { score });
});

scenario('the last resignation ends it, even in the countdown', CLOCKED, async (hall) => {
  const { room, p1, p2 } = await waitingRace(hall);
  await p1.play(READY);
  await p2.play(READY, RESIGN);
  assertHas(await p1.play(RESIGN), ranked({ p1: 1, p2: 1 }));
  await assertReplays(hall, room);
});

scenario('it ends when the last person leaves, and stays in their list', CLOCKED, async (hall) => {
  const [room, player] = [await createRace(hall, { bots: 1 }), newSecret()];
  const p1 = await hall.join(room, { seats: ['p1'], player });
  await start(hall, [p1]);
  assertHas(await rowOf(hall, player, room), { over: false, your_turn: false });
  await p1.accepted({ type: 'leave' });
  assert.deepEqual(kindsOf(p1.updates.at(-1)), ['resigned']);
  assertHas(p1.updates.at(-1), ranked({ p1: 2, p4: 1 }));
  assertHas(await rowOf(hall, player, room, { history: true }), { over: true });
  await hall.join(room, { seats: ['p1'] });
});

scenario('one key steers two seats, and sees the first that is still racing', CLOCKED, async (hall) => {
  const both = await hall.join(await createRace(hall), { seats: ['p1', 'p2'] });
  for (const seat of ['p1', 'p2']) await both.accepted(act(READY, { seat }));
  await both.accepted(act(steer('down'), { seat: 'p2' }));
  await hall.advance(COUNTDOWN_MS);
  await runTicks(hall, 1, both);
  assert.deepEqual([both.state.racers.map(({ depth }) => depth), shaftsOf(both)], [[0, 1], ['p1']]);
  assert.deepEqual(shaftsOf(await both.play(RESIGN)), ['p2']);
});
