// Usage: tank-catalogue.mjs [--runs N]
// Opens every board of Tank Change's catalogue in turn, asks for a hint, and keeps the room open. Meanwhile it
// times the moves in another room, from `act` to the update. Each run has a new server. Fails if the median
// of the runs misses a target.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../support/server.mjs';
import { limitTime, readOptions } from './load.mjs';
import { printTable, show } from './markdown.mjs';
import { median } from './meter.mjs';
import { bystander } from './tank-bystander.mjs';
import { catalogue, timeHint } from './tank-levels.mjs';

const IDLE_MS = 3000;

const { runs } = readOptions({ runs: 3 });
limitTime(60 * runs);

const peakMiB = (pid) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
const largest = catalogue.reduce((one, other) => (other.positions > one.positions ? other : one));

async function measure() {
  const server = await startServer();
  const timeMovesUntil = await bystander(server.port);
  const coldMs = await timeHint(server.port, largest);
  const idle = await timeMovesUntil(sleep(IDLE_MS));

  // In a process of its own, so that it does not hold up the stopwatch.
  const opener = fork(new URL('tank-opener.mjs', import.meta.url), [server.port]);
  process.on('exit', () => opener.kill());
  await once(opener, 'message');
  const opened = once(opener, 'message');
  const busy = await timeMovesUntil(opened);
  const [hintsMs] = await opened;
  const memory = peakMiB(server.process.pid);
  opener.kill();
  return {
    memory,
    coldMs,
    hintMs: median(hintsMs),
    slowestMs: Math.max(...hintsMs),
    idleMs: median(idle),
    busyMs: median(busy),
    slowdown: median(busy) / median(idle),
  };
}

const results = [];
for (let run = 0; run < runs; run++) results.push(await measure());
const rows = [
  ['memory', `peak resident memory, with all ${catalogue.length} rooms open`, 'MiB', 64],
  ['coldMs', `the first hint on the largest board, of ${show(largest.positions)} positions`, 'ms', 200],
  ['hintMs', 'the first hint on each board: median', 'ms'],
  ['slowestMs', 'the same: slowest', 'ms'],
  ['idleMs', 'a move in another room, with nothing else: median', 'ms'],
  ['busyMs', 'the same while the boards are opened', 'ms'],
  ['slowdown', 'slower by', '×', 2],
].map(([key, name, unit, target]) => ({ name, unit, target, value: median(results.map((run) => run[key])) }));

console.log("\n### Every board of Tank Change's catalogue in turn\n");
printTable(
  ['', 'measured', 'target'],
  rows.map(({ name, value, unit, target }) => [
    name,
    `${show(value)} ${unit}`,
    target ? `at most ${target} ${unit}` : '',
  ]),
);
process.exit(rows.every(({ value, target = Infinity }) => value <= target) ? 0 : 1);
