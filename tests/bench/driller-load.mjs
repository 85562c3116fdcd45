// Plays many games of Driller at once, and prints what they cost the server and how well it keeps
// time; then the same with every game paused, and with every room empty. Linux only.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import WebSocket from 'ws';
import { seeded } from '../support/random.mjs';
import { startServer } from '../support/server.mjs';

const STEER_MS = 200;
const WARM_UP_MS = 5000;
// One whole interval of the heartbeat, which is all that an idle connection costs.
const IDLE_MS = 25000;
// Half of them down, so that the games drill, collapse and clear stages as real ones do.
const DIRECTIONS = ['down', 'down', 'down', 'down', 'left', 'right', 'up', null];

const { values } = parseArgs({
  options: { games: { type: 'string', default: '1000' }, seconds: { type: 'string', default: '30' } },
});
const server = await startServer();
const proc = `/proc/${server.process.pid}`;
const counts = { steers: 0, updates: 0, unasked_pauses: 0, rounds_ended: 0 };
let isPausing = false;

const cpuMs = () =>
  readdirSync(`${proc}/task`)
    .map((thread) => parseInt(readFileSync(`${proc}/task/${thread}/schedstat`, 'utf8')) / 1e6)
    .reduce((sum, ms) => sum + ms);
const peakMiB = () => /VmHWM:\s+(\d+)/.exec(readFileSync(`${proc}/status`, 'utf8'))[1] / 1024;

async function percentOfCore(ms) {
  const [cpu, time] = [cpuMs(), performance.now()];
  await sleep(ms);
  return (100 * (cpuMs() - cpu)) / (performance.now() - time);
}

class Game {
  /** For each round: its latest tick, and when that and the resume were heard of. */
  runs = [];

  constructor(socket, seed) {
    this.socket = socket;
    this.random = seeded(seed);
    socket.on('message', (data) => this.receive(JSON.parse(data)));
  }

  act(action) {
    this.socket.send(JSON.stringify({ type: 'act', action }));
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
  const body = JSON.stringify({ game: 'driller', options: { seed } });
  const { room } = await (await fetch(`${server.url}/api/rooms`, { method: 'POST', body })).json();
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws/${room}`);
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'join', v: 1, key: `a-key-for-the-bench-${seed}`, seats: ['player'] }));
  await once(socket, 'message');
  return new Game(socket, seed);
}

const games = [];
while (games.length < Number(values.games)) games.push(await openGame(games.length));
for (const game of games) game.act({ kind: 'resume' });

// The games steer one after another, evenly spread over the interval.
const began = performance.now();
let turns = 0;
const steering = setInterval(() => {
  const due = ((performance.now() - began) / STEER_MS) * games.length;
  while (turns < due) games[turns++ % games.length].steer();
}, 2);

await sleep(WARM_UP_MS);
const before = { ...counts };
const playing = await percentOfCore(values.seconds * 1000);
const aSecond = (name) => Math.round((counts[name] - before[name]) / values.seconds);
const rates = { steers_per_s: aSecond('steers'), updates_per_s: aSecond('updates') };
const worstDrift = Math.max(...games.map((game) => game.drift));

clearInterval(steering);
isPausing = true;
for (const game of games) game.act({ kind: 'pause' });
await sleep(2000);
const paused = await percentOfCore(IDLE_MS);
for (const { socket } of games) socket.terminate();
await sleep(2000);
const empty = await percentOfCore(IDLE_MS / 5);

const round = (number) => Number(number.toFixed(2));
console.log({
  games: games.length,
  ...rates,
  rounds_ended: counts.rounds_ended,
  unasked_pauses: counts.unasked_pauses,
  percent_of_a_core: { playing: round(playing), paused: round(paused), empty: round(empty) },
  peak_mib: round(peakMiB()),
  worst_drift_percent: round(worstDrift),
});
await server.stop();
