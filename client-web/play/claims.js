// What a link asks for: which seats, and as what its bearer goes on to the next room.

/** @import { Claim } from '../net/addresses.js' */
/** @import { Members } from '../net/protocol.js' */

/** @param {Claim} claim */
export const hasPlayedBefore = ({ as }) => as === 'player' || as === 'all_sides';

/** @param {Claim} claim */
export const wantsSeat = ({ as }) => as !== 'watcher' && as !== 'asker' && as !== 'seated';

/**
 * The free seats that the players of the room before will not take.
 * @type {(holders: Members['seats'], theirs?: string[]) => string[]}
 */
function spareSeats(holders, theirs = []) {
  const all = Object.keys(holders).filter((seat) => !holders[seat]?.bot);
  const kept = theirs.every((seat) => all.includes(seat)) ? theirs : all.slice(0, theirs.length);
  return all.filter((seat) => !holders[seat] && !kept.includes(seat));
}

/**
 * Whoever comes from another room keeps their side where this game has it. In a party any one seat will do.
 * @type {(claim: Claim, holders: Members['seats'], isParty?: boolean) => string[]}
 */
export function seatsFor(claim, holders, isParty) {
  const { as, seats } = claim;
  if (seats && (!as || as === 'maker') && !isParty) return seats;
  const free = Object.keys(holders).filter((seat) => !holders[seat]);
  if (as === 'all_sides' && !isParty) return free;
  if (!wantsSeat(claim)) return spareSeats(holders, seats).slice(0, 1);
  return [...free.filter((seat) => seats?.includes(seat)), ...free].slice(0, 1);
}

/**
 * The seats of the people who are there.
 * @param {Members['seats']} holders
 */
export const presentSeats = (holders) =>
  Object.keys(holders).filter((seat) => holders[seat]?.online && !holders[seat].bot);

/**
 * For somebody who goes on from a room.
 * @param {string[]} seats those that they hold there
 * @param {Claim} otherwise what they are there if they hold none
 * @returns {Claim}
 */
export const onwardClaim = (seats, otherwise) =>
  seats.length ? { as: seats.length > 1 ? 'all_sides' : 'player', seats } : otherwise;
