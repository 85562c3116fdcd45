// The name that this browser goes by, in every room.
import { recall, remember } from './storage.js';

const LONGEST = 32;

/**
 * Cuts what was typed down to what the server takes.
 * @param {string} typed
 */
const tidy = (typed) => [...typed.replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim()].slice(0, LONGEST).join('');

export let playerName = tidy(String(recall('name', '')));

/** @param {string} typed */
export function setPlayerName(typed) {
  playerName = tidy(typed);
  remember('name', playerName);
}
