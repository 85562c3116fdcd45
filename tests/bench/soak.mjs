// A long run of mixed play and misbehaviour, with the rate limits on. It prints the server's memory and
// descriptors each minute, and fails if they grow or if a visitor gets a wrong answer. Linux only.
// Under ../support/on-postgres.mjs its store is PostgreSQL.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { runBackup, SILENT_SUCCESS } from '../support/command.mjs';
import { Hall } from '../support/hall.mjs';
import { METRICS, scrape, untilMetrics } from '../support/metrics.mjs';
import { addressOf } from '../support/nuisances.mjs';
import { descriptorCount, memoryMib } from '../support/process.mjs';
import { scratchFolder, startServer } from '../support/server.mjs';
import { isOnPostgres } from '../support/test-database.mjs';
import { eventually, within } from '../support/wait.mjs';
import * as visits from './soak-visits.mjs';

const SAMPLES_A_MINUTE = 60;
const LONGEST_VISIT_MS = 120_000;
const MINUTES_TO_JUDGE_MEMORY = 20;
const TOLERATED_GROWTH_MIB = 0.5;

/** How many of each are there at a time. There is one pair, so that its two players find each other. */
const VISITORS = {
  matchedPair: 1,
  againstTheBot: 2,
  driller: 4,
  battle: 2,
  duel: 2,
  race: 2,
  friends: 1,
  mapMaker: 1,
  operator: 1,
  spectator: 20,
  browser: 1,
  stoppedReader: 1,
  vandal: 1,
};

const { values } = parseArgs({ options: { minutes: { type: 'string', default: '20' } } });
const minutes = Number(values.minutes);
assert.ok(Number.isInteger(minutes) && minutes >= 1, '--minutes must be a whole number from 1 on');

const server = await startServer({
  limits: true,
  flags: [...METRICS, '--keep-unplayed', '1m', '--keep-idle', '3m', '--keep-rounds', 3],
});
process.on('exit', (status) => status && console.error(`the server's log ends:\n${server.log.slice(-3000)}`));
const backupFile = join(scratchFolder(), 'copy.db');
const finished = Object.fromEntries(Object.keys(VISITORS).map((name) => [name, 0]));
let visitCount = 0;
let isOver = false;

async function keepVisiting(name) {
  while (!isOver) {
    const hall = new Hall(server.url, server).from({ localAddress: addressOf(visitCount++) });
    await within(visits[name](hall), `a visit of ${name}`, LONGEST_VISIT_MS);
    hall.hangUp();
    finished[name]++;
  }
}

/** The load comes in waves, so it is the least in each minute that shows what stays. */
async function watchMinute(minute) {
  const [memory, descriptors] = [[], []];
  while (memory.length < SAMPLES_A_MINUTE) {
    await sleep(60_000 / SAMPLES_A_MINUTE);
    memory.push(memoryMib(server));
    descriptors.push(descriptorCount(server));
  }
  if (!isOnPostgres) assert.deepEqual(await runBackup(server.data, backupFile), SILENT_SUCCESS);
  const samples = await scrape(server);
  const range = (numbers, digits) =>
    [Math.min, Math.max].map((pick) => pick(...numbers).toFixed(digits)).join(' to ');
  console.log(
    `minute ${minute}: ${range(memory, 1)} MiB, ${range(descriptors, 0)} descriptors; so far ${visitCount} visits,`,
    `${samples.gridhall_updates_total} updates, ${samples.gridhall_rooms_created_total} rooms made`,
    `and ${samples.gridhall_rooms_removed_total} removed`,
  );
  return Math.min(...memory);
}

async function watch() {
  const floors = [];
  while (floors.length < minutes) floors.push(await watchMinute(floors.length + 1));
  isOver = true;
  return floors;
}

// SQLite opens the reader's files at its first read.
await new Hall(server.url).read('/api/leaderboards/driller');
await untilMetrics(server, { gridhall_connections: 0 });
const descriptorsAtRest = descriptorCount(server);

const crowd = Object.entries(VISITORS).flatMap(([name, count]) => Array(count).fill(name));
const [floors] = await Promise.all([watch(), ...crowd.map(keepVisiting)]);

await untilMetrics(server, { gridhall_connections: 0, gridhall_loaded_rooms: 0, gridhall_unsent_bytes: 0 });
await eventually(() => descriptorCount(server) <= descriptorsAtRest, `${descriptorsAtRest} descriptors`);
console.log(`at rest: ${memoryMib(server).toFixed(1)} MiB, ${descriptorCount(server)} descriptors`);
console.log('visits:', JSON.stringify(finished));
await server.stop();

// The first quarter is left to the store's caches, which fill up as it grows.
if (minutes < MINUTES_TO_JUDGE_MEMORY) {
  console.log(`memory is not judged in less than ${MINUTES_TO_JUDGE_MEMORY} minutes`);
} else {
  const quarter = (index) => Math.min(...floors.slice((index * minutes) / 4, ((index + 1) * minutes) / 4));
  const growth = quarter(3) - quarter(1);
  console.log(`growth from the second quarter to the last: ${growth.toFixed(2)} MiB`);
  assert.ok(growth < TOLERATED_GROWTH_MIB, 'memory has grown');
}
