// Usage: paced-load.mjs tank|srpg
// Plays a turn-based game at a person's pace, with the messages that the web client sends for each action, and
// prints what a player costs the server. Each room acts every --pace seconds.
import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../support/random.mjs';
import { startServer } from '../support/server.mjs';
import { acting, asking, RESTART, SCENARIOS, winningReplay } from '../support/srpg-actions.mjs';
import { limitTime, quit, readOptions, report } from './load.mjs';
import { cpuMicros, residentMib } from './meter.mjs';
import { SEATS, STEPS } from './tank-round.mjs';
import { createRoom, joinRoom } from './wire.mjs';

const OPENERS = 20;

/** The other player is shown which tank is selected. */
function tankStep(action) {
  if (!action.from) return [acting(action)];
  return [{ type: 'point', at: action.from }, acting(action)];
}

/** With the enemy's threat shown, which is asked for in each new state, and again without the chosen unit. */
function srpgStep(action) {
  const { kind, unit, to, target } = action;
  const queries = [
    { kind: 'threats' },
    kind === 'move' && { kind: 'threats', without: unit },
    target !== undefined && { kind: 'targets', unit, from: to },
  ];
  return [...queries.filter(Boolean).map(asking), acting(action)];
}

/** The rounds that the rooms take in turn. A step is the messages for one action; the seats alternate. */
const ROUNDS = {
  tank: [{ seats: SEATS, steps: STEPS.map(tankStep) }],
  srpg: SCENARIOS.map(winningReplay).map(({ options, log }) => ({
    options,
    seats: ['player'],
    steps: [...log.map(({ action }) => srpgStep(action)), [acting(RESTART)]],
  })),
};

const { names, players, pace, warmup, seconds } = readOptions({
  players: 2000,
  pace: 3,
  warmup: 3,
  seconds: 12,
});
const [game] = names;
if (!Object.hasOwn(ROUNDS, game)) quit(`name one of: ${Object.keys(ROUNDS).join(', ')}`);
limitTime(warmup + seconds);

const server = await startServer();
const { pid } = server.process;
const emptyMib = residentMib(pid);
const random = seeded(1);
const counts = { actions: 0, messages: 0, bytes: 0 };
let largestMessage = 0;

/** Gives a function that sends a message, and waits for its answer. */
async function seat(room, name) {
  let answered;
  const socket = await joinRoom(server.port, room, name, ({ id }, { length }) => {
    counts.bytes += length;
    largestMessage = Math.max(largestMessage, length);
    if (id !== undefined) answered();
  });
  return (message) => {
    socket.send(JSON.stringify({ ...message, id: ++counts.messages }));
    return new Promise((resolve) => (answered = resolve));
  };
}

/** Opens a room and plays up to a random step, so that all parts of the rounds are measured. */
async function openRoom({ options, seats, steps }) {
  const room = await createRoom(server.port, game, options);
  const senders = [];
  for (const name of seats) senders.push(await seat(room, name));
  let step = random.below(steps.length);
  const sender = (index) => senders[index % senders.length];
  for (let skipped = 0; skipped < step; skipped++) {
    await sender(skipped)(steps[skipped].find(({ type }) => type === 'act'));
  }
  return async function play(due) {
    for (; ; step = (step + 1) % steps.length) {
      for (const message of steps[step]) {
        await sleep(Math.max(0, due - performance.now()));
        due += (pace * 1000) / steps[step].length;
        await sender(step)(message);
      }
      counts.actions++;
    }
  };
}

const rounds = ROUNDS[game];
const roomCount = Math.ceil(players / rounds[0].seats.length);
const seated = roomCount * rounds[0].seats.length;
const rooms = [];
let opened = 0;
async function opener() {
  while (opened < roomCount) rooms.push(await openRoom(rounds[opened++ % rounds.length]));
}
await Promise.all(Array.from({ length: OPENERS }, opener));
const began = performance.now();
rooms.forEach((play, index) => play(began + (index / roomCount) * pace * 1000));

const mark = () => ({ ...counts, cpu: cpuMicros(pid), seconds: performance.now() / 1000 });
await sleep(warmup * 1000);
const before = mark();
await sleep(seconds * 1000);
const after = mark();
const spent = (name) => after[name] - before[name];
if (!spent('actions')) throw new Error('no action was completed');

report({
  game,
  players: seated,
  actions_per_s: spent('actions') / spent('seconds'),
  messages_per_action: spent('messages') / spent('actions'),
  cpu_us_per_action: spent('cpu') / spent('actions'),
  bytes_per_action: spent('bytes') / spent('actions'),
  largest_message_bytes: largestMessage,
  rss_empty_mib: emptyMib,
  rss_loaded_mib: residentMib(pid),
});
