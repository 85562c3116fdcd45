// A WebSocket that comes back by itself, notices when it has died, and pairs answers with requests.
import { CLOSE_NO_SUCH_ROOM, CLOSE_TOO_MANY_CONNECTIONS, LINK_DOWN } from './protocol.js';

/** @import { ServerMessage } from './protocol.js' */

/**
 * @typedef {object} ConnectionListener
 * @property {() => void} opened
 * @property {(message: ServerMessage) => void} received
 * @property {(closeCode?: number) => void} lost
 */

/** @typedef {{ code?: string, result?: any, tick?: number }} Reply what answers a request; `code` if refused */

const QUIET_BEFORE_PING_MS = 15_000;
const ANSWER_WITHIN_MS = 8_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8_000;

export class Connection {
  #url;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  /** Whatever is due next: a retry, a ping, or giving up on an answer. */
  #timer = 0;
  #expectingAnswer = false;
  #failures = 0;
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
  }

  /** Connects now, unless it is connected or connecting. */
  start() {
    this.#stopped = false;
    if (this.#socket) return;
    const socket = (this.#socket = new WebSocket(this.#url));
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
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = undefined;
    this.#expectingAnswer = false;
    clearTimeout(this.#timer);
    if (closeCode === CLOSE_NO_SUCH_ROOM || closeCode === CLOSE_TOO_MANY_CONNECTIONS) this.stopRetrying();
    if (!this.#stopped) {
      const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
      this.#after(longest * (0.5 + Math.random() / 2), () => this.start());
    }
    for (const settle of this.#unanswered.values()) settle({ code: LINK_DOWN });
    this.#unanswered.clear();
    this.#listener.lost(closeCode);
  }

  /**
   * @param {{ type: string } & Record<string, unknown>} message
   * @returns {Promise<string | undefined>} the error code, if it was refused
   */
  async request(message) {
    return (await this.exchange(message)).code;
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
    this.#expectingAnswer = false;
    this.#after(QUIET_BEFORE_PING_MS, () => this.#check());
    if (message.type === 'welcome') this.#failures = 0;
    this.#unanswered.get(message.id)?.(/** @type {Reply} */ (message));
    this.#unanswered.delete(message.id);
    this.#listener.received(message);
  }

  /** After a sleep or a change of network, an open socket may be dead and a closed one may work again. */
  #check() {
    if (this.#stopped) return;
    if (this.#socket) this.request({ type: 'ping' });
    else this.start();
  }

  #expectAnswer() {
    if (!this.#expectingAnswer) this.#after(ANSWER_WITHIN_MS, () => this.drop());
    this.#expectingAnswer = true;
  }

  /** @type {(ms: number, action: () => void) => void} */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
