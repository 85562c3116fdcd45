// Solves Tank Change from both seats: asks for a hint, plays it, and asks again.
// Usage: node solve.mjs [SERVER]
import { randomUUID } from 'node:crypto';
import WebSocket from 'ws';

const server = (process.argv[2] ?? 'http://127.0.0.1:8080').replace(/\/$/, '');
const response = await fetch(`${server}/api/rooms`, {
  method: 'POST',
  headers: { 'Content-Type': 'application/json' },
  body: JSON.stringify({ game: 'tank' }),
});
const { room, message: refusal } = await response.json();
if (!response.ok) throw new Error(refusal);
console.log(`room: ${server}/r/${room}`);

const socket = new WebSocket(`${server.replace(/^http/, 'ws')}/ws/${room}`);
const send = (message) => socket.send(JSON.stringify(message));

socket.on('open', () => send({ type: 'join', v: 1, key: randomUUID(), seats: ['blue', 'red'] }));
socket.on('message', (text) => {
  const { type, seq, state, events = [], message } = JSON.parse(text);
  if (type === 'error') throw new Error(message);
  if (type !== 'welcome' && type !== 'update') return;

  const hint = events.find((event) => event.kind === 'hint');
  if (state.status === 'solved') {
    console.log(`solved in ${state.moves} moves; par is ${state.par}`);
    socket.close();
  } else if (hint) {
    console.log(`${state.turn}: [${hint.from}] to [${hint.to}]`);
    send({ type: 'act', seq, action: { kind: 'move', from: hint.from, to: hint.to } });
  } else {
    send({ type: 'act', seq, action: { kind: 'hint' } });
  }
});
