// Getting into a room and into a seat: with which key, under which name, and what a link has asked for.
//
// The player may hold a seat by another device, and the group may have gone on. So a link's wish for a seat waits
// until a plain `join` has ruled out both.
import { playerName } from '../lib/player-name.js';
import { visitTo } from '../lib/visits.js';
import { claimUrl, wishInAddress } from '../net/addresses.js';
import { readRoom } from '../net/api.js';
import { isSecret, withoutWords } from '../net/credentials.js';
import { playerSecret } from '../net/player.js';
import { DAY_SPENT, LINK_DOWN, PROTOCOL_VERSION } from '../net/protocol.js';
import { hasPlayedBefore, onwardClaim, presentSeats, seatsFor, wantsSeat } from './claims.js';

/** @import { Claim } from '../net/addresses.js' */
/** @import { Connection, Reply } from '../net/connection.js' */
/** @import { Credentials } from '../net/credentials.js' */
/** @import { Session, SessionListener } from './session.js' */

/** How long somebody who has gone on with the group leaves its seats to the players, who must tap to follow. */
const KEEP_SEATS_MS = 20_000;

const TURNED_AWAY = /** @type {const} */ (['seat_taken', 'not_invited', 'round_on', DAY_SPENT]);

export class Admission {
  /** @type {(typeof TURNED_AWAY)[number] | undefined} Why the last try for a seat failed. */
  turnedAway;
  /** Whether the page is on its way to a later room. */
  isPassingThrough = false;

  #session;
  #connection;
  #credentials;
  #listener;
  /** @type {string | undefined} */
  #player;
  /** @type {Promise<string | undefined> | undefined} It may take a request, which then runs while the first socket opens. */
  #earlyPlayer = playerSecret();
  /** How many players of the room before may still be on their way. */
  #playersDue = 0;
  /** The room had no space for a spectator, so this key and this player hold no seat. */
  #wasShutOut = false;
  /** @type {number | undefined} While a link's key has yet to show that it holds a seat: how many were held before. */
  #seatsBeforeTrial;

  /**
   * @param {Session} session
   * @param {Connection} connection
   * @param {Credentials} credentials
   * @param {SessionListener} listener
   */
  constructor(session, connection, credentials, listener) {
    this.#session = session;
    this.#connection = connection;
    this.#credentials = credentials;
    this.#listener = listener;
    const [spare, ...spareKeys] = this.#secrets.spareKeys ?? [];
    if (spare && !this.#secrets.carried) credentials.save({ carried: { key: spare }, spareKeys });
    this.readAddress();
  }

  get #secrets() {
    return this.#credentials.secrets;
  }

  get key() {
    return this.#secrets.key;
  }

  get invite() {
    return this.#secrets.invite;
  }

  /** What a link has asked for, until that is settled. */
  get claim() {
    return this.#secrets.claim;
  }

