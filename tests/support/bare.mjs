// TCP connections that speak only as much HTTP as a test writes to them.
import { once } from 'node:events';
import { connect } from 'node:net';
import { within } from './wait.mjs';

/** Gives the socket, with all that it receives in `text`. It does not keep the test process alive. */
export async function openBare({ port }, localAddress = '127.0.0.1', { reads = true } = {}) {
  const socket = Object.assign(connect({ host: '127.0.0.1', port, localAddress }), { text: '' });
  // Paused any later, it would still take the first 64 KiB.
  if (!reads) socket.pause();
  socket.on('data', (bytes) => (socket.text += bytes));
  // A reset also ends in 'close', which is what tests look at.
  socket.on('error', () => {});
  socket.ended = new Promise((resolve) => socket.on('close', resolve));
  await within(once(socket, 'connect'), 'the TCP handshake');
  return socket.unref();
}

/** Gives all that came before the server hung up. */
export async function untilHungUp(socket, ms) {
  await within(socket.ended, 'the server to hang up', ms);
  return socket.text;
}

/** Asks for /healthz, and gives the status; or null if the server hangs up without one. */
export async function statusOn(socket) {
  socket.write('GET /healthz HTTP/1.1\r\nHost: hall.test\r\n\r\n');
  return Number((await untilHungUp(socket)).split(' ')[1]) || null;
}
