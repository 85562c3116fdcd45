// A program that stands at a breakpoint reads nothing and answers no ping. The server's real time is skipped.
import assert from 'node:assert/strict';
import { act } from '../support/actions.mjs';
import { openBare, untilHungUp } from '../support/bare.mjs';
import { entriesOf, entry, QUIET, RESUME, steer } from '../support/driller-actions.mjs';
import { runTicks, seated, tickOf } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { METRICS, scrape } from '../support/metrics.mjs';
import { openIgnoredRequest, WIDE_MAP } from '../support/nuisances.mjs';
import { playingRace } from '../support/races.mjs';
import { scenario } from '../support/scenario.mjs';
import { HURRIED, shift, shiftable } from '../support/shifted-clock.mjs';
import * as srpg from '../support/srpg-actions.mjs';
import { BLUE_OPENS } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';

const CLOCKED = { ...HURRIED, clock: true };
const PATIENT = { ...CLOCKED, flags: ['--no-timeouts'] };

/** The same, on a server for which the kernel holds little, and which holds little more for a connection. */
const cramped = (needs) => ({
  ...needs,
  env: () => ({ ...shiftable('small-buffers'), SEND_BUFFER_BYTES: '8192' }),
  flags: [...(needs.flags ?? []), '--max-unsent', '1KiB', ...METRICS],
});

/** These clients stand still for two days. It takes steps, since one timeout may begin when another ends. */
async function breakpoint(hall, ...clients) {
  for (const { socket } of clients) socket.pause();
  for (const seconds of [2, 4, 30, 100, 600, 3600, 86_400, 2 * 86_400]) {
    shift(hall, 0, seconds);
    await hall.read('/api/games');
  }
  for (const { socket } of clients) socket.resume();
}

scenario('on the test clock, a breakpoint does not pause Driller', CLOCKED, async (hall) => {
  const { room, player } = await seated(hall, { field: QUIET });
  await player.play(RESUME);
  await runTicks(hall, 30, player);
  await breakpoint(hall, player);
  await runTicks(hall, 30, player);
  assertHas(player.state, { status: 'playing', tick: 60 });
  assert.deepEqual(entriesOf(await hall.replay(room)), [entry(0, RESUME)]);
});

scenario('nor does it drop a player who has yet to resume', CLOCKED, async (hall) => {
  const { player } = await seated(hall, { field: QUIET });
  await breakpoint(hall, player);
  assertHas((await player.play(RESUME)).state, { status: 'playing' });
});

scenario('nor does it make a racer let go', CLOCKED, async (hall) => {
  const { room, racers } = await playingRace(hall);
  for (const racer of racers) await tickOf(racer, steer('down'));
  const before = entriesOf(await hall.replay(room));
  await breakpoint(hall, ...racers);
  await runTicks(hall, 15, ...racers);
  assert.deepEqual(entriesOf(await hall.replay(room)), before);
});

scenario('a player who reads nothing during an advance misses no update', cramped(CLOCKED), async (hall) => {
  const { p1: player, watcher } = await playingRace(hall, { bots: 3 }, 1);
  await watcher.close();
  player.socket.pause();
  let tick = 0;
  for (; (await scrape(hall.server)).gridhall_unsent_bytes <= 1024; tick += 600) {
    assert.ok(tick < 6000, 'the player never fell behind');
    await runTicks(hall, 600);
  }
  player.socket.resume();
  await player.drain();
  assertHas(player.state, { status: 'playing' });
  assert.ok(player.state.tick > tick - 60);
});

scenario('the test clock alone spares no other connection', CLOCKED, async (hall) => {
  const { room } = await seated(hall, { field: QUIET });
  const [idle, watcher, { player }] = [await hall.connect(room), await hall.join(room), await hall.solo()];
  await breakpoint(hall, watcher, player);
  assert.deepEqual([await idle.closed(), await watcher.closed(), await player.closed()], [1008, 1006, 1006]);
});

scenario('with --no-timeouts, every WebSocket is as it was', PATIENT, async (hall) => {
  const { room, blue, red } = await hall.pair();
  const [watcher, idle] = [await hall.join(room), await hall.connect(room)];
  await breakpoint(hall, blue, red, watcher, idle);
  await blue.play(BLUE_OPENS);
  await idle.join();
  for (const client of [red, watcher, idle]) {
    await client.drain();
    assert.equal(client.seq, 1);
  }
});

scenario('so are a duel, its clocks, and a seat that a match keeps', PATIENT, async (hall) => {
  const keys = ['the-first-to-call', 'the-second-to-call'];
  const { room } = await hall.match(keys[0], '', { game: 'duel' });
  await hall.match(keys[1], '', { game: 'duel' });
  const blue = await hall.join(room, { key: keys[0] });
  await breakpoint(hall, blue);
  assert.deepEqual((await hall.join(room, { key: keys[1] })).seats, ['red']);
  await blue.until(() => blue.updates.at(-1)?.begun);
  assert.deepEqual(blue.clock.left_ms, { blue: 300_000, red: 300_000 });
});

scenario('and a request, wherever it had stopped', PATIENT, async (hall) => {
  const request = 'POST /api/rooms HTTP/1.1\r\nHost: hall.test\r\nContent-Length: 15\r\n\r\n{"game":"tank"}';
  const cuts = [0, 10, 30, request.length - 15, request.length - 5];
  const sockets = await Promise.all(cuts.map(() => openBare(hall.server)));
  cuts.forEach((cut, index) => sockets[index].write(request.slice(0, cut)));
  await hall.read('/api/games');
  await breakpoint(hall);
  for (const [index, cut] of cuts.entries()) {
    sockets[index].write(request.slice(cut));
    assert.match(await untilHungUp(sockets[index]), /^HTTP\/1.1 201/, `after ${cut} bytes`);
  }
});

scenario('and all that it had yet to read', cramped(PATIENT), async (hall) => {
  const { room, player } = await srpg.seated(hall, WIDE_MAP);
  const watcher = await hall.join(room);
  watcher.socket.pause();
  for (let moves = 0; moves < 20; moves++) await player.accepted(act(srpg.move(0, WIDE_MAP.start)));
  const unsent = async () => (await scrape(hall.server)).gridhall_unsent_bytes;
  const forWatcher = await unsent();
  assert.ok(forWatcher > 1024, 'the spectator is not behind');
  const socket = await openIgnoredRequest(hall.server, `/api/rooms/${room}/frames`);
  await eventually(async () => (await unsent()) > forWatcher, 'the answer');

  await breakpoint(hall, watcher);
  await watcher.drain();
  assert.equal(watcher.seq, 20);
  const [, body] = (await untilHungUp(socket.resume())).split('\r\n\r\n');
  assert.deepEqual(JSON.parse(body), await hall.frames(room));
});
