// Usage: fairness-nuisance.mjs LOAD PORT ROOM…, as a child of fairness.mjs
// Runs one load from a loopback address of its own. It parses next to nothing, heeds no refusal, and connects
// again when it is closed. It tells its parent when it has begun, and answers a message with its counts.
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { newSecret } from '../support/client.mjs';
import { LOADS } from './fairness-loads.mjs';

const ADDRESS = '127.0.0.2';
const RETRY_MS = 200;

const [name, port, ...rooms] = process.argv.slice(2);
const counts = { served: 0, refused: 0 };

/** Gives the status and the body, or nothing if the server hangs up. */
function http(path, body) {
  return new Promise((resolve) => {
    const method = body ? 'POST' : 'GET';
    const outgoing = request({ host: '127.0.0.1', port, localAddress: ADDRESS, method, path, agent: false });
    outgoing.on('error', () => resolve({}));
    outgoing.on('response', (response) => {
      const parts = [];
      response.on('data', (part) => parts.push(part));
      response.on('close', () => resolve({ status: response.statusCode, bytes: Buffer.concat(parts) }));
    });
    outgoing.end(body && (typeof body === 'string' ? body : JSON.stringify(body)));
  });
}

/** `next` is given the number of the request and the last answer, and gives a path and perhaps a body. */
async function keepAsking(next) {
  for (let number = 0, last; ; number++) {
    const { status, bytes } = await http(...next(number, last));
    const isRefused = !status || status === 429;
    if (!isRefused && status >= 400) throw new Error(String(bytes));
    counts[isRefused ? 'refused' : 'served']++;
    if (!isRefused) last = bytes;
  }
}

async function connect(room, { seats, everyMs, message, frames, onUpdate }, key) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws/${room}`, {
    localAddress: ADDRESS,
    skipUTF8Validation: true,
  });
  const upgraded = new Promise((resolve) => socket.on('upgrade', resolve));
  await once(socket, 'open');
  socket.on('error', () => {});
  const join = { type: 'join', v: 1, key, seats };
  const send = (sent) =>
    socket.bufferedAmount < 65536 && socket.send(typeof sent === 'string' ? sent : JSON.stringify(sent));
  socket.on('message', (data) => {
    const opening = data.toString('latin1', 0, 100);
    if (opening.includes('"members"') && !opening.includes('"welcome"')) return;
    counts[opening.includes('rate_limited') ? 'refused' : 'served']++;
    if (/bad_|no_such/.test(opening)) throw new Error(opening);
    if (onUpdate && /"update"|"welcome"/.test(opening)) onUpdate(JSON.parse(data), send);
  });
  send(join);
  let number = 0;
  const timer = message && setInterval(() => send(message(number++, join)), everyMs);
  const { socket: link } = await upgraded;
  const flood = () => link.writable && link.write(frames, () => setImmediate(flood));
  if (frames) flood();
  await once(socket, 'close');
  clearInterval(timer);
}

async function keepConnected(room, manner) {
  for (const key = newSecret(); ; await sleep(RETRY_MS)) {
    await connect(room, manner, key).catch(() => {});
    counts.refused++;
  }
}

process.on('message', () => process.send(counts, () => process.exit()));
process.on('disconnect', () => process.exit());
LOADS[name].run({ rooms, keepAsking, keepConnected });
process.send('begun');
