// A contest of turns: how it begins, the ends that the core gives it, and the rematch.
import assert from 'node:assert/strict';
import { RESTART } from '../support/actions.mjs';
import { gridhall } from '../support/command.mjs';
import {
  act,
  calledOff,
  catchUp,
  createDuel,
  DAY,
  deploy,
  deployedDuel,
  DRAW,
  duelBetweenTwo,
  END_TURN,
  MINUTE,
  RESIGN,
  wonBy,
} from '../support/contests.mjs';
import { assertHas, typesOf } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';

const CLOCKED = { clock: true };
const NO_CLOCK = { clock: false };
const free = (seat) => ({ type: 'free', seat });
const NAMES = { blue: 'Blue', red: 'Red' };

async function goOffline(player, other) {
  const [seat] = player.seats;
  await player.close();
  await other.until(() => !other.members.seats[seat].online);
}

async function rematch(one, other) {
  await one.accepted(act(RESTART));
  await other.play(RESTART);
  await catchUp(other, one);
}

scenario('the server says which games it has', { own: true }, async (hall) => {
  const { version, games } = await hall.read('/api/games');
  assert.ok((await gridhall('--version')).stdout.trim().endsWith(` ${version}`));
  const byName = Object.fromEntries(games.map(({ name, ...game }) => [name, game]));
  assertHas(byName, { duel: { seats: ['blue', 'red'], rules: 1 }, driller: { seats: ['player'], rules: 1 } });
});

scenario('a game that is no contest has over, and nothing else of a contest', async (hall) => {
  const { room, player } = await hall.solo();
  assert.equal(player.welcome.over, false);
  await player.refused(act(RESIGN), 'bad_action');
  await player.accepted(act({ kind: 'give_up' }, { seat: 7 }));
  const plain = { over: true, outcome: undefined, score: undefined, begun: undefined };
  assertHas(player.updates.at(-1), plain);
  assertHas(await hall.readRoom(room), plain);
});

scenario(
  'it begins with an update once both seats are held, and takes no action before',
  CLOCKED,
  async (hall) => {
    const room = await createDuel(hall);
    const watcher = await hall.join(room);
    const blue = await hall.join(room, { seats: ['blue'] });
    assertHas(blue.welcome, { seq: 0, begun: false, over: false, waits_for: [] });
    for (const action of [{ kind: 'deploy', units: blue.state.suggested }, END_TURN, RESIGN, DRAW, RESTART]) {
      await blue.refused(act(action), 'illegal_move', { reason: 'not_begun' });
    }
    const red = await hall.connect(room);
    assert.deepEqual(typesOf(await red.exchange(red.joining({ seats: ['red'] }))), ['welcome', 'update']);
    await catchUp(red, blue, watcher);
    for (const { updates } of [blue, red, watcher]) {
      assertHas(updates[0], { seq: 1, begun: true, over: false, waits_for: ['blue', 'red'] });
    }
    for (const kind of ['begin', 'leave', 'timeout'])
      await blue.refused(act({ kind, seats: ['red'] }), 'bad_action');
  },
);

scenario(
  'with a clock it waits until both are online, and without one it does not',
  CLOCKED,
  async (hall) => {
    for (const options of [{}, NO_CLOCK]) {
      const room = await createDuel(hall, options);
      const watcher = await hall.join(room);
      const blue = await hall.join(room, { seats: ['blue'] });
      await watcher.drain();
      await goOffline(blue, watcher);
      await hall.join(room, { seats: ['red'] });
      await hall.advance(DAY);
      assertHas(await hall.readRoom(room), { begun: options === NO_CLOCK, over: false });
      await hall.join(room, { key: blue.key });
      assertHas(await hall.readRoom(room), { begun: true, seq: 1 });
    }
  },
);

scenario(
  'the bot waits for its partner, plays, declines a draw and grants a rematch',
  CLOCKED,
  async (hall) => {
    const room = await createDuel(hall, { bot: 'red' });
    await hall.join(room);
    await hall.advance(MINUTE);
    assertHas(await hall.readRoom(room), { seq: 0, begun: false });
    const blue = await hall.join(room, { seats: ['blue'] });
    await hall.advance(5000);
    assertHas(await hall.readRoom(room), { begun: true, waits_for: ['blue'] });

    const heard = await blue.exchange(act(DRAW));
    assert.deepEqual(
      heard.map(({ members }) => members.offer),
      [{ kind: 'draw', by: 'blue' }, null],
    );
    await blue.refused(free('red'), 'seat_taken', { reason: 'bot' });
    assertHas(await blue.play(RESIGN), {
      outcome: wonBy('red', 'resigned'),
      names: { blue: '', red: 'Bot' },
    });
    assertHas(await blue.play(RESTART), { round: 2, begun: true, score: { blue: 0, red: 1 } });
  },
);

