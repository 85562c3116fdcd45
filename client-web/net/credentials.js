// This browser's secrets for a room: its key, and the room's invite if it has been given that.
import { recall, remember } from '../lib/storage.js';

/** @import { Carried, Claim } from './addresses.js' */

/**
 * @typedef {object} Secrets
 * @property {string} key
 * @property {string} [invite]
 * @property {Claim} [claim] from a link, until it is settled
 * @property {Carried} [carried] likewise
 * @property {boolean} [isExpected] it needs no invite: it has played here or in the room before, or came by Join
 * @property {boolean} [asks] for a seat
 * @property {boolean} [isLate] it came for a seat while a round was on, and takes one afterwards
 * @property {string} [dueName] a new name for its seat, which the server keeps back until the round is over
 * @property {string[]} [spareKeys] of other seats in the room, as an earlier release kept them
 */

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-';

const SECRET_LENGTH = 22;

/** 132 random bits. Unlike the rest of `crypto`, getRandomValues also exists on plain http. */
export const newSecret = () =>
  Array.from(
    crypto.getRandomValues(new Uint8Array(SECRET_LENGTH)),
    (byte) => ALPHABET[byte % ALPHABET.length],
  ).join('');

/** @param {string} text */
export const isSecret = (text) => /^[\w-]{16,128}$/.test(text);

/**
 * A secret that this client made, if that one is such a secret with words stuck to its end.
 * @param {string} [secret]
 */
export const withoutWords = (secret = '') =>
  isSecret(secret) && secret.length > SECRET_LENGTH ? secret.slice(0, SECRET_LENGTH) : undefined;

export class Credentials {
  #name;
  /** @type {Secrets} */
  secrets;

  /** @param {string} room */
  constructor(room) {
    this.#name = `room.${room}`;
    const kept = recall(this.#name, history.state?.secrets);
    this.isNew = typeof kept?.key !== 'string';
    this.secrets = this.isNew ? { key: newSecret() } : kept;
  }

  /**
   * Saves the secrets, and wipes the fragment from the address bar. The copy in the history entry
   * keeps the seat over a reload where storage is refused.
   * @param {Partial<Secrets>} changes
   */
  save(changes) {
    this.secrets = { ...this.secrets, ...changes };
    remember(this.#name, this.secrets);
    history.replaceState({ secrets: this.secrets }, '', location.pathname + location.search);
  }
}
