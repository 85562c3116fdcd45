// The least that a load needs of gridhall's protocol. The tests' client checks all it gets, which is too slow.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import WebSocket from 'ws';

export async function post(port, path, body) {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return response.json();
}

export const createRoom = async (port, game, options) =>
  (await post(port, '/api/rooms', { game, options })).room;

const sockets = [];

/** Drops every socket so far, before their server is stopped. */
export function hangUp() {
  for (const socket of sockets.splice(0)) socket.removeAllListeners('close').terminate();
}

/** Gives the socket once it is welcomed. `receive` gets each message and its bytes; a refusal ends the run. */
export async function joinRoom(port, room, seat, receive) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws/${room}`, { perMessageDeflate: false });
  await once(socket, 'open');
  sockets.push(socket);
  const key = randomBytes(16).toString('hex');
  socket.send(JSON.stringify({ type: 'join', v: 1, key, seats: seat ? [seat] : [] }));
  socket.on('close', (code) => {
    throw new Error(`the server closed a connection with ${code}`);
  });
  await new Promise((welcomed) =>
    socket.on('message', (data) => {
      const message = JSON.parse(data);
      if (message.type === 'error') throw new Error(String(data));
      if (message.type === 'welcome') welcomed();
      receive(message, data);
    }),
  );
  return socket;
}
