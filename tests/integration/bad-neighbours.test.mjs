// Clients that misbehave hold up no other room, take bounded memory, and give it back.
// Progress shows the first: a game is played while the nuisance goes on.
import assert from 'node:assert/strict';
import { openBare } from '../support/bare.mjs';
import { assertHas } from '../support/expect.mjs';
import { longRounds } from '../support/long-rounds.mjs';
import { inBatches, times } from '../support/many.mjs';
import { dropped, errors, METRICS, scrape, untilMetrics } from '../support/metrics.mjs';
import {
  addressOf,
  keepOpen,
  openFlooder,
  openIgnoredRequest,
  openOversizedUpload,
  openSilent,
  openStoppedReader,
  openUnfinishedUpload,
  tinyBuffers,
  WIDE_MAP,
} from '../support/nuisances.mjs';
import { descriptorCount, memoryMib, peakMib } from '../support/process.mjs';
import { scenario } from '../support/scenario.mjs';
import { plainBinary } from '../support/server.mjs';
import { preload } from '../support/shim.mjs';
import { createRoom, move, postRoom, seated } from '../support/srpg-actions.mjs';
import { shuffles } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';

const MOVE = move(0, WIDE_MAP.start);

const plain = (...flags) => ({
  command: [plainBinary],
  env: () => preload('small-buffers'),
  flags: ['--join-time', '10m', ...METRICS, ...flags],
});

/** Makes a room, joins it, plays and leaves: every part of the server has to answer. */
async function playElsewhere(hall) {
  const { player } = await hall.solo();
  assertHas(await player.play(...shuffles(12)), { seq: 12 });
  await player.close();
}

const longRound = async (hall, moves) => (await longRounds(hall, [moves]))[0];

/** `nuisance` begins, and gives the function that ends it. It may take `most` MiB, of which `kept` may stay. */
async function assertHarmless(hall, t, { most, kept = 2 }, nuisance) {
  const { server } = hall;
  await playElsewhere(hall);
  await untilMetrics(server, { gridhall_connections: 0 });
  const [memory, peak, descriptors] = [memoryMib(server), peakMib(server), descriptorCount(server)];

  const end = await nuisance();
  try {
    await playElsewhere(hall);
  } finally {
    await end();
  }
  await untilMetrics(server, { gridhall_connections: 0, gridhall_loaded_rooms: 0, gridhall_unsent_bytes: 0 });
  const taken = peakMib(server) - peak;
  assert.ok(taken < most, `it took ${taken} MiB`);
  await eventually(() => descriptorCount(server) <= descriptors, 'the descriptors to return');
  // The server hands memory back each time that some dozens of connections have ended.
  await eventually(async () => {
    await hall.get('/healthz');
    return memoryMib(server) < memory + kept;
  }, `${taken} MiB to return`);
  t.diagnostic(`it took ${taken.toFixed(1)} MiB, of which ${(memoryMib(server) - memory).toFixed(1)} stayed`);
}

/** Waits until a sample, or the sum of several, is at least so high. */
const untilSample = (server, names, least) =>
  eventually(async () => {
    const samples = await scrape(server);
    return [names].flat().reduce((sum, name) => sum + samples[name], 0) >= least;
  }, `${names} to reach ${least}`);

for (const [kind, open] of [
  ['bare', (server, room, address) => openBare(server, address)],
  ['upgraded', openSilent],
]) {
  scenario(`1,000 connections that never join, ${kind}`, { ...plain(), limits: true }, (hall, t) =>
    assertHarmless(hall, t, { most: 32 }, async () => {
      const room = await hall.createRoom();
      const end = await keepOpen(1000, (index) => open(hall.server, room, addressOf(index)));
      await untilSample(hall.server, 'gridhall_connections', 1000);
      return end;
    }),
  );
}

scenario('readers that have stopped', plain(), (hall, t) =>
  assertHarmless(hall, t, { most: 26 }, async () => {
    // Rooms of their own, since the members of one share each frame.
    const end = await keepOpen(20, async () => {
      const { room, player } = await seated(hall, WIDE_MAP);
      const reader = await openStoppedReader(hall.server, room);
      await player.play(...Array(18).fill(MOVE));
      await player.close();
      return reader;
    });
    await untilSample(hall.server, 'gridhall_unsent_bytes', 6 * 2 ** 20);
    return end;
  }),
);

