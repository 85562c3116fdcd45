// A reverse proxy on loopback that serves a local server under a path prefix, and nothing outside it.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';

/** It sends `changedHeaders` in place of the browser's. `scriptAt` may give a script to serve for a path. */
export async function startPrefixProxy(prefix, port, changedHeaders = {}, scriptAt = () => {}) {
  const strip = (url) => (url.startsWith(`${prefix}/`) ? url.slice(prefix.length) : undefined);
  const sockets = new Set();

  const proxy = createServer(async (incoming, response) => {
    const { method } = incoming;
    const headers = { ...incoming.headers, ...changedHeaders };
    const path = strip(incoming.url);
    if (!path) return response.writeHead(404).end();
    const script = await scriptAt(path);
    if (script) return response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
    const outgoing = request({ host: '127.0.0.1', port, method, path, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(outgoing).on('error', () => response.destroy());
  });

  proxy.on('upgrade', ({ url, headers }, socket) => {
    if (!strip(url)) return socket.destroy();
    const upstream = connect(port, '127.0.0.1');
    const lines = Object.entries({ ...headers, ...changedHeaders }).map(
      ([name, value]) => `${name}: ${value}\r\n`,
    );
    upstream.write(`GET ${strip(url)} HTTP/1.1\r\n${lines.join('')}\r\n`);
    socket.pipe(upstream).pipe(socket);
    for (const end of [socket, upstream]) sockets.add(end.on('error', () => end.destroy()));
  });

  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${proxy.address().port}${prefix}/`,
    close() {
      sockets.forEach((socket) => socket.destroy());
      proxy.close();
      proxy.closeAllConnections();
    },
  };
}
