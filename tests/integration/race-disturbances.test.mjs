// What people, links, disks and crashes can do to a race that is on, and that nobody can hold up the others.
import assert from 'node:assert/strict';
import { act } from '../support/actions.mjs';
import { newSecret } from '../support/client.mjs';
import { MINUTE, RESIGN } from '../support/contests.mjs';
import { duringSync, FAULTY, untilHealthy, withFault } from '../support/disk-faults.mjs';
import { entriesOf, LET_GO, steer } from '../support/driller-actions.mjs';
import { assertReplays, runTicks, tickOf } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { admit, asker, next, remove } from '../support/people.mjs';
import {
  createRace,
  hearAll,
  loseLink,
  playingRace,
  racerOf,
  READY,
  runUntil,
  shaftsOf,
  start,
  untilStatus,
  waitingRace,
} from '../support/races.mjs';
import { scenario } from '../support/scenario.mjs';
import { eventually } from '../support/wait.mjs';

const CLOCKED = { clock: true };
const OWN = { clock: true, own: true };
const FAULTY_CLOCK = { ...FAULTY, clock: true };
const ROUND_ON = ['illegal_move', { reason: 'round_on' }];

const letGo = (seat, tick) => ({ tick, seat, action: { kind: 'let_go', seats: [seat] } });
const depthOf = async (hall, room, seat) => racerOf(await hall.readRoom(room), seat).depth;

scenario('a racer who loses their last link lets go, and can come back', CLOCKED, async (hall) => {
  const { room, p1, p2 } = await playingRace(hall);
  const tab = await hall.join(room, { key: p2.key });
  await tickOf(p2, steer('down'));
  await p2.close();
  await runTicks(hall, 15, tab);
  assertHas(racerOf(tab, 'p2'), { depth: 2 });

  await loseLink(tab, p1);
  await runTicks(hall, 45, p1);
  const { state, file } = await assertReplays(hall, room);
  assert.deepEqual(entriesOf(file).at(-1), letGo('p2', 15));
  assertHas({ ...state, ...racerOf({ state }, 'p2') }, { status: 'playing', tick: 60, depth: 2 });

  const back = await hall.join(room, { key: p2.key, seats: ['p2'] });
  assert.deepEqual(shaftsOf(back), ['p2']);
  assert.equal(await tickOf(back, steer('left')), 60);
  await runTicks(hall, 1, back);
  assertHas(racerOf(back, 'p2'), { facing: 'left' });
});

scenario('a racer who falls silent lets go, and nobody is paused', { own: true }, async (hall) => {
  const { room, p1 } = await waitingRace(hall, {}, 1);
  const deaf = await hall.connect(room, { autoPong: false });
  await deaf.join({ seats: ['p2'] });
  await start(hall, [p1, deaf], { clock: false });
  const lettingGo = async () =>
    entriesOf(await hall.replay(room)).filter(({ action }) => action.kind === 'let_go');
  // Its own steer is a sign of life, and the last one.
  for (const racer of [p1, deaf]) await tickOf(racer, steer('left'));
  await eventually(async () => (await lettingGo()).length > 0, 'the silence to be noticed');
  const entries = await lettingGo();
  assert.deepEqual(entries, [letGo('p2', entries[0].tick)]);
  assertHas((await hall.readRoom(room)).state, { status: 'playing' });
});

scenario('it pauses when no seated person is online, and goes on as it began', CLOCKED, async (hall) => {
  const { room, p1, p2, p3, watcher } = await playingRace(hall, { bots: 1 }, 3);
  await p3.play(RESIGN);
  for (const racer of [p1, p2]) await loseLink(racer, watcher);
  await runTicks(hall, 60, watcher);
  assertHas(watcher.state, { status: 'playing' });
  await loseLink(p3, watcher);
  await untilStatus(watcher, 'paused');
  await hall.advance(MINUTE);
  assertHas((await assertReplays(hall, room)).state, { status: 'paused', tick: 60, ready: [] });
  await watcher.refused(watcher.joining({ seats: ['p3'] }), ...ROUND_ON);

  const back = [await hall.join(room, { key: p1.key }), await hall.join(room, { key: p2.key })];
  await back[0].refused(next(), ...ROUND_ON);
  await start(hall, back);
  await runTicks(hall, 60);
  assertHas((await assertReplays(hall, room)).state, { status: 'playing', tick: 120 });
});

scenario('a late arrival watches, and takes a seat once it is over', CLOCKED, async (hall) => {
  const { room, p1, p2 } = await playingRace(hall);
  const late = await asker(hall, room);
  assert.deepEqual(shaftsOf(late), ['p1', 'p2']);
  for (const seat of ['p2', 'p3'])
    assertHas(await late.request(late.joining({ seats: [seat] })), {
      code: 'illegal_move',
      reason: 'round_on',
    });
  for (const message of [
    admit(late),
    admit(late, { hand_over: true }),
    p1.joining({ seats: ['p3'] }),
    next(),
  ]) {
    await p1.refused(message, ...ROUND_ON);
  }
  for (const racer of [p1, p2]) await racer.play(RESIGN);
  assertHas(await late.join({ seats: ['p3'] }), { seats: ['p3'], over: true });
});

