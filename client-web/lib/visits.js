// The rooms that this browser has been in, as it last saw them.
import { forget, namesUnder, recall, remember } from './storage.js';

/**
 * @typedef {object} Visit
 * @property {string} room
 * @property {string} game
 * @property {string[]} seats those that it held
 * @property {number} at when, in milliseconds since 1970
 * @property {boolean} [tied] the server has been told whose they are
 * @property {boolean} [putAway] the start page does not offer to continue there
 * @property {boolean} [open] the opposite, in a visit that is not tied
 * @property {boolean} [seeking] it was waiting for a stranger
 * @property {object} [options] of the match that it asked for
 */

/** @type {(room: string) => Visit | undefined} */
export const visitTo = (room) => recall(`visit.${room}`, undefined);

/** The latest first. */
export const visits = () =>
  namesUnder('visit.')
    .flatMap((room) => visitTo(room) ?? [])
    .sort((a, b) => b.at - a.at);

/** @type {(room: string, changes: Partial<Visit>) => void} */
export const noteVisit = (room, changes) => remember(`visit.${room}`, { ...visitTo(room), ...changes, room });

/** @param {string} room */
export const forgetVisit = (room) => forget(`visit.${room}`);