scenario(
  'one key plays both seats, says for which it acts, and sees as the first that is waited for',
  CLOCKED,
  async (hall) => {
    const room = await createDuel(hall);
    const both = await hall.join(room, { seats: ['blue', 'red'] });
    await both.drain();
    const sides = () => [...new Set(both.state.units.map(({ side }) => side))];
    const blueArmy = { kind: 'deploy', units: both.state.suggested };
    await both.refused(act(blueArmy, { seat: 'red' }), 'illegal_move', { reason: 'outside_zone' });
    for (const seat of ['green', 1])
      await both.refused(act(blueArmy, { seat }), 'bad_message', { field: 'seat' });
    await both.accepted(act(blueArmy, { seat: 'blue' }));
    assert.deepEqual(sides(), [], "it is red's view now");
    await deploy(both);
    assert.deepEqual(sides(), ['blue', 'red']);
    await both.refused(act(END_TURN, { seat: 'red' }), 'not_your_turn');
    await both.accepted(act(RESIGN, { seat: 'red' }));
    assertHas(both.updates.at(-1), { outcome: wonBy('blue', 'resigned') });
    await both.play(RESTART);
    assertHas(await both.play(DRAW), { round: 2, outcome: { ranks: { blue: 1, red: 1 }, cause: 'agreed' } });
  },
);

scenario('resigning loses, at any moment and only for oneself', CLOCKED, async (hall) => {
  const { room, blue, red } = await duelBetweenTwo(hall);
  await red.refused(act(RESIGN, { seat: 'blue' }), 'not_seated');
  await (await hall.join(room)).refused(act(RESIGN), 'not_seated');
  const end = { over: true, outcome: wonBy('blue', 'resigned'), names: NAMES, waits_for: [] };
  assertHas(await red.play(RESIGN), end);
  assert.equal(red.state.status, 'over');
  assertHas(await hall.readRoom(room), end);
  assertHas((await hall.join(room)).welcome, end);
  for (const action of [RESIGN, DRAW, END_TURN])
    await blue.refused(act(action), 'game_over', { reason: 'status' });
});

scenario('leaving loses once one has acted, and calls the round off before', CLOCKED, async (hall) => {
  for (const [leaver, outcome] of [
    ['blue', wonBy('red', 'left')],
    ['red', calledOff('left')],
  ]) {
    const duel = await duelBetweenTwo(hall);
    await deploy(duel.blue);
    const heard = await duel[leaver].exchange({ type: 'leave', id: 1 });
    assert.deepEqual(typesOf(heard), ['update', 'members', 'ok']);
    assertHas(heard[0], { over: true, outcome, names: NAMES });
    assert.equal(heard[1].members.seats[leaver], null);
  }
});

scenario(
  'a finished contest keeps its names and outcome, whoever sits there later',
  { own: true, clock: true },
  async (hall) => {
    const { room, blue, red } = await deployedDuel(hall);
    await blue.join({ name: 'Aoi' });
    await red.accepted({ type: 'leave' });
    await blue.join({ name: 'Renamed' });
    await hall.join(room, { seats: ['red'], name: 'Newcomer' });
    const names = { blue: 'Aoi', red: 'Red' };
    for (const step of [() => {}, () => hall.killAndStart()]) {
      await step();
      assertHas(await hall.readRoom(room), { round: 1, names, outcome: wonBy('blue', 'left') });
      assertHas(await hall.replay(room), { names });
      assertHas(await hall.frames(room), { names });
    }
  },
);

scenario(
  'free works before and after a round, and with a clock never while it is on',
  CLOCKED,
  async (hall) => {
    const room = await createDuel(hall, { clock: { base_s: 3600, increment_s: 0 } });
    const first = await hall.join(room, { seats: ['red'] });
    const watcher = await hall.join(room);
    await goOffline(first, watcher);
    const blue = await hall.join(room, { seats: ['blue'] });
    await blue.refused(free('red'), 'seat_taken', { reason: 'not_absent' });
    await hall.advance(2 * MINUTE);
    await blue.accepted(free('red'));
    assertHas(await hall.readRoom(room), { seq: 0, over: false });

    const red = await hall.join(room, { seats: ['red'] });
    await catchUp(red, blue);
    await goOffline(red, blue);
    assert.equal(blue.freeIn, undefined);
    await hall.advance(10 * MINUTE);
    await blue.refused(free('red'), 'seat_taken', { reason: 'round_on' });
    await watcher.refused(watcher.joining({ seats: ['red'] }), 'seat_taken');
    await blue.play(RESIGN);
    assert.deepEqual(blue.freeIn, { red: 0 });
    await blue.accepted(free('red'));
    assertHas(await hall.readRoom(room), { outcome: wonBy('red', 'resigned') });
  },
);

