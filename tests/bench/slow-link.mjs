// A relay on loopback that makes a local server seem far away.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** TCP's first window, which doubles with each round trip. */
const FIRST_WINDOW_BYTES = 14_600;

/** Passes bytes on half a round trip later, but none before `notBefore`, and no faster than TCP's slow start. */
function relay(from, to, roundTripMs, notBefore) {
  let [window, room, roundAt] = [FIRST_WINDOW_BYTES, FIRST_WINDOW_BYTES, notBefore];
  let queue = Promise.resolve();
  function later(action) {
    const due = Math.max(performance.now(), roundAt) + roundTripMs / 2;
    queue = queue.then(() => new Promise((done) => setTimeout(done, due - performance.now()))).then(action);
  }
  from.on('data', (bytes) => {
    for (let sent = 0; sent < bytes.length;) {
      if (!room)
        [room, window, roundAt] = [
          2 * window,
          2 * window,
          Math.max(performance.now(), roundAt + roundTripMs),
        ];
      if (room === FIRST_WINDOW_BYTES) roundAt = Math.max(performance.now(), roundAt);
      const piece = bytes.subarray(sent, sent + room);
      [sent, room] = [sent + piece.length, room - piece.length];
      later(() => to.write(piece));
    }
  });
  from.on('end', () => later(() => to.end())).on('error', () => to.destroy());
}

/** A new connection costs a round trip before its first byte leaves. Gives the relay's URL. */
export async function slowLink(port, roundTripMs) {
  const server = createServer({ allowHalfOpen: true, noDelay: true }, (browser) => {
    const upstream = connect({ port, host: '127.0.0.1', allowHalfOpen: true, noDelay: true });
    relay(browser, upstream, roundTripMs, performance.now() + roundTripMs);
    relay(upstream, browser, roundTripMs, 0);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
