// This browser's membership of a room: the latest that the server said, and all that may be asked of it.
import { socketUrl } from '../net/addresses.js';
import { Connection } from '../net/connection.js';
import { Credentials } from '../net/credentials.js';
import {
  CLOSE_EXPELLED,
  CLOSE_NO_SUCH_ROOM,
  CLOSE_TOO_MANY_CONNECTIONS,
  LINK_DOWN,
} from '../net/protocol.js';
import { Absences } from './absences.js';
import { Admission } from './admission.js';
import { Contest } from './contest.js';
import { Knocking } from './knocking.js';
import { Pointer } from './pointer.js';

/** @import { Claim } from '../net/addresses.js' */
/** @import { Summary } from './manifest.js' */
/** @import { Action, ChatLine, Members, Position, Presence, ServerMessage } from '../net/protocol.js' */

/**
 * @typedef {object} SessionListener
 * @property {() => void} changed anything has: the link, the members, the state
 * @property {(events: any[] | null) => void} advanced the state has; `events` is null if updates were missed,
 *   or if a change of seats has brought another view
 * @property {(code: string, words?: string) => void} refused a request was
 * @property {(kind: string) => void} overtaken an action was, by somebody else's
 * @property {(game: string) => Summary | undefined} summaryOf
 * @property {() => boolean} isTicking whether an update is due at least once a second
 * @property {(claim: Claim, hasSatDown: boolean) => void} arrived by a link, whose wish is now settled
 * @property {() => void} wentOn the group has, to another room, while this page was here
 * @property {(line: ChatLine) => void} heard somebody has said something
 */

/** @type {Record<string, 'missing' | 'no_game' | 'outdated' | 'expelled' | 'barred' | undefined>} By reason or code. */
const FINAL_REFUSALS = {
  no_such_room: 'missing',
  unknown_game: 'no_game',
  bad_version: 'outdated',
  removed: 'expelled',
  barred: 'barred',
};

/** How long the server may be silent: while a game ticks, while a player's time is at stake, and otherwise. */
const QUIET_MS = { ticking: 1_200, timed: 3_000, idle: 15_000 };