  /** Whether this browser came for a seat while a round was on, and takes one when that is over. */
  get isLate() {
    return Boolean(this.#secrets.isLate);
  }

  /** Whether the server has been told whose seats these are. */
  get isTied() {
    return Boolean(this.#player);
  }

  /** Whether this browser may take a free seat without asking. Where there is nobody to ask, anybody may. */
  get maySit() {
    const { needsInvite, hasPartner } = this.#session;
    const { invite, isExpected } = this.#secrets;
    return Boolean(invite || isExpected || (!needsInvite && !hasPartner));
  }

  /** Whether the free seats are left to the players of the room before. */
  get keepsSeats() {
    return (
      Object.values(this.#session.members.seats).filter((held) => held && !held.bot).length < this.#playersDue
    );
  }

  /** Whether a link has brought a key, though this browser holds a seat. The player must choose. */
  get mustChoose() {
    return Boolean(this.#secrets.carried) && this.#session.seats.length > 0;
  }

  /** Lets a friend take a seat, if this browser can. Where there is no invite, naming the seat is what asks for it. */
  get inviteLink() {
    const { room, emptySeats, needsInvite } = this.#session;
    if (needsInvite) return this.invite && claimUrl(room, { invite: this.invite });
    return emptySeats.length ? claimUrl(room, { seats: emptySeats.slice(0, 1) }) : undefined;
  }

  /** A plain `join`, for this room or a later one. */
  get greeting() {
    return { type: 'join', v: PROTOCOL_VERSION, key: this.key, player: this.#player };
  }

  /**
   * The address by which this browser goes on to a later room.
   * @param {string} room
   * @param {Claim} [claim] that it came here with, if it is only passing through
   */
  addressOf(room, claim) {
    const { key, invite, asks } = this.#secrets;
    /** @type {Claim} */
    const unseated = claim
      ? { as: claim.as ?? 'latecomer', seats: claim.seats }
      : { as: asks ? 'asker' : 'watcher', seats: presentSeats(this.#session.members.seats) };
    const { seats, members } = this.#session;
    const players = seats.length === 1 ? presentSeats(members.seats).length : undefined;
    return claimUrl(room, { ...onwardClaim(seats, unseated), players, key, invite });
  }

  /** Moves a link's secrets out of the address bar. They are used once, so whoever leaves a seat stays out of it. */
  readAddress() {
    const { carried, ownKey = '', ...wish } = wishInAddress();
    const isKeyIdle = this.#credentials.isNew || visitTo(this.#session.room)?.seats.length === 0;
    if (isSecret(ownKey) && isKeyIdle && !this.#session.game) this.#credentials.save({ key: ownKey });
    if (carried && withoutWords(carried.key) === this.key) carried.key = this.key;
    const usable = carried && isSecret(carried.key);
    if (carried && !usable) this.#listener.refused('no_seat_carried');
    this.#credentials.save(usable && carried.key !== this.key ? { carried } : wish);
  }

  notePresence() {
    const { seats, emptySeats, needsInvite, ownName } = this.#session;
    const { dueName } = this.#secrets;
    if (dueName !== undefined && (dueName === ownName || !seats.length))
      this.#credentials.save({ dueName: undefined });
    this.#wasShutOut = false;
    if (!emptySeats.length) this.#playersDue = 0;
    if (seats.length && !needsInvite && !this.#secrets.isExpected)
      this.#credentials.save({ isExpected: true });
    if (seats.length || (this.turnedAway === 'seat_taken' && emptySeats.length)) this.turnedAway = undefined;
  }

  /**
   * Joins on a new socket, and resolves to the refusal if there is one. `settle` comes next.
   * @param {() => boolean} isCurrent false once that socket has gone
   * @returns {Promise<Reply>}
   */
  async enter(isCurrent) {
    this.#player = await (this.#earlyPlayer ?? playerSecret());
    this.#earlyPlayer = undefined;
    const { claim } = this;
    // A full room lets only players in, and one that was just made holds no surprise.
    const isDirect = claim && wantsSeat(claim) && (this.#wasShutOut || (claim.as === 'maker' && claim.seats));
    const wanted = isDirect
      ? seatsFor(claim, claim.as === 'maker' && claim.seats ? {} : await this.#readSeats())
      : [];
    if (!isCurrent()) return { code: LINK_DOWN };
    if (wanted.length) {
      const reply = await this.#tryForSeats(wanted, claim?.invite);
      if (!this.turnedAway) return reply;
    }
    const reply = await this.look();
    if (reply.code === 'full' && !this.#settleKey(0)) {
      if (claim && wantsSeat(claim) && !this.#wasShutOut) this.#connection.replace();
      this.#wasShutOut = true;
    }
    return reply;
  }

  /** A `join` that takes nothing. With the invite, its answer tells where the group has gone. */
  async look() {
    const offered = this.claim?.invite ?? this.invite ?? '';
    let reply = await this.#request({ invite: isSecret(offered) ? offered : undefined });
    const shorter = withoutWords(offered);
    if (reply.code || this.#session.next || !shorter) return reply;
    reply = await this.#request({ invite: shorter });
    if (this.#session.next) this.#credentials.save({ claim: { ...this.claim, invite: shorter } });
    return reply;
  }

  /** Does what a link has asked, once inside. Resolves to the code of a refusal that is neither a yes nor a no. */
  async settle() {
    const session = this.#session;
    if (this.#settleKey(session.seats.length)) return;
    const { claim } = this;
    const isTaking =
      claim && (wantsSeat(claim) || this.#joinsParty(claim)) && !session.seats.length && !session.next;
    const code = isTaking ? await this.#takeSeats(claim) : undefined;
    // The claim is kept for the next connection.
    if (code && !this.turnedAway) return code;
    if (claim) this.#fulfil(claim, Boolean(isTaking));
    // A spectator's name lasts only as long as the connection. A seat's stays until its player saves another.
    if (playerName && !session.seats.length && !this.isPassingThrough) this.sendName();
    // The server may have forgotten it.
    else if (this.#secrets.dueName !== undefined) this.sendName(this.#secrets.dueName);
  }

  /** @param {string[]} seats */
  async sit(seats) {
    const { code } = await this.#tryForSeats(seats, this.invite);
    if (code && !this.turnedAway) this.#listener.refused(code);
  }

  /**
   * In a party, takes that seat, or another if somebody is quicker. Resolves to the code of a refusal.
   * @param {string[]} seats
   */
  sitAgain(seats) {
    return this.#takeSeats({ seats });
  }

  /** Takes the seat that a round has kept a latecomer from, once it is over. Resolves to whether it has tried. */
  async sitIfDue() {
    const { contest, seats, next } = this.#session;
    if (!this.isLate || contest.isOn || this.claim) return false;
    this.#credentials.save({ isLate: false });
    if (!seats.length && !next) await this.#takeSeats({});
    return true;
  }

  /** Resolves to whether the server has it. */
  async sendName(name = playerName) {
    const { code, field } = await this.#request({ name });
    if (code) this.#listener.refused(field === 'name' ? 'name_refused' : code);
    const { seats, ownName, contest } = this.#session;
    const isKeptBack = seats.length && contest.isOn && ownName !== name && field !== 'name';
    this.#credentials.save({ dueName: isKeptBack ? name : undefined });
    return !code;
  }

  /** The seats that are held now are the player's, and so stay with any key. */
  acceptCarried() {
    const { carried } = this.#secrets;
    if (!carried) return;
    this.#credentials.save({ claim: undefined });
    this.dropCarried();
    this.#tryKey(carried.key, this.#session.seats.length);
  }

  dropCarried() {
    this.#credentials.save({ carried: undefined, invite: this.invite ?? this.#secrets.carried?.invite });
  }

  /**
   * A key that holds no seat gives way to a carried one. Returns whether the key has changed.
   * @param {number} held how many seats this one holds
   */
  #settleKey(held) {
    const failedTrial = held <= (this.#seatsBeforeTrial ?? -1);
    this.#seatsBeforeTrial = undefined;
    const shorter = failedTrial && withoutWords(this.key);
    if (shorter) this.#tryKey(shorter, held);
    else if (this.#secrets.carried && !held) this.acceptCarried();
    else if (failedTrial && !held) this.#listener.refused('no_seat_carried');
    // With nobody else in a seat, the link can only be for this player's own.
    else if (this.#secrets.carried && !this.#session.hasPartner) this.dropCarried();
    return this.#seatsBeforeTrial !== undefined;
  }

  /** @type {(key: string, held: number) => void} */
  #tryKey(key, held) {
    this.#credentials.save({ key });
    [this.#seatsBeforeTrial, this.#wasShutOut] = [held, false];
    this.#connection.replace();
  }

  /**
   * A friend who had to watch the game before gets one of a party's seats, unless they have walked away.
   * @param {Claim} claim
   */
  #joinsParty({ as, invite }) {
    return this.#session.isParty && as !== 'seated' && Boolean(invite) && !document.hidden;
  }

  /**
   * Somebody who comes at the same moment may be quicker, and leave another seat free.
   * @type {(claim: Claim) => Promise<string | undefined>}
   */
  async #takeSeats(claim) {
    const choose = () => seatsFor(claim, this.#session.members.seats, this.#session.isParty);
    const wanted = choose();
    this.turnedAway = 'seat_taken';
    if (!wanted.length) return this.turnedAway;
    const { code } = await this.#tryForSeats(wanted, claim.invite ?? this.invite);
    const hasOtherWish = choose().join() !== wanted.join();
    return code === 'seat_taken' && hasOtherWish ? this.#takeSeats(claim) : code;
  }

  /** @type {(claim: Claim, hasTried: boolean) => void} */
  #fulfil(claim, hasTried) {
    const { next, seats } = this.#session;
    const isRefused = this.turnedAway === 'not_invited';
    const isProven = next && !seats.length;
    this.#credentials.save({
      claim: undefined,
      invite: isProven
        ? (claim.invite ?? this.invite)
        : (this.invite ?? (isRefused ? undefined : claim.invite)),
      isExpected:
        this.#secrets.isExpected || (!isRefused && (hasPlayedBefore(claim) || (!claim.as && !claim.invite))),
      asks: this.#secrets.asks || (claim.as === 'asker' && !next),
    });
    if (!wantsSeat(claim) && claim.seats) this.#keepSeatsFor(claim.seats.length);
    else if (claim.players) this.#keepSeatsFor(claim.players);
    const goesOn = next && claim.as !== 'seated';
    this.isPassingThrough = Boolean(goesOn);
    if (goesOn) location.replace(this.addressOf(next, claim));
    else this.#listener.arrived(claim, seats.length > 0 && (hasTried || claim.as === 'maker'));
  }

  /** @param {number} players */
  #keepSeatsFor(players) {
    this.#playersDue = players;
    setTimeout(() => {
      this.#playersDue = 0;
      this.#listener.changed();
    }, KEEP_SEATS_MS);
  }

  /** Before `welcome`, only HTTP can tell. */
  async #readSeats() {
    return (await readRoom(this.#session.room)).members?.seats ?? {};
  }

  /**
   * If a link's last word is refused, it is tried again without what may have been stuck to it.
   * @type {(seats: string[], invite: string | undefined) => Promise<Reply>}
   */
  async #tryForSeats(seats, invite) {
    const reply = await this.#join({ seats, invite });
    const { code } = reply;
    if (code === 'not_invited' && withoutWords(invite)) return this.#tryForSeats(seats, withoutWords(invite));
    if (code === 'bad_message') {
      const real = Object.keys(await this.#readSeats()).filter((seat) =>
        seats.some((word) => word.startsWith(seat)),
      );
      if (real.length && !seats.every((seat) => real.includes(seat))) return this.#tryForSeats(real, invite);
    }
    // An invite that was cut short on its way is malformed, rather than wrong.
    const reason = code === 'bad_message' ? 'not_invited' : code === 'illegal_move' ? reply.reason : code;
    this.turnedAway = TURNED_AWAY.find((known) => known === reason);
    this.#credentials.save({ isLate: reason === 'round_on' });
    if (!code && invite) this.#credentials.save({ invite });
    if (code === 'not_invited' && invite === this.invite)
      this.#credentials.save({ invite: undefined, isExpected: false });
    return reply;
  }

  /**
   * Only a first seat gets this browser's name.
   * @param {{ seats: string[], invite?: string }} wish
   */
  async #join(wish) {
    const name = (!this.#session.seats.length && playerName) || undefined;
    const reply = await this.#request({ ...wish, name });
    if (reply.field !== 'name') return reply;
    // An operator may allow only shorter names, which is no reason to stay outside.
    this.#listener.refused('name_refused');
    return this.#request(wish);
  }

  /** @param {object} fields */
  #request(fields) {
    return this.#connection.request({ ...this.greeting, ...fields });
  }
}
