// This browser's membership of a room: the latest that the server said, and all that may be asked of it.
import { playerName } from '../lib/player-name.js';
import { claimInAddress, socketUrl } from '../net/addresses.js';
import { Connection } from '../net/connection.js';
import { Credentials } from '../net/credentials.js';
import {
  CLOSE_NO_SUCH_ROOM,
  CLOSE_TOO_MANY_CONNECTIONS,
  LINK_DOWN,
  PROTOCOL_VERSION,
} from '../net/protocol.js';

/** @import { Action, Members, Presence, ServerMessage } from '../net/protocol.js' */

/**
 * @typedef {object} SessionListener
 * @property {() => void} changed anything has: the link, the members, the state
 * @property {(events: any[] | null) => void} advanced the state has; `events` is null if updates were missed
 * @property {(code: string) => void} refused a request was
 * @property {(seats: string[]) => void} seated in the seats that the page's address asked for
 */

/** @type {Record<number, 'missing' | 'displaced' | undefined>} */
const FINAL_CLOSES = { [CLOSE_NO_SUCH_ROOM]: 'missing', [CLOSE_TOO_MANY_CONNECTIONS]: 'displaced' };

export class Session {
  /** @type {'connecting' | 'up' | 'down' | 'missing' | 'displaced' | 'outdated'} */
  link = 'connecting';
  game = '';
  seq = -1;
  /** @type {any} */
  state;
  /** @type {string[]} The seats that this browser holds. */
  seats = [];
  /** @type {Members} */
  members = { seats: {}, spectators: 0, offer: null };
  /** @type {[number, number] | null} The cell that somebody else has selected. */
  pointed = null;
  /** @type {'seat_taken' | 'not_invited' | undefined} Why the last try for a seat failed. */
  turnedAway;
  /** @type {string[]} Seats whose holders have been gone long enough to be freed. */
  abandoned = [];

  #listener;
  #credentials;
  #connection;
  /** @type {number[]} */
  #absenceTimers = [];
  /** @type {(() => void)[]} */
  #waitingForLink = [];
  #announcedSeq = -1;
  #needsInvite = false;

