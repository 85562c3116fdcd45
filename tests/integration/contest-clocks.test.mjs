// A contest's clocks, and what its log keeps of them.
import assert from 'node:assert/strict';
import { RESTART } from '../support/actions.mjs';
import { assertOneLine, replayedState, runReplay } from '../support/command.mjs';
import {
  act,
  calledOff,
  catchUp,
  clockOf,
  createDuel,
  DAY,
  deploy,
  deployedDuel,
  duelBetweenTwo,
  END_TURN,
  MINUTE,
  RESIGN,
  SECOND,
  wonBy,
} from '../support/contests.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { scenario } from '../support/scenario.mjs';

const CLOCKED = { clock: true };
const OWN = { clock: true, own: true };
const BLITZ = { clock: { base_s: 100, increment_s: 5 } };

scenario(
  'the option has a base of 10 to 3,600 s and an increment up to the base, or is false',
  CLOCKED,
  async (hall) => {
    const pair = (base_s, increment_s) => ({ base_s, increment_s });
    for (const clock of [
      pair(9, 0),
      pair(3601, 0),
      pair(10, 11),
      pair(10, -1),
      pair(10.5, 0),
      pair('60', 0),
      { base_s: 60 },
      { ...pair(60, 0), delay_s: 1 },
      {},
      true,
      0,
      [60, 0],
    ]) {
      const response = await hall.post('/api/rooms', { game: 'duel', options: { clock } });
      assertFailure(response, 400, 'bad_options', { field: 'clock' }, JSON.stringify(clock));
    }
    for (const clock of [pair(10, 0), pair(3600, 3600), null]) {
      const control = clock ?? pair(300, 30);
      const base = control.base_s * SECOND;
      assertHas(await hall.readRoom(await createDuel(hall, { clock })), {
        time_control: control,
        clock: clockOf(base, base),
      });
    }
    const { room } = await deployedDuel(hall, { clock: false });
    await hall.advance(30 * DAY);
    assertHas(await hall.readRoom(room), { over: false, clock: undefined, time_control: undefined });
    const tank = await hall.post('/api/rooms', { game: 'tank', options: { clock: false } });
    assertFailure(tank, 400, 'bad_options', { reason: 'unknown_option' });
  },
);

scenario(
  'clocks run while their seats are waited for, and gain the increment when that ends',
  CLOCKED,
  async (hall) => {
    const { blue, red } = await duelBetweenTwo(hall, BLITZ);
    assertHas(blue.updates[0], { clock: clockOf(100_000, 100_000, 'blue', 'red') });
    await hall.advance(3000);
    assertHas(await deploy(red), { clock: clockOf(97_000, 102_000, 'blue') });
    await hall.advance(4000);
    assertHas(await deploy(blue), { clock: clockOf(93_000, 102_000, 'blue') }, 'blue is still waited for');
    await hall.advance(1000);
    const { id, at } = blue.state.units.find(({ side }) => side === 'blue');
    assertHas(await blue.play({ kind: 'move', unit: id, to: at }), {
      clock: clockOf(92_000, 102_000, 'blue'),
    });
    await hall.advance(2000);
    assertHas(await blue.play(END_TURN), { clock: clockOf(95_000, 102_000, 'red') });
    await hall.advance(500);
    assertHas(await red.play(RESIGN), { clock: clockOf(95_000, 101_500) });
    await hall.advance(DAY);
    assertHas(await blue.join(), { clock: clockOf(95_000, 101_500) });
    await blue.accepted(act(RESTART));
    assertHas(await red.play(RESTART), { clock: clockOf(100_000, 100_000, 'blue', 'red') });
  },
);

scenario('welcome, members and the route have the clock as of their sending', CLOCKED, async (hall) => {
  const { room, blue, red } = await deployedDuel(hall, BLITZ);
  await hall.advance(1000);
  assertHas(await hall.readRoom(room), { clock: clockOf(99_000, 105_000, 'blue') });
  await hall.advance(1000);
  assertHas((await hall.join(room)).welcome, { clock: clockOf(98_000, 105_000, 'blue') });
  await hall.advance(1000);
  await red.close();
  assertHas(await blue.next('members'), { clock: clockOf(97_000, 105_000, 'blue') });
});

