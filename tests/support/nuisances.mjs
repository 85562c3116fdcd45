// Clients that misbehave, for a server that the test has started. They skip the checks of client.mjs,
// so that a thousand of them cost little.
import { once } from 'node:events';
import WebSocket from 'ws';
import { openBare } from './bare.mjs';
import { newSecret } from './client.mjs';
import { inBatches } from './many.mjs';
import { preload } from './shim.mjs';
import { within } from './wait.mjs';

/** A map on which each state takes some 40 kB. */
export const WIDE_MAP = { map: Array(64).fill('0'.repeat(64)), start: [32, 32], speed: 20 };

/** The environment of a server for which the kernel takes less than a page of that map's frames. */
export const tinyBuffers = () => ({ ...preload('small-buffers'), SEND_BUFFER_BYTES: '8192' });

/** Loopback has addresses enough to stay within the limits for one. */
export const addressOf = (index) => `127.0.1.${1 + (index % 200)}`;

const joinText = () => JSON.stringify({ type: 'join', v: 1, key: newSecret() });

/** A WebSocket that has said nothing. `ended` gives its close code. */
export async function openSilent({ port }, room, localAddress) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws/${room}`, { localAddress });
  socket.on('error', () => {});
  socket.ended = new Promise((resolve) => socket.on('close', resolve));
  await within(once(socket, 'open'), 'the WebSocket handshake');
  return socket;
}

/** A spectator that reads its welcome, and nothing after it. */
export async function openStoppedReader(server, room, localAddress) {
  const socket = await openSilent(server, room, localAddress);
  socket.send(joinText());
  await within(once(socket, 'message'), 'the welcome');
  socket.pause();
  return socket;
}

/** A spectator that sends as fast as the server takes it, for as long as it is connected. */
export async function openFlooder(server, room, localAddress) {
  const socket = await openSilent(server, room, localAddress);
  const text = joinText();
  function sendMore(error) {
    if (error || socket.readyState !== WebSocket.OPEN) return;
    for (let count = 0; count < 100; count++) socket.send('{"type":"ask","query":{"kind":"threats"}}');
    socket.send(text, (failure) => setImmediate(sendMore, failure));
  }
  socket.send(text, sendMore);
  return socket;
}

/** Sends a request and never reads the answer. */
export async function openIgnoredRequest(server, path, localAddress) {
  const socket = await openBare(server, localAddress, { reads: false });
  socket.write(`GET ${path} HTTP/1.1\r\nHost: hall.test\r\n\r\n`);
  return socket;
}

/** Sends all of a large body but its end. */
export async function openUnfinishedUpload(server, localAddress) {
  const socket = await openBare(server, localAddress);
  socket.write(`POST /api/rooms HTTP/1.1\r\nHost: hall.test\r\nContent-Length: 65536\r\n\r\n`);
  socket.write(' '.repeat(60 * 1024));
  return socket;
}

/** Sends a chunk that is too large, and then nothing. */
export async function openOversizedUpload(server, localAddress) {
  const socket = await openBare(server, localAddress);
  socket.write(`POST /api/rooms HTTP/1.1\r\nHost: hall.test\r\nTransfer-Encoding: chunked\r\n\r\nfffff\r\n`);
  socket.write(' '.repeat(65 * 1024));
  return socket;
}

/** Opens so many, and replaces each that the server ends. Gives the function that ends them all. */
export async function keepOpen(count, open) {
  const sockets = await inBatches(count, open);
  let isOver = false;
  const hangUp = (socket) => (socket.terminate ? socket.terminate() : socket.destroy());
  const renewals = sockets.map(async (_, index) => {
    while (!isOver) {
      await sockets[index].ended;
      if (!isOver) sockets[index] = await open(index);
    }
    hangUp(sockets[index]);
  });
  return async () => {
    isOver = true;
    sockets.forEach(hangUp);
    await Promise.all(renewals);
  };
}
