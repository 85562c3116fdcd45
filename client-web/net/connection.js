// A WebSocket that comes back by itself, notices when it has died, and pairs answers with requests.
import {
  CLOSE_EXPELLED,
  CLOSE_NO_SUCH_ROOM,
  CLOSE_TOO_MANY_CONNECTIONS,
  LINK_DOWN,
  patiently,
} from './protocol.js';

/** @import { ServerMessage } from './protocol.js' */

/**
 * @typedef {object} ConnectionListener
 * @property {() => void} opened
 * @property {(message: ServerMessage) => void} received
 * @property {(closeCode?: number) => void} lost
 * @property {() => void} replaced the socket was given up on purpose, and another is on its way
 * @property {() => void} paceChanged `isSlow` has
 * @property {() => number} quietMs how long the server may now be silent before it is pinged
 */

/**
 * What answers a request, with `code` if it was refused.
 * @typedef {{ code?: string, reason?: string, field?: string, retry_ms?: number, result?: any, tick?: number }} Reply
 */

const FINAL_CLOSES = [CLOSE_EXPELLED, CLOSE_NO_SUCH_ROOM, CLOSE_TOO_MANY_CONNECTIONS];
const SLOW_AFTER_MS = 1_500;
const ANSWER_WITHIN_MS = 8_000;
const FIRST_RETRY_MS = 400;
/** A server that restarts, or whose rooms another takes over, is back within seconds. Play should be too. */
const EAGER_FOR_MS = 15_000;
const LONGEST_EAGER_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 8_000;
/** A full room is not likely to empty soon, and all who wait for it keep asking. */
const LONGEST_RETRY_WHEN_FULL_MS = 30_000;

export class Connection {
  /** Whether an answer is overdue, though the socket has not been given up. */
  isSlow = false;

  #url;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** Whatever is due next: a retry, a ping, or giving up on an answer. */
  #timer = 0;
  #slowTimer = 0;
  #expectingAnswer = false;
  #failures = 0;
  #failingSince = 0;
  #roomIsFull = false;
  /** Which of several servers to ask for. It lasts for one socket: by the next, that server may be gone. */
  #node = '';
  #stopped = true;
  #lastId = 0;
  /** @type {Map<unknown, (reply: Reply) => void>} */
  #unanswered = new Map();

  /**
   * @param {string} url
   * @param {ConnectionListener} listener
   */
  constructor(url, listener) {
    this.#url = url;
    this.#listener = listener;
    for (const change of ['online', 'offline']) addEventListener(change, () => this.#check());
    document.addEventListener('visibilitychange', () => document.hidden || this.#check());
    addEventListener('pagehide', () => this.#rest());
  }

  /** A page that is kept for the Back button would keep its socket too, and so its player would seem to be there. */
  #rest() {
    if (this.#stopped) return;
    this.#stopped = true;
    clearTimeout(this.#timer);
    this.replace();
    addEventListener('pageshow', () => this.start(), { once: true });
  }

  /** Connects now, unless it is connected or connecting. */
  start() {
    this.#stopped = false;
    if (this.#socket) return;
    const query = this.#node && `?node=${encodeURIComponent(this.#node)}`;
    this.#node = '';
    const socket = (this.#socket = new WebSocket(this.#url + query));
    socket.onopen = () => this.#listener.opened();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.drop(code);
    this.#expectAnswer();
  }

  /** Makes the next loss final. */
  stopRetrying() {
    this.#stopped = true;
  }

  /**
   * Gives the socket up, and tries again after a random wait, so that a restarted server is not rushed.
   * @param {number} [closeCode]
   */
  drop(closeCode) {
    if (!this.#socket) return;
    if (closeCode && FINAL_CLOSES.includes(closeCode)) this.stopRetrying();
    this.#close(false);
    this.#listener.lost(closeCode);
  }

  /** Connects afresh: at once, unless that keeps happening, as between two servers that point at each other. */
  replace() {
    if (!this.#socket) return;
    this.#close(this.#failures < 2);
    this.#listener.replaced();
  }

  /** @param {boolean} hurry */
  #close(hurry) {
    const socket = /** @type {WebSocket} */ (this.#socket);
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = undefined;
    this.#expectingAnswer = this.isSlow = false;
    clearTimeout(this.#timer);
    clearTimeout(this.#slowTimer);
    const wait = this.#nextWait();
    if (!this.#stopped) this.#after(hurry ? 0 : wait, () => this.start());
    this.#roomIsFull = false;
    for (const settle of this.#unanswered.values()) settle({ code: LINK_DOWN });
    this.#unanswered.clear();
  }

  #nextWait() {
    if (!this.#failures) this.#failingSince = performance.now();
    const eager = performance.now() - this.#failingSince < EAGER_FOR_MS;
    const usual = eager ? LONGEST_EAGER_RETRY_MS : LONGEST_RETRY_MS;
    const longest = this.#roomIsFull ? LONGEST_RETRY_WHEN_FULL_MS : usual;
    return Math.min(longest, FIRST_RETRY_MS * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
  }

  /**
   * Like `exchange`, but waits out a rate limit, as long as the socket is the same.
   * @param {{ type: string } & Record<string, unknown>} message
   * @returns {Promise<Reply>}
   */
  request(message) {
    const socket = this.#socket;
    return patiently(() =>
      socket === this.#socket ? this.exchange(message) : Promise.resolve({ code: 'rate_limited' }),
    );
  }

  /**
   * @param {{ type: string } & Record<string, unknown>} message
   * @returns {Promise<Reply>}
   */
  exchange(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.resolve({ code: LINK_DOWN });
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ ...message, id }));
    this.#expectAnswer();
    return new Promise((resolve) => this.#unanswered.set(id, resolve));
  }

  /** @param {ServerMessage & { id?: unknown }} message */
  #receive(message) {
    if (message.type === 'moved') {
      this.#node = message.node;
      return this.replace();
    }
    if (message.type === 'error' && message.code === 'full') this.#roomIsFull = true;
    this.#expectingAnswer = false;
    this.#setSlow(false);
    if (message.type === 'welcome') this.#failures = 0;
    this.#unanswered.get(message.id)?.(/** @type {Reply} */ (message));
    this.#unanswered.delete(message.id);
    this.#listener.received(message);
    if (this.#socket && !this.#expectingAnswer) this.#after(this.#listener.quietMs(), () => this.#check());
  }

  /** After a sleep or a change of network, an open socket may be dead and a closed one may work again. */
  #check() {
    if (this.#stopped) return;
    if (this.#socket) this.exchange({ type: 'ping' });
    else this.start();
  }

  #expectAnswer() {
    if (this.#expectingAnswer) return;
    this.#expectingAnswer = true;
    this.#after(ANSWER_WITHIN_MS, () => this.drop());
    this.#slowTimer = setTimeout(() => this.#setSlow(true), SLOW_AFTER_MS);
  }

  /** @param {boolean} slow */
  #setSlow(slow) {
    clearTimeout(this.#slowTimer);
    if (slow === this.isSlow) return;
    this.isSlow = slow;
    this.#listener.paceChanged();
  }

  /** @type {(ms: number, action: () => void) => void} */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
