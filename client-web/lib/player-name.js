// The name that this browser goes by, in every room.
import { recall, remember } from './storage.js';

const LONGEST = 32;

/**
 * The server takes no control characters, in a name or in chat.
 * @param {string} typed
 */
export const printable = (typed) => typed.replace(/[\p{Cc}\p{Cs}]/gu, ' ');

/** @param {string} typed */
const tidy = (typed) => [...printable(typed).trim()].slice(0, LONGEST).join('');

export let playerName = tidy(String(recall('name', '')));

/** @param {string} typed */
export function setPlayerName(typed) {
  playerName = tidy(typed);
  remember('name', playerName);
}
