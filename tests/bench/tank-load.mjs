// Plays the same Tank Change games on one of the servers, and prints what they cost it.
// Each room has two players and --spectators watchers. A room makes its next move once every member has
// the last one, and no sooner than --rate (moves a second over all rooms; 0 for no limit) allows.
// gridhall starts on an empty store, on a copy of the folder --store, or with --postgres on a scratch database.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../deploy/cluster/programs.mjs';
import { scratchFolder } from '../support/server.mjs';
import { startDatabase } from './database.mjs';
import { limitTime, quit, readOptions, report } from './load.mjs';
import { cpuMicros, residentMib } from './meter.mjs';
import { SERVERS } from './servers.mjs';
import { copyStore } from './stores.mjs';
import { SEATS, STEPS } from './tank-round.mjs';

const ROOMS_AN_OPENER = 500;

const { names, rooms, spectators, rate, warmup, seconds, store, postgres } = readOptions({
  rooms: 500,
  spectators: 1,
  rate: 0,
  warmup: 3,
  seconds: 6,
  store: '',
  postgres: false,
});
const [name] = names;
if (!Object.hasOwn(SERVERS, name)) quit(`name one of: ${Object.keys(SERVERS).join(', ')}`);
limitTime(warmup + seconds);

const database = postgres ? await startDatabase() : null;
const port = await freePort('127.0.0.1');
const target = await SERVERS[name](
  port,
  database?.flags ?? ['--data', store ? copyStore(store) : scratchFolder()],
);

async function start([program, ...args]) {
  const env = { ...process.env, NODE_ENV: 'production' };
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe'], env });
  process.prependListener('exit', () => child.kill('SIGKILL'));
  let lastLog = '';
  child.stderr.on('data', (text) => (lastLog = text));
  child.on('close', (status) => {
    throw new Error(`${name} ended with ${status}: ${lastLog}`);
  });
  while (!(await fetch(`http://127.0.0.1:${port}/healthz`).catch(() => null))) await sleep(5);
  return child.pid;
}

let moves = 0;
let latencies = [];

/** Gives the function that sets it going, after a fraction of its period. */
async function openRoom() {
  const room = await target.create(port);
  const members = [];
  const period = rate ? (rooms / rate) * 1000 : 0;
  let [seq, waiting, sentAt] = [0, 0, 0];
  function play() {
    const step = seq % STEPS.length;
    waiting = members.length;
    sentAt = performance.now();
    members[step % 2](STEPS[step], seq);
  }
  function onUpdate(received) {
    if (received !== seq + 1) throw new Error(`expected update ${seq + 1}, got ${received}`);
    if (--waiting) return;
    const latency = performance.now() - sentAt;
    latencies.push(latency);
    moves++;
    seq++;
    if (latency < period) setTimeout(play, period - latency);
    else play();
  }
  for (const seat of [...SEATS, ...Array(spectators)])
    members.push(await target.join(port, room, seat, onUpdate));
  return (offset) => setTimeout(play, offset * period);
}

async function openRooms() {
  const starters = [];
  let opened = 0;
  async function opener() {
    while (opened++ < rooms) starters.push(await openRoom());
  }
  await Promise.all(Array.from({ length: Math.ceil(rooms / ROOMS_AN_OPENER) }, opener));
  return starters;
}

// The moves go on while the database is asked, and so the log is measured over moves of its own.
const markWal = async () => ({ bytes: await database?.walBytes(), moves });
const markCpu = () => ({ server: cpuMicros(pid), database: database?.cpuMicros(), ms: performance.now() });

const pid = await start(target.command);
const emptyMib = residentMib(pid);
const starters = await openRooms();

// Rooms that moved in the order of their creation would flatter a store's index.
const scatter = (index) => (index * 0.6180339887) % 1;
const order = [...starters.keys()].sort((a, b) => scatter(a) - scatter(b));
order.forEach((room, place) => starters[room](place / rooms));
await sleep(warmup * 1000);

const walBefore = await markWal();
latencies = [];
const before = markCpu();
await sleep(seconds * 1000);
const after = markCpu();
const measured = [...latencies].sort((a, b) => a - b);
const loadedMib = residentMib(pid);
const walAfter = await markWal();
if (!measured.length) throw new Error('no move was completed');

const percentile = (share) => measured[Math.floor(measured.length * share)];
report({
  server: name,
  connections: rooms * (SEATS.length + spectators),
  moves_per_s: (measured.length * 1000) / (after.ms - before.ms),
  cpu_us_per_move: (after.server - before.server) / measured.length,
  p50_ms: percentile(0.5),
  p99_ms: percentile(0.99),
  rss_empty_mib: emptyMib,
  rss_loaded_mib: loadedMib,
  ...(database && {
    database_cpu_us_per_move: (after.database - before.database) / measured.length,
    wal_bytes_per_move: (walAfter.bytes - walBefore.bytes) / (walAfter.moves - walBefore.moves),
  }),
});
