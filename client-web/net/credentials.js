// This browser's secrets for a room: its key, and the room's invite if it has been given that.
import { recall, remember } from '../lib/storage.js';

/** @import { Claim } from './addresses.js' */
/** @typedef {{ key: string, invite?: string, claim?: Claim }} Secrets */

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-';

/** 132 random bits. Unlike the rest of `crypto`, getRandomValues also exists on plain http. */
export const newSecret = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(22)), (byte) => ALPHABET[byte % ALPHABET.length]).join('');

export class Credentials {
  #name;
  /** @type {Secrets} */
  secrets;

  /** @param {string} room */
  constructor(room) {
    this.#name = `room.${room}`;
    const kept = recall(this.#name, history.state?.secrets);
    this.secrets = typeof kept?.key === 'string' ? kept : { key: newSecret() };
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
