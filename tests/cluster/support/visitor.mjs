// A client that keeps coming back to its room, and writes down all that it sees. It judges nothing.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';

const RETRY_MS = 100;

export class Visitor {
  key = randomUUID();
  /** The last welcome or update of the present connection. */
  view = null;
  #socket;
  /** The record of the present connection. */
  connection;
  #unanswered = new Map();
  #lastId = 0;
  #hasLeft = false;

  constructor(url, history, seats = []) {
    Object.assign(this, { url, history, seats });
  }

  /** Connects, and again whenever that ends, until leave(). */
  async stay() {
    let node;
    while (!this.#hasLeft) {
      node = await this.connect(node);
      await sleep(RETRY_MS);
    }
  }

  /** One connection, to its end. Gives the node that it was referred to, if any. */
  connect(node) {
    const query = node ? `?node=${node}` : '';
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}/ws/${this.history.room}${query}`);
    const record = this.history.connection(this.seats);
    let referral;
    [this.#socket, this.connection] = [socket, record];
    socket.on('open', () =>
      socket.send(JSON.stringify({ type: 'join', v: 1, key: this.key, seats: this.seats })),
    );
    socket.on('error', () => {});
    socket.on('message', (text) => {
      const message = JSON.parse(text);
      if (['welcome', 'update'].includes(message.type)) this.history.saw(record, (this.view = message));
      else if (message.id) this.#unanswered.get(message.id)(message);
      else if (['moved', 'error'].includes(message.type)) {
        referral = message.node;
        socket.terminate();
      }
    });
    return new Promise((resolve) => {
      socket.on('close', (code) => {
        record.closeCode = code;
        this.view = null;
        for (const settle of this.#unanswered.values()) settle(null);
        resolve(referral);
      });
    });
  }

  /** Gives the answer, or null if the connection ends without one. */
  act(action, seq) {
    const id = ++this.#lastId;
    const attempt = { action, seq, round: this.view.round, answer: null };
    this.connection.attempts.push(attempt);
    this.#socket.send(JSON.stringify({ type: 'act', action, seq, id }));
    return new Promise((resolve) => {
      this.#unanswered.set(id, (answer) => {
        this.#unanswered.delete(id);
        resolve(answer);
        Object.assign(attempt, { answer, status: this.view?.state.status });
      });
    });
  }

  leave() {
    this.#hasLeft = true;
    this.#socket.terminate();
  }
}
