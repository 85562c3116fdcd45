// A WebSocket client that checks all it receives: the schemas, and updates without gaps.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import WebSocket from 'ws';
import { assertHas } from './expect.mjs';
import { assertConforms } from './schemas.mjs';
import { within } from './wait.mjs';

export const newSecret = () => randomUUID();

export class ConnectionClosed extends Error {}

export class Client extends EventEmitter {
  /** Messages that no test has taken yet. */
  inbox = [];
  /** Every update, taken or not. */
  updates = [];
  /** The counts of `members` messages that changed only spectators. They come late, and skip the inbox. */
  headcounts = [];
  /** The first check that failed. It fails every later wait, and the test. */
  fault = null;
  closeCode = null;
  #lastId = 0;

  // The room as this connection last heard of it.
  game;
  seq;
  round;
  state;
  members;
  seats;
  clock;
  freeIn;

  /** `options` go to the `ws` package. */
  constructor(url, { key = newSecret(), ...options } = {}) {
    super();
    this.key = key;
    this.socket = new WebSocket(url, options);
    // A broken link also ends in 'close', which is what tests look at.
    this.socket.on('error', (error) => error.code?.startsWith('WS_ERR') && (this.fault ??= error));
    this.socket.on('close', (code) => {
      this.closeCode = code;
      this.emit('change');
    });
    this.socket.on('message', (data, isBinary) => {
      try {
        assert.ok(!isBinary, 'the server sent a binary message');
        this.#receive(JSON.parse(data));
      } catch (error) {
        this.fault ??= error;
      }
      this.emit('change');
    });
  }

  #receive(message) {
    assertConforms('server.json', message);
    const { type, game, seq, round, state, members, seats } = message;
    if (['update', 'answer', 'ok'].includes(type))
      assertConforms('games.json', { game: this.game, ...message });
    this.clock = message.clock ?? this.clock;
    if (members) this.freeIn = message.free_in;
    if (type === 'welcome') {
      if (this.game) assert.equal(seq, this.seq, 'a later welcome skipped updates');
      Object.assign(this, { game, seq, round, state, members, seats });
    } else if (type === 'update') {
      assert.equal(seq, this.seq + 1, 'updates must come without gaps');
      Object.assign(this, { seq, round, state });
      this.updates.push(message);
    } else if (type === 'members') {
      assert.ok(this.game, 'members came before welcome');
      const counted = { ...this.members, spectators: members.spectators, guests: members.guests };
      const onlyCount = isDeepStrictEqual([members, seats], [counted, this.seats]);
      Object.assign(this, { members, seats });
      if (onlyCount) return this.headcounts.push(members.spectators);
    } else if (type === 'ok') {
      assert.equal(seq, this.seq, 'ok must follow the updates that it counts');
    }
    this.inbox.push(message);
  }

  /** Waits until `condition` gives something, and returns that. */
  async until(condition, what = String(condition), ms = undefined) {
    for (;;) {
      if (this.fault) throw this.fault;
      const result = condition();
      if (result) return result;
      if (this.closeCode) throw new ConnectionClosed(`closed with ${this.closeCode}, waiting for ${what}`);
      await within(once(this, 'change'), what, ms);
    }
  }

  /** Sends an object as JSON, and a string as it is. */
  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Takes the next message, which must have this type. */
  async next(type) {
    const message = await this.until(() => this.inbox.shift(), type);
    assertHas(message, { type });
    return message;
  }

  async #sendWithId(message) {
    const id = `#${++this.#lastId}`;
    this.send({ ...message, id });
    const isAnswer = (received) => received.id === id;
    await this.until(() => this.inbox.findLast(isAnswer), `the answer to ${message.type}`);
    return this.inbox.findLastIndex(isAnswer);
  }

  /** Sends a message with an id and takes its answer. What else came stays in the inbox. */
  async request(message) {
    return this.inbox.splice(await this.#sendWithId(message), 1)[0];
  }

  /** Takes all that the server has sent so far: the round trip of a ping proves that there is no more. */
  async drain() {
    const messages = this.inbox.splice(0, (await this.#sendWithId({ type: 'ping' })) + 1);
    assertHas(messages.pop(), { type: 'pong' });
    return messages;
  }

  /** Sends messages as they are, and returns all that they cause on this connection. */
  async exchange(...messages) {
    await this.drain();
    messages.forEach((message) => this.send(message));
    return this.drain();
  }

  async accepted(message, type = 'ok') {
    const answer = await this.request(message);
    assertHas(answer, { type }, JSON.stringify(message));
    return answer;
  }

  /** Asserts that a message causes one error, with this code and these details, and nothing else. */
  async refused(message, code, details = {}) {
    const answers = await this.exchange(message);
    const sent = `sent ${JSON.stringify(message)}`;
    assertHas(answers[0] ?? {}, { type: 'error', code, ...details }, sent);
    assert.deepEqual(answers.slice(1), [], sent);
    return answers[0];
  }

  joining(fields = {}) {
    return { type: 'join', v: 1, key: this.key, ...fields };
  }

  join(fields) {
    return this.accepted(this.joining(fields), 'welcome');
  }

  /** Plays actions one by one, each of which must make an update. Returns the last update. */
  async play(...actions) {
    for (const action of actions) {
      const before = this.seq;
      await this.accepted({ type: 'act', action });
      assert.ok(this.seq > before, `${JSON.stringify(action)} made no update`);
    }
    return this.updates.at(-1);
  }

  /** Waits for the connection to end, and returns the close code. */
  closed(ms) {
    return this.until(() => this.closeCode, 'the connection to close', ms);
  }

  close() {
    this.socket.close();
    return this.closed();
  }
}
