// What /metrics counts, and where it is served.
import assert from 'node:assert/strict';
import { assertOneLine, gridhall } from '../support/command.mjs';
import { FAULTY, untilHealthy, withFault } from '../support/disk-faults.mjs';
import { assertFailure, Hall } from '../support/hall.mjs';
import { dropped, errors, METRICS, metricsUrl, scrape, untilMetrics } from '../support/metrics.mjs';
import { descriptorCount } from '../support/process.mjs';
import { scenario } from '../support/scenario.mjs';
import { act, BLUE_OPENS, shuffles } from '../support/tank-actions.mjs';
import { isOnPostgres } from '../support/test-database.mjs';

const WATCHED = { flags: METRICS };
const failures = (operation) => `gridhall_store_failures_total{operation="${operation}"}`;

scenario('the metrics are on their own address, and nothing else is', WATCHED, async (hall) => {
  const room = await hall.createRoom();
  const url = await metricsUrl(hall.server);
  assert.match((await fetch(url)).headers.get('content-type'), /^text\/plain; ?version=0\.0\.4/);
  assertFailure(await hall.get('/metrics'), 404, 'not_found');
  for (const path of ['/', '/healthz', `/api/rooms/${room}`])
    assert.equal((await fetch(new URL(path, url))).status, 404, path);
  const there = new Hall(new URL(url).origin);
  assert.equal((await there.post('/api/rooms', { game: 'tank' }).catch(() => ({ status: 404 }))).status, 404);
  await assert.rejects(there.connect(room), /response: 404/);

  const { host, port } = new URL(url);
  assertOneLine(
    await gridhall('serve', '--listen', '127.0.0.1:0', '--metrics', host),
    1,
    new RegExp(`${port}.*in use`),
  );
});

scenario('gauges follow connections and rooms, and counters what they do', WATCHED, async (hall) => {
  const { server } = hall;
  const empty = {
    gridhall_connections: 0,
    gridhall_spectators: 0,
    gridhall_loaded_rooms: 0,
    gridhall_unsent_bytes: 0,
  };
  await untilMetrics(server, { ...empty, gridhall_http_requests_total: 0, gridhall_store_healthy: 1 });

  const { room, player } = await hall.solo();
  const watchers = [await hall.join(room), await hall.join(room)];
  await player.play(...shuffles(4));
  await watchers[0].request(act(BLUE_OPENS));
  await hall.get('/api/rooms/0');
  const counted = {
    gridhall_rooms_created_total: 1,
    gridhall_messages_total: 3 + 4 + 1,
    gridhall_updates_total: 4,
    [errors('not_seated')]: 1,
    [errors('no_such_room')]: 1,
  };
  await untilMetrics(server, {
    ...counted,
    gridhall_connections: 3,
    gridhall_spectators: 2,
    gridhall_loaded_rooms: 1,
  });
  const { gridhall_http_requests_total: requests } = await scrape(server);
  await hall.get('/healthz');
  hall.hangUp();
  await untilMetrics(server, { ...counted, ...empty, gridhall_http_requests_total: requests + 1 });
});

scenario('the figures of the process and the store are plausible', WATCHED, async (hall) => {
  const before = await scrape(hall.server);
  await (await hall.solo()).player.play(...shuffles(4));
  const samples = await scrape(hall.server);
  const growth = (name) => samples[name] - before[name];
  const version = (await gridhall('--version')).stdout.trim().split(' ')[1];
  assert.equal(samples[`gridhall_build_info{version="${version}"}`], 1);
  // A node also commits its claim, and perhaps by now who is online.
  const more = growth('gridhall_store_commit_seconds_count') - (1 + 1 + 4);
  assert.ok((isOnPostgres ? [1, 2, 3] : [0]).includes(more), `${more} more commits`);
  assert.equal(
    samples['gridhall_store_commit_seconds_bucket{le="+Inf"}'],
    samples.gridhall_store_commit_seconds_count,
  );
  assert.ok(growth('gridhall_store_commit_seconds_sum') > 0 && samples.process_cpu_seconds_total > 0);
  const ofFile = [growth('gridhall_store_size_bytes') > 0, samples.gridhall_disk_free_bytes > 0];
  assert.deepEqual(ofFile, [!isOnPostgres, !isOnPostgres]);
  assert.ok(samples.process_resident_memory_bytes > 2 ** 20);
  assert.ok(Math.abs(samples.process_open_fds - descriptorCount(hall.server)) <= 4);
  assert.ok(samples.gridhall_max_connections < samples.process_max_fds);
  assert.ok(Math.abs(samples.process_start_time_seconds - performance.timeOrigin / 1000) < 3600);
});

scenario("the store's failures show, and so does its mending", { ...FAULTY, ...WATCHED }, async (hall) => {
  const { server } = hall;
  const { player } = await hall.solo();
  const unloaded = await hall.createRoom();
  await untilMetrics(server, { [failures('read')]: 0, [failures('write')]: 0 });
  await withFault(hall, 'read-fails', () => hall.get(`/api/rooms/${unloaded}`));
  await untilMetrics(server, { [failures('read')]: 1, [failures('write')]: 0, [errors('unavailable')]: 1 });
  await withFault(hall, 'full', async () => {
    await player.refused(act(BLUE_OPENS), 'unavailable');
    await untilMetrics(server, { gridhall_store_healthy: 0, gridhall_updates_total: 0 });
    assert.ok((await scrape(server))[failures('write')] > 0);
  });
  await untilHealthy(hall);
  await untilMetrics(server, { gridhall_store_healthy: 1 });
});

scenario(
  'a flood and a removed room are counted',
  { ...WATCHED, limits: true, clock: true },
  async (hall) => {
    const flooder = await hall.connect(await hall.createRoom());
    for (let sent = 0; sent < 2000; sent++) flooder.send({ type: 'ping' });
    await flooder.closed();
    await hall.advance(2 * 24 * 60 * 60 * 1000);
    await untilMetrics(hall.server, { [dropped('flood')]: 1, gridhall_rooms_removed_total: 1 });
    assert.ok((await scrape(hall.server))[errors('rate_limited')] >= 240);
  },
);
