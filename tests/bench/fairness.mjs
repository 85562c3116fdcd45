// Usage: fairness.mjs [LOAD…] [--seconds SECONDS]
// Runs each load of fairness-loads.mjs from one address, against a server of its own with the default limits.
// Meanwhile another address moves in Tank Change, joins rooms that are not in memory, and plays Driller.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { act } from '../support/actions.mjs';
import { RESUME } from '../support/driller-actions.mjs';
import { Hall } from '../support/hall.mjs';
import { inBatches } from '../support/many.mjs';
import { startServer } from '../support/server.mjs';
import { LOADS } from './fairness-loads.mjs';
import { limitTime, quit, readOptions } from './load.mjs';
import { printTable, show } from './markdown.mjs';
import { cpuMicros, median } from './meter.mjs';
import { bystander } from './tank-bystander.mjs';
import { createRoom, hangUp, joinRoom } from './wire.mjs';

const MOVE_TARGET_MS = 20;
const JOIN_TARGET_MS = 1000;
const MOVE_EVERY_MS = 100; // a room's limit
const JOIN_EVERY_MS = 250;

const { seconds, names } = readOptions({ seconds: 6 });
if (names.some((name) => !LOADS[name])) quit(`the loads are: ${Object.keys(LOADS).join(' ')}`);
const chosen = names.length ? names : Object.keys(LOADS);
limitTime(chosen.length * (seconds + 30));

/** An address can gather rooms over time, so they are made with the limits lifted. */
async function prepare(load) {
  const server = await startServer();
  const hall = new Hall(server.url, server);
  const rooms = (await load.prepare?.(hall)) ?? [];
  const idleRooms = await inBatches((seconds * 1000) / JOIN_EVERY_MS, () => createRoom(server.port, 'tank'));
  hall.hangUp();
  server.limits = true;
  await hall.restart();
  return { server, rooms, idleRooms };
}

async function timeJoins(port, rooms) {
  const times = rooms.map(async (room, index) => {
    await sleep(index * JOIN_EVERY_MS);
    const start = performance.now();
    const socket = await joinRoom(port, room, 'blue', () => {});
    const ms = performance.now() - start;
    socket.removeAllListeners('close').terminate();
    return ms;
  });
  return Promise.all(times);
}

/** Gives a function that tells whether the game has been paused. */
async function playDriller(port) {
  let wasPaused = false;
  const receive = ({ type, state }) => (wasPaused ||= type === 'update' && state.status === 'paused');
  const socket = await joinRoom(port, await createRoom(port, 'driller', { seed: 1 }), 'player', receive);
  socket.send(JSON.stringify(act(RESUME)));
  return () => wasPaused;
}

const children = [];
process.on('exit', () => children.forEach((child) => child.kill()));

async function measure(name) {
  const { server, rooms, idleRooms } = await prepare(LOADS[name]);
  const { port, process: serving } = server;
  const timeMovesUntil = await bystander(port, MOVE_EVERY_MS);
  const wasPaused = await playDriller(port);
  // In a process of its own, so that it does not hold up the stopwatch.
  const nuisance = fork(new URL('fairness-nuisance.mjs', import.meta.url), [name, port, ...rooms]);
  children.push(nuisance);
  await once(nuisance, 'message');
  const [cpu, start] = [cpuMicros(serving.pid), performance.now()];
  const [moves, joins] = await Promise.all([
    timeMovesUntil(sleep(seconds * 1000)),
    timeJoins(port, idleRooms),
  ]);
  const percent = (cpuMicros(serving.pid) - cpu) / (performance.now() - start) / 10;
  const figures = { move: median(moves), slowest: Math.max(...moves), join: Math.max(...joins), percent };
  nuisance.send('stop');
  const [counts] = await once(nuisance, 'message');
  return { server, ...figures, ...counts, paused: wasPaused() };
}

const rows = [];
let isMet = true;
for (const name of chosen) {
  const { server, move, slowest, join, percent, paused, served, refused } = await measure(name);
  isMet &&= move < MOVE_TARGET_MS && join < JOIN_TARGET_MS && !paused;
  const others = [...[move, slowest, join].map((ms) => `${show(ms)} ms`), paused ? 'paused' : 'ran'];
  rows.push([LOADS[name].title, show(served), show(refused), `${show(percent)}%`, ...others]);
  hangUp();
  await server.kill();
}
console.log(`\n### What one address does to another, in its first ${seconds} s\n`);
printTable(
  [
    'from one address',
    'served',
    'refused or closed',
    "the server's CPU",
    'median move',
    'slowest move',
    'slowest join',
    'Driller',
  ],
  [
    ...rows,
    ['target', '', '', '', `under ${MOVE_TARGET_MS} ms`, '', `under ${show(JOIN_TARGET_MS)} ms`, 'runs'],
  ],
);
process.exit(isMet ? 0 : 1);
