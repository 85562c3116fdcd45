// Runs many races of four at once, and prints what they cost the server and how well it keeps time. Linux only.
// Each steer has an id, as the web client's do. --hands is `people`, who look where they go and take time to
// turn, or `mashing`: a direction at random, five times a second.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { peakMib } from '../support/process.mjs';
import { seeded } from '../support/random.mjs';
import { startServer } from '../support/server.mjs';
import { limitTime, readOptions, report } from './load.mjs';
import { cpuMicros, sum } from './meter.mjs';
import { createRoom } from './wire.mjs';

const SEATS = ['p1', 'p2', 'p3', 'p4'];
const WARM_UP_MS = 8000;
const MASHED = ['down', 'down', 'down', 'down', 'left', 'right', 'up', null];

const options = readOptions({ races: 250, seconds: 30, bots: 0, spectators: 0, hands: 'people' });
limitTime(options.seconds + 30);
const server = await startServer();
const counts = { steers: 0, updates: 0, pauses: 0 };

class Watcher {
  bytes = 0;
  latest = null;

  constructor(socket) {
    this.socket = socket;
    socket.on('close', (code) => {
      throw new Error(`the server closed a connection with ${code}`);
    });
    // Most are never parsed, so that this process leaves the server its core.
    socket.on('message', (data) => {
      this.bytes += data.length;
      const opening = data.latin1Slice(0, 16);
      if (opening.includes('"error"')) throw new Error(String(data));
      if (opening.includes('"update"')) this.receive(data);
    });
  }

  receive(update) {
    this.latest = update;
    this.heardAt = performance.now();
  }

  get state() {
    return JSON.parse(this.latest).state;
  }
}

class Racer extends Watcher {
  held = null;
  actsAt = 0;

  constructor(socket, seat, seed) {
    super(socket);
    Object.assign(this, { seat, random: seeded(seed) });
  }

  receive(update) {
    super.receive(update);
    if (this.seat !== SEATS[0]) return;
    counts.updates++;
    if (update.includes('"kind":"paused"')) counts.pauses++;
  }

  act(action) {
    this.socket.send(JSON.stringify({ type: 'act', action, id: counts.steers }));
  }

  steer(dir) {
    counts.steers++;
    this.held = dir;
    this.act({ kind: 'steer', dir });
  }

  /** Towards the nearest column whose next two rows have no hard block. */
  get wanted() {
    const shaft = this.state.racers.find(({ seat }) => seat === this.seat)?.shaft;
    if (!shaft) return null;
    const [row, col] = shaft.player.at;
    const isOpen = (column) => [1, 2].every((down) => shaft.rows[row - shaft.top + down]?.[column] !== 'x');
    const columns = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6].map((aside) => col + aside);
    const way = columns.find((column) => column >= 0 && column < 7 && isOpen(column)) ?? col;
    return way === col ? 'down' : way < col ? 'left' : 'right';
  }

  /** A person lets go of one key before pressing the next, and now and then stops to look. */
  think(now) {
    if (options.hands === 'mashing') {
      this.actsAt = now + 150 + this.random.below(100);
      return this.steer(this.random.pick(MASHED));
    }
    this.actsAt = now + 100 + this.random.below(150);
    const { wanted } = this;
    if (this.held && (wanted !== this.held || this.random.below(4) === 0)) this.steer(null);
    else if (wanted !== this.held) this.steer(wanted);
  }
}

async function connect(room, seat) {
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/ws/${room}`, { perMessageDeflate: false });
  await once(socket, 'open');
  const key = `a-key-for-the-bench-${seat ?? 'watcher'}`;
  socket.send(JSON.stringify({ type: 'join', v: 1, key, seats: seat ? [seat] : [] }));
  await once(socket, 'message');
  return socket;
}

const racers = [];
const watchers = [];
for (let seed = 0; seed < options.races; seed++) {
  // Five stages outlast the run.
  const room = await createRoom(server.port, 'race', { seed, stages: 5, bots: options.bots });
  for (const seat of SEATS.slice(0, SEATS.length - options.bots)) {
    racers.push(new Racer(await connect(room, seat), seat, racers.length));
  }
  for (let count = 0; count < options.spectators; count++) watchers.push(new Watcher(await connect(room)));
}
// Races that began together would keep their ticks together, and share the server's wake-ups.
for (const racer of racers) {
  racer.act({ kind: 'ready' });
  if (racer.seat === SEATS[0]) await sleep(3);
}
await sleep(1000);
setInterval(() => {
  const now = performance.now();
  for (const racer of racers) if (racer.actsAt <= now) racer.think(now);
}, 2);

const firsts = racers.filter(({ seat }) => seat === SEATS[0]);
const mark = () => ({
  ...counts,
  ms: performance.now(),
  cpu: cpuMicros(server.process.pid),
  racers: racers.map(({ bytes }) => bytes),
  watchers: watchers.map(({ bytes }) => bytes),
  lags: firsts.map(({ state, heardAt }) => heardAt - (state.tick * 1000) / 60),
});
await sleep(WARM_UP_MS);
const before = mark();
await sleep(options.seconds * 1000);
const after = mark();

const ms = after.ms - before.ms;
const rate = (name) => (1000 * (after[name] - before[name])) / ms;
const rises = (name) => after[name].map((value, index) => value - before[name][index]);
const kilobytesASecond = (name) => rises(name).map((bytes) => bytes / ms);
report({
  steers_per_s: rate('steers'),
  updates_per_s: rate('updates'),
  pauses: counts.pauses,
  percent_of_a_core: rate('cpu') / 1e4,
  peak_mib: peakMib(server),
  worst_drift_percent: (100 * Math.max(...rises('lags').map(Math.abs))) / ms,
  mean_kb_per_s: sum(kilobytesASecond('racers')) / racers.length,
  most_kb_per_s: Math.max(...kilobytesASecond('racers')),
  most_kb_per_s_to_a_spectator: Math.max(0, ...kilobytesASecond('watchers')),
});
