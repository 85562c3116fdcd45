// Plays many games of Driller at once, and prints what they cost the server and how well it keeps
// time; then the same with every game paused, and with every room empty, unless --brief. Linux only.
// --ids has each action answered, as the web client does. --postgres runs it on a scratch database.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { peakMib } from '../support/process.mjs';
import { seeded } from '../support/random.mjs';
import { startServer } from '../support/server.mjs';
import { startDatabase } from './database.mjs';
import { limitTime, readOptions, report } from './load.mjs';
import { cpuMicros, residentMib } from './meter.mjs';
import { createRoom } from './wire.mjs';

const STEER_MS = 200;
const WARM_UP_MS = 5000;
// One whole interval of the heartbeat, which is all that an idle connection costs.
const IDLE_MS = 25000;
// Half of them down, so that the games drill, collapse and clear stages as real ones do.
const DIRECTIONS = ['down', 'down', 'down', 'down', 'left', 'right', 'up', null];

const options = readOptions({ games: 1000, seconds: 30, ids: false, brief: false, postgres: false });
limitTime(options.seconds + (2 * IDLE_MS) / 1000);
const database = options.postgres ? await startDatabase() : null;
const server = await startServer({ flags: database?.flags });
const { pid } = server.process;
const emptyMib = residentMib(pid);
const counts = { steers: 0, updates: 0, bytes: 0, unasked_pauses: 0, rounds_ended: 0 };
let largestMessage = 0;
let isPausing = false;

/** Waits, and gives how much each count, and each one's microseconds of CPU, rose a second. */
async function ratesOver(ms) {
  const mark = () => ({
    ...counts,
    cpu: cpuMicros(pid),
    databaseCpu: database?.cpuMicros(),
    ms: performance.now(),
  });
  const before = mark();
  await sleep(ms);
  const after = mark();
  const rate = (name) => (1000 * (after[name] - before[name])) / (after.ms - before.ms);
  return Object.fromEntries(Object.keys(after).map((name) => [name, rate(name)]));
}

const percentOfCore = (microsASecond) => microsASecond / 1e4;

class Game {
  /** For each round: its latest tick, and when that and the resume were heard of. */
  runs = [];

  constructor(socket, seed) {
    this.socket = socket;
    this.random = seeded(seed);
    socket.on('message', (data) => {
      counts.bytes += data.length;
      largestMessage = Math.max(largestMessage, data.length);
      this.receive(JSON.parse(data));
    });
  }

  act(action) {
    this.socket.send(JSON.stringify({ type: 'act', action, id: options.ids ? counts.steers : undefined }));
  }

  steer() {
    counts.steers++;
    this.act({ kind: 'steer', dir: this.random.pick(DIRECTIONS) });
  }

  receive({ type, code, events, state }) {
    // A steer may cross the end of its round.
    if (type === 'error' && code !== 'game_over') throw new Error(code);
    if (type !== 'update') return;
    counts.updates++;
    const kind = events.at(-1)?.kind;
    if (kind === 'resumed') this.runs.push({ began: performance.now(), first: state.tick });
    if (kind === 'restarted') this.act({ kind: 'resume' });
    else Object.assign(this.runs.at(-1), { heard: performance.now(), last: state.tick });
    if (kind === 'paused' && !isPausing) counts.unasked_pauses++;
    if (kind === 'end' && !isPausing) {
      counts.rounds_ended++;
      this.act({ kind: 'restart' });
    }
  }

  /** How far its ticks are from the clock's, in percent. */
  get drift() {
    const sum = (measure) => this.runs.reduce((total, run) => total + measure(run), 0);
    const gameMs = (sum(({ first, last }) => last - first) * 1000) / 60;
    return 100 * Math.abs(gameMs / sum(({ began, heard }) => heard - began) - 1);
  }
}

async function openGame(seed) {
  const room = await createRoom(server.port, 'driller', { seed });
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws/${room}`);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'join', v: 1, key: `a-key-for-the-bench-${seed}`, seats: ['player'] }));
  await once(socket, 'message');
  return new Game(socket, seed);
}

const games = [];
while (games.length < options.games) games.push(await openGame(games.length));
for (const game of games) game.act({ kind: 'resume' });

// The games steer one after another, evenly spread over the interval.
const began = performance.now();
let turns = 0;
const steering = setInterval(() => {
  const due = ((performance.now() - began) / STEER_MS) * games.length;
  while (turns < due) games[turns++ % games.length].steer();
}, 2);

await sleep(WARM_UP_MS);
const playing = await ratesOver(options.seconds * 1000);
const loadedMib = residentMib(pid);
const worstDrift = Math.max(...games.map((game) => game.drift));
clearInterval(steering);

async function measureIdle() {
  isPausing = true;
  for (const game of games) game.act({ kind: 'pause' });
  await sleep(2000);
  const paused = await ratesOver(IDLE_MS);
  for (const { socket } of games) socket.terminate();
  await sleep(2000);
  const empty = await ratesOver(IDLE_MS / 5);
  return { paused: percentOfCore(paused.cpu), empty: percentOfCore(empty.cpu) };
}

const idle = options.brief ? {} : await measureIdle();
report({
  game: 'driller',
  players: games.length,
  actions_per_s: playing.steers,
  updates_per_s: playing.updates,
  rounds_ended: counts.rounds_ended,
  unasked_pauses: counts.unasked_pauses,
  percent_of_a_core: { playing: percentOfCore(playing.cpu), ...idle },
  ...(database && {
    database_percent_of_a_core_per_1000_games: (percentOfCore(playing.databaseCpu) * 1000) / games.length,
  }),
  cpu_us_per_action: playing.cpu / playing.steers,
  bytes_per_action: playing.bytes / playing.steers,
  largest_message_bytes: largestMessage,
  rss_empty_mib: emptyMib,
  rss_loaded_mib: loadedMib,
  peak_mib: peakMib(server),
  worst_drift_percent: worstDrift,
});
