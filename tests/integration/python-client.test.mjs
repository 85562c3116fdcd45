// The example client in Python.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertOneLine, PYTHON, run } from '../support/command.mjs';
import { deploy, MINUTE, RESIGN } from '../support/contests.mjs';
import { duringSync, FAULTY } from '../support/disk-faults.mjs';
import { assertHas } from '../support/expect.mjs';
import { EXAMPLE, startExample, untilOnline } from '../support/python-client.mjs';
import { scenario } from '../support/scenario.mjs';

const OWN_CLOCK = { clock: true, own: true };

/** Takes the other seat of the example's room, and waits until the example has deployed. */
async function meet(hall, room) {
  const key = newSecret();
  assertHas(await hall.match(key, 'Ren', { game: 'duel' }), { room, seat: 'red' });
  const red = await hall.join(room, { key });
  await red.until(() => red.state.deployed.blue);
  return red;
}

// The limit on updates refuses most moves at first, and keeps the duel from ending before the crash.
const PACED = { ...FAULTY, limits: true, flags: ['--update-rate', 1, '--update-burst', 6] };

scenario('two of them play a duel to its end, through a crash in mid-move', PACED, async (hall, t) => {
  const examples = [startExample(t, hall, 'Aoi'), startExample(t, hall, 'Ren')];
  const room = await examples[0].room();
  const watcher = await hall.join(room);
  await watcher.until(() => watcher.seq >= 7);
  await duringSync(
    hall,
    () => {},
    () => hall.server.kill(),
  );
  await watcher.closed();
  assertHas(watcher.state, { status: 'playing' });
  hall.server.flags = ['--update-rate', 100, '--update-burst', 2];
  await hall.server.start();

  const lines = await Promise.all(examples.map((example) => example.lastLine()));
  const { outcome, names, round } = await hall.readRoom(room);
  assert.deepEqual([round, Object.values(names).sort()], [1, ['Aoi', 'Ren']]);
  assert.match(outcome.cause, /^(leader_fell|flag|turn_limit)$/);
  const { blue, red } = outcome.ranks;
  const results = blue === red ? ['tied', 'tied'] : blue < red ? ['won', 'lost'] : ['lost', 'won'];
  assert.deepEqual(
    lines.sort(),
    ['blue', 'red'].map((side, index) => `${side} ${results[index]}: ${outcome.cause}`),
  );
  for (const example of examples) assert.match(example.output(), /^reconnecting: /m);
});

scenario('it waits for an opponent through a restart, and for a slow one', OWN_CLOCK, async (hall, t) => {
  const example = startExample(t, hall);
  const room = await example.room();
  await untilOnline(hall, room);
  await hall.restart();
  await untilOnline(hall, room);
  const red = await meet(hall, room);
  await hall.advance(4 * MINUTE);
  await deploy(red);
  await red.until(() => red.state.to_move === 'red');
  await hall.advance(10 * MINUTE);
  assert.equal(await example.lastLine(), 'blue won: timeout');
});

scenario('it outwaits one who never comes, and one who leaves at once', OWN_CLOCK, async (hall, t) => {
  const example = startExample(t, hall);
  const room = await example.room();
  await untilOnline(hall, room);
  assertHas(await hall.match(newSecret(), '', { game: 'duel' }), { room });
  await hall.advance(MINUTE);
  await (await meet(hall, room)).accepted({ type: 'leave' });

  const red = await meet(hall, await example.room(1));
  await red.play(RESIGN);
  assert.equal(await example.lastLine(), 'blue won: resigned');
  assert.match(example.output(), /^called off/m);
});

scenario('it looks again if its seat was given up while it was away', OWN_CLOCK, async (hall, t) => {
  const example = startExample(t, hall);
  const room = await example.room();
  await untilOnline(hall, room);
  example.child.kill('SIGSTOP');
  const key = newSecret();
  assertHas(await hall.match(key, '', { game: 'duel' }), { room });
  await hall.killAndStart();
  const red = await hall.join(room, { key });
  await hall.advance(MINUTE);
  await red.until(() => red.members.seats.blue === null);

  example.child.kill('SIGCONT');
  await red.until(() => red.state.deployed.blue);
  await red.play(RESIGN);
  assert.equal(await example.lastLine(), 'blue won: resigned');
});

scenario('a refusal, or a server that is not there, ends it with one line', { own: true }, async (hall) => {
  assertOneLine(await run(PYTHON, [EXAMPLE, hall.url, 'n'.repeat(65)]), 1, /^refused \(bad_message\)/);
  await hall.server.stop();
  assertOneLine(await run(PYTHON, [EXAMPLE, hall.url]), 1, /^cannot reach /);
  await hall.server.start();
});