// Without the rate limits, which would soon end them.
scenario('clients that flood', plain(), (hall, t) =>
  assertHarmless(hall, t, { most: 8 }, async () => {
    const room = await createRoom(hall, { mode: 'battle' });
    const end = await keepOpen(2, () => openFlooder(hall.server, room));
    await untilSample(hall.server, 'gridhall_messages_total', 5000);
    return end;
  }),
);

// Unchecked, 500 of either kind would take 32 MiB for their bodies alone.
for (const [kind, open] of [
  ['that never end', openUnfinishedUpload],
  ['that go on after their refusal', openOversizedUpload],
]) {
  scenario(`uploads ${kind}`, plain('--max-received-total', '4M'), (hall, t) =>
    assertHarmless(hall, t, { most: 24 }, async () => {
      const uploads = await inBatches(500, () => open(hall.server));
      await untilSample(hall.server, [dropped('memory'), errors('too_large')], 401);
      return () => uploads.forEach((socket) => socket.destroy());
    }),
  );
}

// Unchecked, 100 pages would take 21 MiB.
// The server plays a round in slices of 500 actions, and the second page lies across two.
for (const [kind, from] of [
  ['never read', 0],
  ['slow to make', 495],
]) {
  scenario(
    `requests for pages that are ${kind}`,
    { ...plain('--max-unsent-total', '4M'), env: tinyBuffers },
    async (hall, t) => {
      const room = await longRound(hall, 1000);
      await assertHarmless(hall, t, { most: 16 }, async () => {
        const ask = () => openIgnoredRequest(hall.server, `/api/rooms/${room}/frames?from=${from}`);
        const requests = await Promise.all(times(100, ask));
        await untilSample(hall.server, dropped('slow'), 80);
        return () => requests.forEach((socket) => socket.destroy());
      });
    },
  );
}

// What stays is SQLite's two caches, of 2 MiB each.
scenario('rooms whose options are large', plain(), (hall, t) =>
  assertHarmless(hall, t, { most: 22, kept: 6 }, async () => {
    // A row without a digit is skipped, so this is a map of one cell.
    const options = { map: [[0], ...Array(20_000).fill([])] };
    const watchers = await inBatches(70, async () => {
      const { status, body } = await postRoom(hall, options);
      return status === 201 ? hall.join(body.room) : assertHas(body, { code: 'bad_options' });
    });
    return () => Promise.all(watchers.map((watcher) => watcher?.close()));
  }),
);

scenario('reads of a long round, over and over', plain(), async (hall) => {
  const room = await longRound(hall, 5000);
  const guest = await hall.connect(await hall.createRoom());
  let answered = 0;
  const reads = times(40, () => hall.frames(room, { from: 5000 }).then(() => answered++));
  await untilSample(hall.server, 'gridhall_http_requests_total', reads.length);
  // The guest's room has to be loaded, by the thread that is busy with these.
  await Promise.all([
    guest.join({ seats: ['blue'] }),
    hall.from({ localAddress: addressOf(0) }).frames(room),
  ]);
  assert.ok(answered < reads.length / 2, `a join and another address's read waited for ${answered} reads`);
  await Promise.all(reads);
});

scenario('reads whose clients have gone are not made', plain(), async (hall) => {
  const { server } = hall;
  const path = `/api/rooms/${await longRound(hall, 5000)}/frames?from=5000`;
  // Processor time, which a busy machine does not stretch.
  async function costOfReadAfter(abandoned) {
    const before = await scrape(server);
    await inBatches(abandoned, async () => (await openIgnoredRequest(server, path)).destroySoon());
    await untilSample(
      server,
      'gridhall_http_requests_total',
      before.gridhall_http_requests_total + abandoned,
    );
    await hall.read(path);
    return (await scrape(server)).process_cpu_seconds_total - before.process_cpu_seconds_total;
  }
  const one = await costOfReadAfter(0);
  const reads = (await costOfReadAfter(100)) / one;
  assert.ok(reads < 20, `it cost as much as ${reads} reads`);
});