export class Session {
  /** @type {'connecting' | 'up' | 'down' | 'full' | 'missing' | 'no_game' | 'removed' | 'expelled' | 'barred' | 'displaced' | 'outdated'} */
  link = 'connecting';
  game = '';
  round = 0;
  seq = -1;
  /** @type {any} */
  state;
  over = false;
  /** @type {import('../net/protocol.js').Award | undefined} */
  award;
  contest = new Contest();
  /** @type {string[]} The seats that this browser holds. */
  seats = [];
  /** @type {Members} */
  members = { seats: {}, spectators: 0, guests: [], offer: null, chat: 'none', listed: false };
  /** Who this is, among the members. */
  member = '';
  /** @type {string | undefined} The room that the group has gone on to. */
  next;
  needsInvite = false;
  /** Whether the server has chat at all. */
  hasChat = false;
  /** @type {[number, number] | null} The cell that somebody else has selected. */
  pointed = null;
  absences = new Absences(() => this.#changed());
  /** @type {object | undefined} The options of a match that could send a stranger here. */
  seeking;

  #listener;
  /** @type {(() => void)[]} */
  #watchers = [];
  #connection;
  /** @type {(() => void)[]} */
  #waitingForLink = [];
  #announced = { seq: -1, state: undefined, seats: '' };
  /** Counts the sockets that have gone, so that a slow entry can tell that its own has. */
  #losses = 0;
  #refusedAsFull = false;
  /** @type {((refusal: any) => string | undefined) | undefined} A game's own words for a refused action. */
  explain;
  #hasBeenUp = false;
  #nextMessages = 0;
  #pointer = new Pointer((at) => this.seats.length && this.#connection.exchange({ type: 'point', at }));

  /**
   * @param {string} room
   * @param {SessionListener} listener
   */
  constructor(room, listener) {
    this.room = room;
    this.#listener = listener;
    this.#connection = new Connection(socketUrl(room), {
      opened: () => this.#enter(),
      received: (message) => this.#receive(message),
      lost: (closeCode) => this.#lose(this.#linkAfter(closeCode)),
      replaced: () => this.#lose('connecting'),
      paceChanged: () => this.#changed(),
      quietMs: () => {
        const isTimed = this.seats.length && this.contest.clock?.running.length;
        return QUIET_MS[listener.isTicking() ? 'ticking' : isTimed ? 'timed' : 'idle'];
      },
    });
    const credentials = new Credentials(room);
    this.admission = new Admission(this, this.#connection, credentials, listener);
    this.knocking = new Knocking(credentials, (on) => this.#demand({ type: 'knock', on }));
    addEventListener('hashchange', () => this.#followAddress());
  }

  /** Whether the game is played by as many as come, each in one seat. */
  get isParty() {
    return Boolean(this.#listener.summaryOf(this.game)?.isParty);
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

  /** Whether this player waits here for a stranger. */
  get isSeeking() {
    return this.seats.length > 0 && Boolean(this.seeking);
  }

  get isSlow() {
    return this.#connection.isSlow;
  }

  /** The name on this browser's seat, if it has one. */
  get ownName() {
    return this.members.seats[this.seats[0]]?.name;
  }

  /** Whether this player may take the group to its next game now. */
  get mayGoOn() {
    return this.seats.length > 0 && !this.contest.isOn && !this.isSeeking;
  }

  /** The wins in this run of rematches, such as 2–1, in the order of the seats that are held. Empty before the first. */
  get scoreLine() {
    const { seats } = this.members;
    const wins = Object.keys(seats).flatMap((seat) => (seats[seat] ? (this.contest.score[seat] ?? 0) : []));
    return wins.some(Boolean) ? wins.join('–') : '';
  }

  /** Whether this browser holds every seat. */
  get isAlone() {
    return Object.keys(this.members.seats).every((seat) => this.seats.includes(seat));
  }

  /** The seat whose view this browser has, and for which it acts unless it names another. Empty for a spectator. */
  get actingSeat() {
    return this.contest.waitsFor?.find((seat) => this.seats.includes(seat)) ?? this.seats[0] ?? '';
  }

  /** @param {() => void} watcher is called after each change, for a part that keeps itself up to date */
  onChange(watcher) {
    this.#watchers.push(watcher);
  }

  connect() {
    this.#connection.start();
  }

  /**
   * Acts on the state that is on the screen, and resolves to the error code if that was refused.
   * @param {Action} action
   * @param {string} [seat] for a key that holds several
   */
  act(action, seat) {
    // Where several seats act at once, another's action takes nothing away from this one.
    const { waitsFor = [] } = this.contest;
    const actor = seat ?? this.actingSeat;
    const isStillDue = () =>
      waitsFor.length > 1 && !this.isAlone && Boolean(this.contest.waitsFor?.includes(actor));
    return this.#send(action, seat, isStillDue);
  }

  /**
   * Like `act`, for what is meant whatever the others do meanwhile in this round, such as resigning.
   * @param {Action} action
   * @param {string} [seat]
   */
  insist(action, seat) {
    return this.#send(action, seat, () => !this.over);
  }

  /**
   * If the answer is lost with the link, the action is sent again. Its `seq` lets it apply only once.
   * @type {(action: Action, seat: string | undefined, isStillDue: () => boolean) => Promise<string | undefined>}
   */
  async #send(action, seat, isStillDue) {
    // No stranger is sent into a round that has begun.
    const obstacle = this.link !== 'up' ? LINK_DOWN : this.isSeeking && 'seeking';
    if (obstacle) {
      this.#listener.refused(obstacle);
      return obstacle;
    }
    const { round, seq } = this;
    const message = { type: 'act', action, seat, seq };
    let [reply, sendings] = [await this.#connection.request(message), 1];
    for (; reply.code === LINK_DOWN; sendings++) {
      await new Promise((resolve) => this.#waitingForLink.push(() => resolve(undefined)));
      reply = await this.#connection.request(message);
    }
    const { code, reason } = reply;
    if (code !== 'stale') {
      if (code) this.#listener.refused(reason === 'not_begun' ? reason : code, this.explain?.(reply));
    } else if (this.round === round && this.seq !== seq && isStillDue()) {
      return this.#send(action, seat, isStillDue);
    } else if (sendings === 1) {
      // Otherwise it may have been overtaken by itself.
      this.#listener.overtaken(action.kind);
    }
    return code;
  }

  /**
   * For a real-time game, whose `seq` never stands still: sent once, as a late action would be a wrong one.
   * @param {Action} action
   * @param {string} [seat] for a key that holds several
   */
  actNow(action, seat) {
    return this.#connection.exchange({ type: 'act', action, seat });
  }

  ping() {
    return this.#connection.exchange({ type: 'ping' });
  }

  /**
   * @param {{ kind: string } & Record<string, unknown>} query
   * @returns {Promise<any>} the game's answer; undefined if it was refused, or the link is down
   */
  async ask(query) {
    return (await this.#connection.request({ type: 'ask', query })).result;
  }

  /** @param {import('./pointer.js').Point} at */
  point(at) {
    this.#pointer.point(at);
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

  /** @param {boolean} on */
  async knock(on) {
    await this.knocking.set(on);
    this.#changed();
  }

  /**
   * @param {string} member a guest who asks
   * @param {string} seat a free one, or one of this player's own
   */
  admit(member, seat) {
    return this.#demand({ type: 'admit', member, seat, hand_over: this.seats.includes(seat) || undefined });
  }

  /** @param {string} member */
  expel(member) {
    return this.#demand({ type: 'remove', member });
  }

  /**
   * Makes the room that `next` then names. Resolves to the refusal, if there is one.
   * @type {(game: string, options: object) => Promise<import('../net/api.js').Refusal>}
   */
  async makeNext(game, options) {
    const before = this.#nextMessages;
    const reply = await this.#connection.request({ type: 'next', game, options });
    // Whoever comes second is told twice: once with everybody, and once in answer.
    return this.#nextMessages > before + 1 ? { code: 'next_chosen' } : reply;
  }

  /** @param {boolean} listed */
  setListed(listed) {
    return this.#demand({ type: 'listing', listed });
  }

  /** @param {string} who */
  setChatMode(who) {
    return this.#demand({ type: 'chat_mode', who });
  }

  /**
   * Resolves to the error code, if it was refused.
   * @param {string} text
   */
  async say(text) {
    return (await this.#connection.request({ type: 'chat', text })).code;
  }

  /** @param {string[]} seats */
  async sit(seats) {
    await this.admission.sit(seats);
    this.#changed();
  }

  /**
   * Resolves to whether it was done.
   * @param {{ type: string } & Record<string, unknown>} message
   */
  async #demand(message) {
    const { code, reason } = await this.#connection.request(message);
    if (code) this.#listener.refused(reason === 'not_asking' ? reason : code);
    return !code;
  }

  async #followAddress() {
    this.admission.readAddress();
    if (this.link === 'full') this.connect();
    if (this.link !== 'up') return;
    if (this.admission.claim) await this.admission.look();
    await this.admission.settle();
    this.#changed();
  }

  async #enter() {
    const { admission } = this;
    const losses = this.#losses;
    const isCurrent = () => losses === this.#losses;
    const { code, reason } = await admission.enter(isCurrent);
    if (!isCurrent()) return;
    const final = FINAL_REFUSALS[reason ?? ''] ?? FINAL_REFUSALS[code ?? ''];
    if (final) {
      this.link = final === 'missing' && this.game ? 'removed' : final;
      this.#connection.stopRetrying();
    }
    this.#refusedAsFull = code === 'full';
    if (code) return this.#connection.drop();
    const settling = admission.settle();
    // An invited friend has had the longest way here, and sees the board while the seat is being taken.
    if (isCurrent() && admission.claim && !admission.claim.as && !admission.claim.seats) this.#comeUp();
    const failure = await settling;
    if (!isCurrent()) return;
    if (admission.isPassingThrough) return this.#changed();
    if (failure) return this.#connection.drop();
    if (this.knocking.isOn) this.knock(true);
    this.#comeUp();
  }

  #comeUp() {
    this.link = 'up';
    this.#hasBeenUp = true;
    this.#announce(null);
    this.#changed();
    for (const resume of this.#waitingForLink.splice(0)) resume();
    this.#seatLatecomer();
  }

  async #seatLatecomer() {
    if (this.link === 'up' && (await this.admission.sitIfDue())) this.#changed();
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    const wasOn = this.contest.isOn;
    switch (message.type) {
      case 'error':
        if (message.reason === 'barred') this.link = 'barred';
        break;
      case 'welcome':
        ({ game: this.game, member: this.member } = message);
        this.#notePosition(message);
        this.needsInvite = Boolean(message.needs_invite);
        this.hasChat = !message.no_chat;
        this.#notePresence(message);
        this.#announce(null);
        this.#noteNext(message.next);
        break;
      case 'next':
        this.#nextMessages++;
        this.#noteNext(message.room);
        break;
      case 'members':
        this.state = message.state ?? this.state;
        this.contest.noteFigures(message);
        this.#notePresence(message);
        this.#announce(null);
        break;
      case 'update':
        this.#notePosition(message);
        // A contest that is on has its own rule for absence.
        if (this.contest.isOn !== wasOn) this.absences.countDown({});
        this.seeking = message.seeking;
        // Any update ends an offer, though `members` says so only afterwards.
        this.members = { ...this.members, offer: null };
        this.pointed = null;
        this.#pointer.dropUnsent();
        this.#announce(message.events);
        break;
      case 'point':
        this.pointed = message.at;
        break;
      case 'chat':
        return this.#listener.heard(message);
      default:
        return;
    }
    this.#changed();
    this.#seatLatecomer();
  }

  #changed() {
    this.#listener.changed();
    for (const watcher of this.#watchers) watcher();
  }

  /** @param {string} [room] */
  #noteNext(room) {
    if (!room || this.next) return;
    this.next = room;
    if (this.#hasBeenUp && !this.admission.claim) this.#listener.wentOn();
  }

  /** @param {Position} message */
  #notePosition(message) {
    ({ round: this.round, seq: this.seq, state: this.state, over: this.over, award: this.award } = message);
    this.contest.notePosition(message, Boolean(this.#listener.summaryOf(this.game)?.isOn?.(this.state)));
  }

  /** @param {any[] | null} events */
  #announce(events) {
    if (this.link !== 'up') return;
    const { seq, state } = this;
    const [before, seats] = [this.#announced, this.seats.join()];
    this.#announced = { seq, state, seats };
    const isNewView = seats !== before.seats && JSON.stringify(state) !== JSON.stringify(before.state);
    if (seq !== before.seq || isNewView) this.#listener.advanced(events);
  }

  /** @param {Presence} presence */
  #notePresence({ members, seats, seeking, free_in: freeIn = {} }) {
    if (
      Object.entries(members.seats).some(([seat, held]) => !held?.online && this.members.seats[seat]?.online)
    ) {
      this.pointed = null;
    }
    this.absences.noteLeavers(this.members, members, this.seats);
    this.members = members;
    this.seats = seats;
    this.seeking = seeking;
    this.admission.notePresence();
    this.knocking.notePresence(this);
    this.absences.countDown(freeIn);
  }

  /** @type {(closeCode?: number) => Session['link']} */
  #linkAfter(closeCode) {
    if (['missing', 'no_game', 'removed', 'outdated', 'expelled', 'barred'].includes(this.link))
      return this.link;
    if (closeCode === CLOSE_EXPELLED) return 'expelled';
    if (closeCode === CLOSE_NO_SUCH_ROOM) return this.game ? 'removed' : 'missing';
    if (closeCode === CLOSE_TOO_MANY_CONNECTIONS) return 'displaced';
    return this.#refusedAsFull ? 'full' : 'down';
  }

  /** @param {Session['link']} link */
  #lose(link) {
    this.link = link;
    this.#losses++;
    this.#refusedAsFull = false;
    this.pointed = null;
    this.#changed();
  }
}
