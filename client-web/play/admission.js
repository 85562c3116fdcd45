// Getting into a room and into a seat: with which key, under which name, and what a link has asked for.
import { playerName } from '../lib/player-name.js';
import { visitTo } from '../lib/visits.js';
import { claimUrl, wishInAddress } from '../net/addresses.js';
import { readRoom } from '../net/api.js';
import { Credentials, isSecret, withoutWords } from '../net/credentials.js';
import { LINK_DOWN, PROTOCOL_VERSION } from '../net/protocol.js';

/** @import { Claim } from '../net/addresses.js' */
/** @import { Connection } from '../net/connection.js' */
/** @import { Members } from '../net/protocol.js' */
/** @import { Session } from './session.js' */

export class Admission {
  /** @type {'seat_taken' | 'not_invited' | undefined} Why the last try for a seat failed. */
  turnedAway;

  #session;
  #connection;
  #refused;
  #credentials;
  /** False only when the key is known to hold no seat. */
  #mayBeSeated;
  /** The key has just been changed, and has yet to show that it holds a seat. */
  #keyOnTrial = false;
  /** @type {Promise<Members['seats']> | undefined} Asked for while the first socket opens. */
  #firstLook;

  /**
   * @param {Session} session
   * @param {Connection} connection
   * @param {(code: string) => void} refused
   */
  constructor(session, connection, refused) {
    this.#session = session;
    this.#connection = connection;
    this.#refused = refused;
    this.#credentials = new Credentials(session.room);
    this.#mayBeSeated = !this.#credentials.isNew && visitTo(session.room)?.seats.length !== 0;
    this.readAddress();
    if (this.#credentials.isNew) this.#takeCarriedKey(false);
    const { claim } = this.#secrets;
    if (!this.#mayBeSeated && claim && !claim.seats) this.#firstLook = this.#readSeats();
  }

  get #secrets() {
    return this.#credentials.secrets;
  }

  get key() {
    return this.#secrets.key;
  }

  /** Whether this browser has what it takes to sit down, were a seat free. */
  get maySit() {
    return !this.#session.needsInvite || Boolean(this.#secrets.invite);
  }

  /** Whether a link has brought a seat, though this browser holds another. The player must choose. */
  get mustChoose() {
    return Boolean(this.#secrets.carried) && this.#session.seats.length > 0;
  }

  get hasSpareSeat() {
    return Boolean(this.#secrets.spareKeys?.length);
  }

  /** Lets a friend take the free seat. Where there is no invite, naming the seat is what asks for it. */
  get inviteLink() {
    const { room, emptySeats } = this.#session;
    const { invite } = this.#secrets;
    return claimUrl(room, invite ? { invite } : { seats: emptySeats.slice(0, 1) });
  }

  /** Makes whoever opens it this very player. */
  get seatLink() {
    const { key, invite } = this.#secrets;
    return claimUrl(this.#session.room, { key, invite });
  }

  /** Moves a link's secrets out of the address bar. They are used once, so whoever leaves a seat stays out of it. */
  readAddress() {
    const { carried, ...wish } = wishInAddress();
    if (carried && withoutWords(carried.key) === this.#secrets.key) carried.key = this.#secrets.key;
    const usable = carried && isSecret(carried.key);
    if (carried && !usable) this.#refused('no_seat_carried');
    this.#credentials.save(usable && carried.key !== this.#secrets.key ? { carried } : wish);
  }

  notePresence() {
    this.#mayBeSeated = this.#session.seats.length > 0;
    if (this.turnedAway === 'seat_taken' && this.#session.emptySeats.length) this.turnedAway = undefined;
  }

  /**
   * Joins on a new socket. A claimed seat is asked for in the first `join`, as a full room lets only players in.
   * @param {() => boolean} isCurrent false once that socket has gone
   * @returns {Promise<{ code?: string, seated?: string[] }>} the refusal, or the seats that the link named
   */
  async enter(isCurrent) {
    const claim = this.#mayBeSeated ? undefined : this.#secrets.claim;
    const wanted = claim && (claim.seats ?? (await this.#lookForSeat()));
    if (!isCurrent()) return { code: LINK_DOWN };
    if (claim && wanted?.length) {
      const code = await this.#claim(claim, wanted);
      if (!code) return { seated: claim.seats };
      if (!this.turnedAway) return { code };
    }
    const { code } = await this.#join();
    if (code === 'full') {
      this.#mayBeSeated = false;
      this.#settleKey(false);
    }
    if (code) return { code };
    // A spectator's name lasts only as long as the connection. A seat's stays until its player saves another.
    if (playerName && !this.#session.seats.length && !this.#keyOnTrial) this.sendName();
    const seated = await this.settle();
    return this.#secrets.claim ? { code: LINK_DOWN } : { seated };
  }

  /**
   * Does what the link asked, once inside. A host who opens their own invite link must not take the friend's
   * seat. Resolves to the seats, if the link named them and they were taken.
   */
  async settle() {
    const { seats, emptySeats } = this.#session;
    const { claim, invite } = this.#secrets;
    if (this.#settleKey(seats.length > 0) || !claim) return;
    const wanted = claim.seats ?? emptySeats.slice(0, 1);
    if (!seats.length && wanted.length) return (await this.#claim(claim, wanted)) ? undefined : claim.seats;
    this.turnedAway = seats.length ? undefined : 'seat_taken';
    this.#credentials.save({ claim: undefined, invite: invite ?? claim.invite });
  }

  /** @param {string[]} seats */
  async sit(seats) {
    const code = await this.#tryForSeats(seats, this.#secrets.invite);
    if (code && !this.turnedAway) this.#refused(code);
  }

  /** Resolves to whether the server has it. */
  async sendName() {
    const { code, field } = await this.#request({ name: playerName });
    if (code) this.#refused(field === 'name' ? 'name_refused' : code);
    return !code;
  }

  /** The seat that is held now stays within reach of `switchSeat`. */
  acceptCarried() {
    this.#takeCarriedKey(true);
    this.#connection.replace();
  }

  refuseCarried() {
    this.#credentials.save({ carried: undefined });
  }

  switchSeat() {
    const [spare, ...others] = this.#secrets.spareKeys ?? [];
    if (!spare) return;
    this.#useKey(spare, [...others, ...(this.#session.seats.length ? [this.#secrets.key] : [])]);
    this.#connection.replace();
  }

  /**
   * A key that holds no seat gives way to a carried one, or after its trial to a spare. Returns whether it did.
   * @param {boolean} seated
   */
  #settleKey(seated) {
    const failedTrial = this.#keyOnTrial && !seated;
    this.#keyOnTrial = false;
    const { key, carried, spareKeys = [] } = this.#secrets;
    const [spare, ...others] = spareKeys;
    const shorter = failedTrial && withoutWords(key);
    if (failedTrial && !shorter) this.#refused('no_seat_carried');
    if (shorter) this.#useKey(shorter, spareKeys);
    else if (carried && !seated) this.#takeCarriedKey(false);
    else if (spare && failedTrial) this.#useKey(spare, others);
    else return false;
    this.#connection.replace();
    return true;
  }

  /** @param {boolean} keepOld */
  #takeCarriedKey(keepOld) {
    const { carried, invite, key, spareKeys = [] } = this.#secrets;
    if (!carried) return;
    this.#credentials.save({ carried: undefined, claim: undefined, invite: invite ?? carried.invite });
    const others = spareKeys.filter((spare) => spare !== carried.key);
    this.#useKey(carried.key, keepOld ? [key, ...others] : others);
  }

  /** @type {(key: string, spareKeys: string[]) => void} */
  #useKey(key, spareKeys) {
    this.#credentials.save({ key, spareKeys });
    this.#keyOnTrial = this.#mayBeSeated = true;
  }

  /** Before `welcome`, only HTTP can tell. */
  async #readSeats() {
    return (await readRoom(this.#session.room)).members?.seats ?? {};
  }

  /** An invite link names no seat. */
  async #lookForSeat() {
    const look = this.#firstLook ?? this.#readSeats();
    this.#firstLook = undefined;
    const seats = await look;
    return Object.keys(seats)
      .filter((seat) => !seats[seat])
      .slice(0, 1);
  }

  /** @type {(claim: Claim, seats: string[]) => Promise<string | undefined>} */
  async #claim(claim, seats) {
    const code = await this.#tryForSeats(seats, claim.invite);
    // Neither a yes nor a no: the claim is kept for the next connection.
    if (code && !this.turnedAway) return code;
    const invite = (code && this.turnedAway !== 'not_invited' && claim.invite) || this.#secrets.invite;
    this.#credentials.save({ claim: undefined, invite });
    return code;
  }

  /**
   * If a link's last word is refused, it is tried again without what may have been stuck to it.
   * @type {(seats: string[], invite: string | undefined) => Promise<string | undefined>}
   */
  async #tryForSeats(seats, invite) {
    const { code } = await this.#join({ seats, invite });
    if (code === 'not_invited' && withoutWords(invite)) return this.#tryForSeats(seats, withoutWords(invite));
    if (code === 'bad_message') {
      const real = Object.keys(await this.#readSeats()).filter((seat) =>
        seats.some((word) => word.startsWith(seat)),
      );
      if (real.length && !seats.every((seat) => real.includes(seat))) return this.#tryForSeats(real, invite);
    }
    if (!code && invite) this.#credentials.save({ invite });
    // An invite that was cut short on its way is malformed, rather than wrong.
    const reason = code === 'bad_message' ? 'not_invited' : code;
    this.turnedAway = reason === 'seat_taken' || reason === 'not_invited' ? reason : undefined;
    return code;
  }

  /**
   * Only a first seat gets this browser's name.
   * @param {{ seats: string[], invite?: string }} [wish]
   */
  async #join(wish) {
    const name = (wish && !this.#session.seats.length && playerName) || undefined;
    const reply = await this.#request({ ...wish, name });
    if (reply.field !== 'name') return reply;
    // An operator may allow only shorter names, which is no reason to stay outside.
    this.#refused('name_refused');
    return this.#request({ ...wish });
  }

  /** @param {object} fields */
  #request(fields) {
    return this.#connection.request({ type: 'join', v: PROTOCOL_VERSION, key: this.#secrets.key, ...fields });
  }
}
