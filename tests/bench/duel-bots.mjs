// Usage: duel-bots.mjs [--bots N] [--seconds SECONDS] [--runs N]
// Times the moves in one room of Tank Change, from `act` to the update, while nothing else happens and while
// `hard` bots play Duel in other rooms. The phases take turns on one server. Fails if the bots make the median
// move more than twice as slow.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { startServer } from '../support/server.mjs';
import { limitTime, readOptions } from './load.mjs';
import { printTable, show } from './markdown.mjs';
import { cpuMicros, median } from './meter.mjs';
import { bystander } from './tank-bystander.mjs';

const TARGET = 2;
const SETTLE_MS = 1000;

/** How much of the rooms' time passes in a real second. The bot pauses for 0.7 s of it before each action. */
const PHASES = [
  { name: 'no bot thinks', speed: 0 },
  { name: 'the bots play at their own pace', speed: 1, hasTarget: true },
  { name: 'the bots play ten times as fast, like ten times as many', speed: 10 },
];

const { bots, seconds, runs } = readOptions({ bots: 50, seconds: 4, runs: 3 });
limitTime(PHASES.length * (seconds + 1) * runs);
const server = await startServer({ flags: ['--test-clock'] });

// In a process of their own, so that reading their updates does not hold up the stopwatch.
const opponents = fork(new URL('duel-opponents.mjs', import.meta.url), [server.port, bots]);
process.on('exit', () => opponents.kill());
await once(opponents, 'message');

/** Sets the pace, and gives how many actions the bots have taken since it was last set. */
async function setSpeed(speed) {
  opponents.send(speed);
  return (await once(opponents, 'message'))[0];
}

const timeMovesUntil = await bystander(server.port);
const totals = PHASES.map(() => ({ times: [], actions: 0, cpu: 0 }));
for (let run = 0; run < runs; run++) {
  for (const [index, { speed }] of PHASES.entries()) {
    const total = totals[index];
    await sleep(SETTLE_MS);
    await setSpeed(speed);
    total.cpu -= cpuMicros(server.process.pid);
    total.times.push(...(await timeMovesUntil(sleep(seconds * 1000))));
    total.cpu += cpuMicros(server.process.pid);
    total.actions += await setSpeed(0);
  }
}

const slowdowns = totals.map(({ times }) => median(times) / median(totals[0].times));
console.log(`\n### A move in another room, beside ${bots} \`hard\` bots of Duel\n`);
printTable(
  [
    'while',
    "the bots' actions a second",
    "the server's CPU",
    'median',
    '95th percentile',
    'slower by',
    'target',
  ],
  totals.map(({ times, actions, cpu }, index) => [
    PHASES[index].name,
    show(actions / runs / seconds),
    `${show(cpu / 1e4 / runs / seconds)}% of a core`,
    `${show(median(times))} ms`,
    `${show(times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)])} ms`,
    index ? `${show(slowdowns[index])} ×` : '',
    PHASES[index].hasTarget ? `at most ${TARGET} ×` : '',
  ]),
);
opponents.kill();
await once(opponents, 'exit');
process.exit(PHASES.every(({ hasTarget }, index) => !hasTarget || slowdowns[index] <= TARGET) ? 0 : 1);