scenario('a clock runs with nobody connected, and at 0 its seat loses', CLOCKED, async (hall) => {
  const { room, blue, red } = await deployedDuel(hall, BLITZ);
  await Promise.all([blue.close(), red.close()]);
  await hall.advance(99_999);
  assertHas(await hall.readRoom(room), { over: false, clock: clockOf(1, 105_000, 'blue') });
  await hall.advance(1);
  const end = { over: true, outcome: wonBy('red', 'timeout'), clock: clockOf(0, 105_000) };
  assertHas(await hall.readRoom(room), end);
  const late = await hall.join(room, { key: blue.key });
  assertHas(late.welcome, { ...end, score: { blue: 0, red: 1 } });
  await late.refused(act(END_TURN), 'game_over');
});

scenario(
  'it is called off if the seat that runs out has not acted, or if both run out',
  CLOCKED,
  async (hall) => {
    const one = await duelBetweenTwo(hall, BLITZ);
    const both = await duelBetweenTwo(hall, BLITZ);
    await deploy(one.blue);
    await hall.advance(100_000);
    await Promise.all([one.red.drain(), both.red.drain()]);
    assertHas(one.red.updates.at(-1), { outcome: calledOff('timeout'), clock: clockOf(105_000, 0) });
    assertHas(both.red.updates.at(-1), { outcome: calledOff('timeout'), clock: clockOf(0, 0) });
  },
);

scenario('a move that races the timeout has exactly one result', CLOCKED, async (hall, t) => {
  const results = { moved: 0, late: 0 };
  for (let race = 0; race < 12; race++) {
    const { room, blue, red } = await deployedDuel(hall, BLITZ);
    await hall.advance(99_999);
    const advanced = hall.advance(1);
    // The request for the clock takes a few round trips, so these spread the move around it.
    for (let trip = 0; trip < race; trip++) await red.drain();
    const answer = await blue.request(act(END_TURN));
    await advanced;
    await catchUp(blue, red);
    const hasMoved = answer.type === 'ok';
    results[hasMoved ? 'moved' : 'late']++;
    assert.equal(answer.code, hasMoved ? undefined : 'game_over');
    assertHas(await hall.readRoom(room), { seq: 4, outcome: hasMoved ? undefined : wonBy('red', 'timeout') });
    const kinds = (await hall.replay(room)).log.slice(3).map(({ action }) => action.kind);
    assert.deepEqual(kinds, [hasMoved ? 'end_turn' : 'timeout']);
  }
  t.diagnostic(JSON.stringify(results));
});

for (const stop of ['restart', 'killAndStart']) {
  scenario(
    `after ${stop}, the clocks stand at the last action until the seat to move is back`,
    OWN,
    async (hall) => {
      const { room, blue } = await deployedDuel(hall, BLITZ);
      await hall.advance(10_000);
      const { seq, state } = await blue.play({ kind: 'move', unit: 0, to: blue.state.units[0].at });
      await hall.advance(50_000);
      await hall[stop]();
      const standing = { seq, state, clock: clockOf(90_000, 105_000) };
      assertHas(await hall.readRoom(room), standing);
      const watcher = await hall.join(room);
      await hall.advance(DAY);
      assertHas(await watcher.join(), standing);

      const running = { clock: clockOf(90_000, 105_000, 'blue') };
      const back = await hall.join(room, { key: blue.key });
      assertHas(back.welcome, running);
      assertHas(await watcher.next('members'), running);
      await hall.advance(1000);
      assertHas(await back.play(END_TURN), { clock: clockOf(94_000, 105_000, 'red') });
    },
  );
}

