// A race among several nodes, on the real clock.
import assert from 'node:assert/strict';
import { RESIGN } from '../support/contests.mjs';
import { steer } from '../support/driller-actions.mjs';
import { assertReplays, tickOf } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { racerOf, start, waitingRace } from '../support/races.mjs';
import { eventually } from '../support/wait.mjs';
import { clusterTests } from './support/cluster.mjs';

const { scenario } = await clusterTests();

scenario('a race survives the death of its node: paused, and on to its end', async ({ a, b, c }) => {
  const { room, p1, p2, racers } = await waitingRace(a.hall);
  assertFailure(await b.hall.get(`/api/rooms/${room}/replay`), 403, 'forbidden', { reason: 'secret' });
  await start(a.hall, racers, { clock: false });
  await tickOf(p1, steer('down'));
  await eventually(async () => racerOf(await c.hall.readRoom(room), 'p1').depth > 1, 'steps to be stored');
  await a.kill();
  await p1.closed();

  const back = [await b.takeOver(room, { key: p1.key }), await b.takeOver(room, { key: p2.key })];
  const { tick } = back[0].state;
  assertHas(back[0].state, { status: 'paused', ready: [] });
  assert.ok(back[0].seq > p1.seq && tick >= p1.state.tick - 120, `tick ${tick} after ${p1.state.tick}`);
  assert.ok(racerOf(back[0], 'p1').depth > 1);
  await assertReplays(b.hall, room);

  await start(b.hall, back, { clock: false });
  await back[0].until(() => back[0].state.tick > tick);
  await back[0].play(RESIGN);
  const { outcome, state } = await back[1].play(RESIGN);
  assertHas(await c.hall.readRoom(room), { outcome, state });
  await assertReplays(c.hall, room);
});
