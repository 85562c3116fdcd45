// Draws attention to what other people do: coming, going, and moving.
import { SUMMARIES } from '../games/index.js';
import { CHIME, melody, play } from '../lib/audio.js';
import { phrase } from '../lib/i18n.js';
import { holderName } from '../play/names.js';
import { toast } from '../ui/widgets.js';

/** @import { Session } from '../play/session.js' */

/** Held back, so that it follows the sound of the partner's move. */
const YOUR_TURN = melody([15, 19], 0.09, { wave: 'sine', seconds: 0.3, volume: 0.14, delay: 0.5 });

/**
 * Whether somebody else, or the bot, is waiting for this player's move.
 * @param {Session} session
 */
export function isOwnTurn({ game, state, contest, seats, members, link }) {
  if (link !== 'up') return false;
  const awaited = contest.waitsFor ?? [SUMMARIES[game].mover?.(state)];
  const inCompany = Object.keys(members.seats).some((seat) => members.seats[seat] && !seats.includes(seat));
  return inCompany && seats.some((seat) => awaited.includes(seat));
}

/**
 * Returns a function to call after each change to the session.
 * @param {Session} session
 */
export function announcer(session) {
  const allSeats = Object.keys(session.members.seats);
  const isHere = (/** @type {string} */ seat) => Boolean(session.members.seats[seat]?.online);
  const holderOf = (/** @type {string} */ seat) => session.members.seats[seat]?.member;
  /** The seats whose holders have been seen. A match reserves a seat before its holder comes. */
  let met = allSeats.filter(isHere);
  let holders = allSeats.map(holderOf);
  let wasOwnTurn = isOwnTurn(session);
  return () => {
    const { link, seats, members, absences, isSeeking } = session;
    if (link !== 'up') return;
    const theirs = allSeats.filter((seat) => seats.length && !seats.includes(seat));
    // A seat may be handed over, and so never be free.
    met = met.filter((seat) => !holderOf(seat) || holderOf(seat) === holders[allSeats.indexOf(seat)]);
    holders = allSeats.map(holderOf);
    const newcomer = theirs.find((seat) => isHere(seat) && !met.includes(seat));
    const leaver = theirs.find((seat) => !members.seats[seat] && met.includes(seat));
    met = allSeats.filter((seat) => isHere(seat) || (members.seats[seat] && met.includes(seat)));
    if (newcomer) toast(...phrase('seat.joined', { name: holderName(session, newcomer) }));
    // Otherwise a notice says so.
    if (leaver && isSeeking)
      toast(...phrase('seat.left', { name: holderName(session, leaver, absences.leavers.get(leaver)) }));

    // The bot answers at once, and a newcomer has a sound of their own.
    const ownTurn = isOwnTurn(session);
    if (newcomer) play(CHIME);
    else if (ownTurn && !wasOwnTurn && theirs.some((seat) => met.includes(seat)) && session.hasPartner)
      play(YOUR_TURN);
    wasOwnTurn = ownTurn;
  };
}