scenario('with no clock, free works once the game has waited 7 days for that seat', CLOCKED, async (hall) => {
  const { room, blue, red } = await deployedDuel(hall, NO_CLOCK);
  await goOffline(red, blue);
  await hall.advance(8 * DAY);
  await blue.refused(free('red'), 'seat_taken', { reason: 'round_on' });
  await blue.play(END_TURN);
  assert.deepEqual(blue.freeIn, { red: 7 * DAY });
  await blue.close();

  await hall.advance(7 * DAY - 1);
  const back = await hall.join(room, { key: blue.key });
  assertHas(back.welcome, { free_in: { red: 1 }, clock: undefined });
  await back.refused(free('red'), 'seat_taken');
  await hall.advance(1);
  await back.accepted(free('red'));
  assertHas(back.updates.at(-1), { outcome: wonBy('blue', 'left') });
  assert.equal(back.members.seats.red, null);
});

scenario('freeing a seat that has not acted in 7 days calls the round off', CLOCKED, async (hall) => {
  const { blue } = await duelBetweenTwo(hall, NO_CLOCK);
  await deploy(blue);
  await hall.advance(7 * DAY);
  await blue.accepted(free('red'));
  assertHas(blue.updates.at(-1), { outcome: calledOff('left') });
});

scenario('a draw needs both, and a move or a decline ends the offer', CLOCKED, async (hall) => {
  const { blue, red } = await deployedDuel(hall);
  for (const refusal of [{ type: 'decline' }, act(END_TURN)]) {
    await red.accepted(act(DRAW));
    await red.accepted(act(DRAW));
    assert.deepEqual(red.members.offer, { kind: 'draw', by: 'red' });
    await blue.accepted(refusal);
    assert.equal(blue.members.offer, null);
  }
  await blue.accepted(act(DRAW));
  const outcome = { ranks: { blue: 1, red: 1 }, cause: 'agreed' };
  assertHas(await red.play(DRAW), { over: true, outcome, score: { blue: 0, red: 0 } });
});

scenario(
  'a rematch comes after the round, needs both, and changes the side that begins',
  CLOCKED,
  async (hall) => {
    const { room, blue, red } = await deployedDuel(hall);
    assert.equal(blue.state.to_move, 'blue');
    await blue.refused(act(RESTART), 'illegal_move', { reason: 'round_on' });
    await blue.play(RESIGN);
    assert.deepEqual(typesOf(await blue.exchange(act(RESTART))), ['members']);
    const heard = await red.exchange(act(RESTART, { id: 1 }));
    assert.deepEqual(typesOf(heard), ['update', 'members', 'update', 'ok']);
    assertHas(heard[0], {
      round: 2,
      events: [{ kind: 'restarted' }],
      begun: false,
      over: false,
      outcome: undefined,
    });
    assertHas(heard[2], { round: 2, begun: true });
    await blue.drain();
    await deploy(blue);
    assertHas(await deploy(red), { waits_for: ['red'] });
    assertHas(await hall.replay(room), { round: 2 });
    assertHas(await hall.replay(room, 1), { round: 1 });
  },
);

scenario(
  'the score of a run lasts over a crash, and starts afresh when a seat changes hands',
  { own: true, clock: true },
  async (hall) => {
    const { room, blue, red } = await duelBetweenTwo(hall);
    for (const loser of [red, blue]) {
      await loser.play(RESIGN);
      await rematch(blue, red);
    }
    assertHas(await red.play(RESIGN), { score: { blue: 2, red: 1 } });
    await hall.killAndStart();
    assertHas(await hall.readRoom(room), { score: { blue: 2, red: 1 } });
    const back = await hall.join(room, { key: red.key });
    assertHas(back.welcome, { score: { blue: 2, red: 1 } });
    assertHas((await back.exchange({ type: 'leave' }))[0], { score: { blue: 0, red: 0 } });
    await hall.killAndStart();
    assertHas(await hall.readRoom(room), { score: { blue: 0, red: 0 } });
  },
);