scenario(
  'after a crash, they run a minute after the other seat has joined, even if it goes again',
  OWN,
  async (hall) => {
    const { room, red } = await deployedDuel(hall, BLITZ);
    await hall.killAndStart();
    const watcher = await hall.join(room);
    await (await hall.join(room, { key: red.key })).close();
    await watcher.until(() => watcher.inbox.length === 2);
    await hall.advance(MINUTE - 1);
    assertHas(await hall.readRoom(room), { clock: clockOf(100_000, 105_000) });
    await hall.advance(1);
    await watcher.until(() => watcher.clock.running.length > 0);
    await watcher.close();
    await hall.advance(99_999);
    assertHas(await hall.readRoom(room), { clock: clockOf(1, 105_000, 'blue') });
    await hall.advance(1);
    assertHas(await hall.readRoom(room), { outcome: wonBy('red', 'timeout') });
  },
);

scenario('the bot hurries when its clock is low, and does not lose by its pauses', CLOCKED, async (hall) => {
  const clock = { base_s: 10, increment_s: 0 };
  const room = await createDuel(hall, { clock, bot: 'red', strength: 'hard', seed: 3 });
  const blue = await hall.join(room, { seats: ['blue'] });
  await deploy(blue);
  while (blue.state.status !== 'over') {
    if (blue.state.to_move === 'blue') await blue.play(END_TURN);
    else await hall.advance(100);
    await blue.drain();
  }
  assertHas(blue.updates.at(-1).outcome, { ranks: { blue: 2, red: 1 } });
});

scenario("after a crash, the bot's move does not start the clock of one who is away", OWN, async (hall) => {
  const room = await createDuel(hall, { ...BLITZ, bot: 'red' });
  const blue = await hall.join(room, { seats: ['blue'] });
  await deploy(blue);
  await hall.killAndStart();
  await hall.readRoom(room);
  await hall.advance(DAY);
  assertHas(await hall.readRoom(room), {
    waits_for: ['blue'],
    over: false,
    clock: clockOf(105_000, 105_000),
  });
});

scenario('the log has the timeout and each clock, and plays with no clock', OWN, async (hall) => {
  const room = await createDuel(hall, BLITZ);
  const watcher = await hall.join(room);
  const blue = await hall.join(room, { seats: ['blue'] });
  const red = await hall.join(room, { seats: ['red'] });
  await blue.play(RESIGN);
  await blue.accepted(act(RESTART));
  await red.play(RESTART);
  await blue.drain();
  for (const step of [() => deploy(blue), () => deploy(red), () => red.play(END_TURN)]) {
    await hall.advance(2000);
    await step();
  }
  await hall.advance(DAY);
  await watcher.drain();
  const updates = watcher.updates.filter(({ round }) => round === 2);
  await hall.killAndStart();

  const file = await hall.replay(room);
  assert.deepEqual(
    file.log.map(({ clock }) => clock),
    updates.slice(1).map(({ clock }) => clock),
  );
  assertHas(file.log.at(-1), { ms: 109_000, seat: 'blue', action: { kind: 'timeout', seats: ['blue'] } });
  assert.deepEqual(await replayedState(file), watcher.state);
  const bare = file.log.slice(1).map(({ seat, action }) => ({ seat, action }));
  assert.deepEqual(await replayedState({ ...file, log: bare }), watcher.state);
  assertOneLine(await runReplay({ ...file, round: 1 }), 1, /log\[3\]: not_your_turn/);
  assertOneLine(await runReplay({ ...file, round: 0 }), 1, /`round`/);
  assertOneLine(await runReplay({ ...file, log: [...bare, bare[2]] }), 1, /log\[4\]: game_over/);

  const { frames, count, over } = await hall.frames(room);
  const shown = ({ state, clock, outcome }) => ({ state, clock, outcome });
  assert.deepEqual({ count, over }, { count: updates.length, over: true });
  assert.deepEqual(frames.map(shown), updates.map(shown));
  assertHas(frames.at(-1), { outcome: wonBy('red', 'timeout') });
  assertHas((await hall.frames(room, { round: 1 })).frames.at(-1), { outcome: wonBy('red', 'resigned') });
});