  /**
   * @param {string} room
   * @param {SessionListener} listener
   */
  constructor(room, listener) {
    this.room = room;
    this.#listener = listener;
    this.#credentials = new Credentials(room);
    this.#connection = new Connection(socketUrl(room), {
      opened: () => this.#enter(),
      received: (message) => this.#receive(message),
      lost: (closeCode) => this.#lose(closeCode),
    });
    this.#readAddress();
    addEventListener('hashchange', () => this.#readAddress());
  }

  get invite() {
    return this.#credentials.secrets.invite;
  }

  /** Whether this browser has what it takes to sit down, were a seat free. */
  get maySit() {
    return !this.#needsInvite || Boolean(this.invite);
  }

  get emptySeats() {
    return Object.keys(this.members.seats).filter((seat) => !this.members.seats[seat]);
  }

  /** Whether another person holds a seat, who must then agree to some actions. */
  get hasPartner() {
    return Object.entries(this.members.seats).some(
      ([seat, held]) => held && !held.bot && !this.seats.includes(seat),
    );
  }

  connect() {
    this.#connection.start();
  }

  /**
   * If the answer is lost with the link, the action is sent again. Its `seq` lets it apply only once.
   * @param {Action} action
   */
  async act(action) {
    if (this.link !== 'up') return this.#listener.refused(LINK_DOWN);
    const message = { type: 'act', action, seq: this.seq };
    let code;
    while ((code = await this.#connection.request(message)) === LINK_DOWN) {
      await new Promise((resolve) => this.#waitingForLink.push(() => resolve(undefined)));
    }
    // `stale` needs no words: the update that got in first is on the screen.
    if (code && code !== 'stale') this.#listener.refused(code);
  }

  /**
   * For a real-time game, whose `seq` never stands still: sent once, as a late action would be a wrong one.
   * @param {Action} action
   */
  actNow(action) {
    return this.#connection.exchange({ type: 'act', action });
  }

  ping() {
    return this.#connection.exchange({ type: 'ping' });
  }

  /**
   * @param {{ kind: string } & Record<string, unknown>} query
   * @returns {Promise<any>} the game's answer; undefined if it was refused, or the link is down
   */
  async ask(query) {
    return (await this.#connection.exchange({ type: 'ask', query })).result;
  }

  /** @param {[number, number] | null} at */
  point(at) {
    if (this.seats.length) this.#connection.request({ type: 'point', at });
  }

  decline() {
    return this.#demand({ type: 'decline' });
  }

  /** @param {string[]} [seats] all, by default */
  leave(seats) {
    return this.#demand({ type: 'leave', seats });
  }

  /** @param {string} seat */
  free(seat) {
    return this.#demand({ type: 'free', seat });
  }

  sendName() {
    return this.#demand({ ...this.#joinMessage(), name: playerName });
  }

  /** @param {string[]} seats */
  async sit(seats) {
    const code = await this.#tryForSeats(seats, this.invite);
    if (code && !this.turnedAway) this.#listener.refused(code);
    this.#listener.changed();
  }

  /**
   * Resolves to whether it was done.
   * @param {{ type: string } & Record<string, unknown>} message
   */
  async #demand(message) {
    const code = await this.#connection.request(message);
    if (code) this.#listener.refused(code);
    return !code;
  }

  #joinMessage() {
    return {
      type: 'join',
      v: PROTOCOL_VERSION,
      key: this.#credentials.secrets.key,
      name: playerName || null,
    };
  }

  /** Moves an invite out of the address bar. It is used once, so whoever leaves a seat stays out of it. */
  async #readAddress() {
    this.#credentials.save({ claim: claimInAddress() ?? this.#credentials.secrets.claim });
    if (this.link !== 'up') return;
    const seated = await this.#settleClaim();
    this.#listener.changed();
    if (seated) this.#listener.seated(seated);
  }

  async #enter() {
    const code = await this.#connection.request(this.#joinMessage());
    if (code === 'no_such_room' || code === 'bad_version') {
      this.link = code === 'no_such_room' ? 'missing' : 'outdated';
      this.#connection.stopRetrying();
    }
    if (code) return this.#connection.drop();
    const seated = await this.#settleClaim();
    if (this.#credentials.secrets.claim) return this.#connection.drop();
    this.link = 'up';
    this.#announce(null);
    this.#listener.changed();
    if (seated) this.#listener.seated(seated);
    for (const resume of this.#waitingForLink.splice(0)) resume();
  }

  /**
   * Sits down as the address asked, unless already seated: a host who opens their own invite link must
   * not take the friend's seat. Resolves to the seats, if the address named them.
   */
  async #settleClaim() {
    const { claim } = this.#credentials.secrets;
    if (!claim) return;
    const wanted = claim.seats ?? this.emptySeats.slice(0, 1);
    if (this.seats.length || !wanted.length) {
      this.turnedAway = this.seats.length ? undefined : 'seat_taken';
      this.#credentials.save({ claim: undefined, invite: this.invite ?? claim.invite });
      return;
    }
    const code = await this.#tryForSeats(wanted, claim.invite);
    // Neither a yes nor a no: the claim is kept for the next connection.
    if (code && !this.turnedAway) return;
    const invite = this.turnedAway === 'not_invited' ? this.invite : claim.invite;
    this.#credentials.save({ claim: undefined, invite });
    return code ? undefined : claim.seats;
  }

  /** @type {(seats: string[], invite: string | undefined) => Promise<string | undefined>} */
  async #tryForSeats(seats, invite) {
    const code = await this.#connection.request({ ...this.#joinMessage(), seats, invite });
    // An invite that was cut short on its way is malformed, rather than wrong.
    const reason = code === 'bad_message' ? 'not_invited' : code;
    this.turnedAway = reason === 'seat_taken' || reason === 'not_invited' ? reason : undefined;
    return code;
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    switch (message.type) {
      case 'welcome':
        ({ game: this.game, seq: this.seq, state: this.state } = message);
        this.#needsInvite = Boolean(message.needs_invite);
        this.#notePresence(message);
        break;
      case 'members':
        this.#notePresence(message);
        break;
      case 'update':
        ({ seq: this.seq, state: this.state } = message);
        this.pointed = null;
        this.#announce(message.events);
        break;
      case 'point':
        this.pointed = message.at;
        break;
      default:
        return;
    }
    this.#listener.changed();
  }

  /** @param {any[] | null} events */
  #announce(events) {
    if (this.link !== 'up' || this.seq === this.#announcedSeq) return;
    this.#announcedSeq = this.seq;
    this.#listener.advanced(events);
  }

  /** @param {Presence} presence */
  #notePresence({ members, seats, free_in: freeIn = {} }) {
    if (
      Object.entries(members.seats).some(([seat, held]) => !held?.online && this.members.seats[seat]?.online)
    ) {
      this.pointed = null;
    }
    this.members = members;
    this.seats = seats;
    if (this.turnedAway === 'seat_taken' && this.emptySeats.length) this.turnedAway = undefined;

    this.#absenceTimers.forEach(clearTimeout);
    const absent = Object.keys(freeIn);
    this.abandoned = absent.filter((seat) => freeIn[seat] === 0);
    this.#absenceTimers = absent.map((seat) =>
      setTimeout(() => {
        this.abandoned = [...new Set([...this.abandoned, seat])];
        this.#listener.changed();
      }, freeIn[seat]),
    );
  }

  /** @param {number} [closeCode] */
  #lose(closeCode = 0) {
    if (this.link !== 'missing' && this.link !== 'outdated') this.link = FINAL_CLOSES[closeCode] ?? 'down';
    this.pointed = null;
    this.#listener.changed();
  }
}
