// A TCP proxy between one node and PostgreSQL, which fails as a network does. It is link.mjs's thread.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { parentPort } from 'node:worker_threads';

class Relay {
  #listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => this.#accept(socket));
  #routes = new Set();
  /** What becomes of a new connection: 'open', 'reset' or 'held'. */
  #state = 'open';

  /** `database` is a URL. Gives the same by way of this relay. */
  async listen(database) {
    const url = new URL(database);
    this.target = { host: url.hostname, port: Number(url.port) };
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    url.host = `127.0.0.1:${this.#listener.address().port}`;
    return String(url);
  }

  #accept(node) {
    if (this.#state === 'reset') return node.resetAndDestroy();
    const database = connect({ ...this.target, allowHalfOpen: true, noDelay: true });
    const isHeld = this.#state === 'held';
    const route = { node, database, up: isHeld ? [] : null, down: isHeld ? [] : null };
    this.#routes.add(route);
    for (const [way, from, to] of [
      ['up', node, database],
      ['down', database, node],
    ]) {
      const pass = (piece) => (route[way] ? route[way].push(piece) : deliver(piece, to));
      from.on('data', pass);
      // Even a reset arrives as an orderly end, so that it overtakes nothing.
      for (const ending of ['end', 'error']) from.on(ending, () => pass(null));
      from.on('close', () => node.closed && database.closed && !route.up && this.#routes.delete(route));
    }
  }

  /** Resets every connection, and each new one until mend(). */
  reset() {
    this.#state = 'reset';
    for (const { node, database } of this.#routes) {
      [node, database].forEach(reset);
    }
    this.#routes.clear();
  }

  /** Nothing gets through until mend(), not even that one side has hung up. */
  hold() {
    this.#state = 'held';
    for (const route of this.#routes) Object.assign(route, { up: route.up ?? [], down: route.down ?? [] });
  }

  /** The database hears the node, but the node hears nothing on the connections that it has. */
  holdAnswers() {
    for (const route of this.#routes) route.down ??= [];
  }

  /** How many connections the node has made that are still open. */
  count() {
    return this.#routes.size;
  }

  /** Delivers what was held, late. */
  mend() {
    this.#state = 'open';
    for (const route of this.#routes) {
      if (route.isLost) continue;
      route.up?.forEach((piece) => deliver(piece, route.database));
      route.down?.forEach((piece) => deliver(piece, route.node));
      route.up = route.down = null;
    }
  }

  /** New connections work, but those that were held stay silent for ever, as when a firewall forgets them. */
  mendForgetting() {
    for (const route of this.#routes) route.isLost = true;
    this.mend();
  }
}

// Node cannot reset a socket that is half closed, and then never closes it.
function reset(socket) {
  if (socket.connecting || socket.writableEnded) socket.destroy();
  else socket.resetAndDestroy();
}

function deliver(piece, socket) {
  if (socket.writable) piece ? socket.write(piece) : socket.end();
}

const relay = new Relay();
parentPort.on('message', async ([method, argument]) => parentPort.postMessage(await relay[method](argument)));