scenario('a new name waits for the end, and the round keeps the old one', OWN, async (hall) => {
  const { room, p1, p2 } = await playingRace(hall);
  for (const name of ['Mole', 'P2']) await p2.join({ name });
  assertHas((await p1.join({ name: 'Badger' })).members.seats.p1, { name: 'P1' });
  for (const racer of [p1, p2]) await racer.play(RESIGN);
  await p2.until(() => p2.members.seats.p1.name === 'Badger');
  await hall.killAndStart();
  const { names, members } = await hall.readRoom(room);
  assert.deepEqual([names.p1, members.seats.p1.name, members.seats.p2.name], ['P1', 'Badger', 'P2']);
});

scenario(
  'the seat of one who has been gone for 2 minutes can be freed, which resigns them',
  CLOCKED,
  async (hall) => {
    const { p1, p2 } = await playingRace(hall);
    await loseLink(p2, p1);
    await p1.refused({ type: 'free', seat: 'p2' }, 'seat_taken');
    await hall.advance(2 * MINUTE);
    await p1.accepted({ type: 'free', seat: 'p2' });
    assert.deepEqual([p1.state.status, racerOf(p1, 'p2').resigned], ['playing', true]);
  },
);

scenario(
  'nobody can use up the actions of another',
  { clock: true, flags: ['--max-actions', '40'] },
  async (hall) => {
    const { room, p1, p2 } = await playingRace(hall);
    for (let count = 1; count < 10; count++) await tickOf(p1, steer('down'));
    await p1.refused(act(LET_GO), 'game_over', { reason: 'action_limit' });
    await tickOf(p2, steer('down'));
    await runTicks(hall, 30);
    assert.deepEqual([await depthOf(hall, room, 'p1'), await depthOf(hall, room, 'p2')], [2, 3]);

    // Nor is the one who can no longer get ready waited for.
    await hall.restart();
    const back = [await hall.join(room, { key: p2.key }), await hall.join(room, { key: p1.key })];
    await start(hall, back.slice(0, 1));
    assertHas(racerOf(await back[1].play(RESIGN), 'p1'), { resigned: true });
    await assertReplays(hall, room);
  },
);

// The unit tests of a room show that the ticks run on too.
scenario('no write that a member causes holds up the steers of the others', FAULTY_CLOCK, async (hall) => {
  const { p1, p2, watcher } = await playingRace(hall);
  const messages = [
    { type: 'listing', listed: true },
    { type: 'chat_mode', who: 'none' },
    remove(watcher),
    p2.joining({ player: newSecret() }),
    { type: 'leave' },
  ];
  for (const message of messages) {
    await duringSync(
      hall,
      () => p2.send(message),
      () => tickOf(p1, steer('down')),
    );
    assert.ok((await p2.drain()).every(({ type }) => type !== 'error'));
  }
  assertHas(racerOf(p2, 'p2'), { resigned: true });
});

scenario(
  'a late store pauses it, and an end that cannot be stored is not announced',
  FAULTY_CLOCK,
  async (hall) => {
    const { room, p1, p2 } = await playingRace(hall);
    await p2.play(RESIGN);
    await withFault(hall, 'full', async () => {
      await p1.refused(act(RESIGN), 'unavailable');
      await runTicks(hall, 300, p1);
      assertHas(p1.state, { status: 'paused', ready: [] });
      await p1.refused(act(READY), 'unavailable');
    });
    await untilHealthy(hall);
    await start(hall, [p1, p2]);
    await assertReplays(hall, room);
  },
);

scenario('after kill -9 it is paused, goes on to its end, and keeps that', OWN, async (hall) => {
  const { room, p1, p2 } = await playingRace(hall, { bots: 1 });
  for (const racer of [p1, p2]) await tickOf(racer, steer('down'));
  await runTicks(hall, 200, p1);
  const before = await hall.readRoom(room);
  await hall.killAndStart();

  const back = [await hall.join(room, { key: p1.key }), await hall.join(room, { key: p2.key })];
  const { seq, state } = await hall.readRoom(room);
  assert.ok(seq > before.seq);
  assertHas(state, { status: 'paused', tick: 200, ready: [] });
  assert.deepEqual(
    state.racers,
    before.state.racers.map((racer) => ({ ...racer, shaft: { ...racer.shaft, status: 'paused' } })),
  );
  await start(hall, back);
  await runUntil(hall, back[0], () => back[0].state.status === 'over');
  const { outcome, state: last } = back[0].updates.at(-1);
  await hall.killAndStart();
  assertHas(await hall.readRoom(room), { outcome, state: last });
  await assertReplays(hall, room);
});

scenario(
  'a stop or a crash in the countdown pauses it, and one before that keeps `ready`',
  OWN,
  async (hall) => {
    const room = await createRace(hall);
    const keys = { p1: newSecret(), p2: newSecret() };
    const seat = (name) => hall.join(room, { key: keys[name], seats: [name] });
    await seat('p2');
    await (await seat('p1')).play(READY);
    await hall.killAndStart();
    assertHas((await seat('p2')).state, { status: 'waiting', ready: ['p1'] });
    for (const cut of [() => hall.restart(), () => hall.killAndStart()]) {
      const p2 = await seat('p2');
      assertHas((await p2.play(READY)).state, { status: 'countdown' });
      await hearAll(p2);
      await cut();
      assertHas((await assertReplays(hall, room)).state, { status: 'paused', tick: 0, ready: [] });
    }
  },
);
