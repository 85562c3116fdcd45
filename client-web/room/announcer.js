// Draws attention to what other people do: sitting down, moving, asking for consent, refusing it.
import { SUMMARIES } from '../games/index.js';
import { CHIME, melody, play } from '../lib/audio.js';
import { phrase, t } from '../lib/i18n.js';
import { toast } from '../ui/widgets.js';
import { holderName } from '../play/names.js';

/** @import { Session } from '../play/session.js' */

/** Held back, so that it follows the sound of the partner's move. */
const YOUR_TURN = melody([15, 19], 0.09, { wave: 'sine', seconds: 0.3, volume: 0.14, delay: 0.5 });

/**
 * Whether somebody else, or the bot, is waiting for this player's move.
 * @param {Session} session
 */
export function isOwnTurn({ game, state, seats, members, link }) {
  const mover = link === 'up' && SUMMARIES[game].mover?.(state);
  const inCompany = Object.keys(members.seats).some((seat) => members.seats[seat] && !seats.includes(seat));
  return Boolean(mover && seats.includes(mover) && inCompany);
}

/**
 * Returns a function to call after each change to the session.
 * @param {Session} session
 */
export function announcer(session) {
  let before = session.members;
  let seqBefore = session.seq;
  let wasOwnTurn = isOwnTurn(session);
  return () => {
    if (session.link !== 'up') return;
    const ownTurn = isOwnTurn(session);
    // The bot answers at once, and a newcomer has a sound of their own.
    if (ownTurn && !wasOwnTurn && session.hasPartner && !Object.values(before.seats).includes(null))
      play(YOUR_TURN);
    wasOwnTurn = ownTurn;

    const now = session.members;
    if (now === before) return;
    const theirs = (/** @type {string} */ seat) => session.seats.length > 0 && !session.seats.includes(seat);
    const newcomer = Object.keys(now.seats).find(
      (seat) => theirs(seat) && now.seats[seat] && !before.seats[seat],
    );
    const asked =
      now.offer && theirs(now.offer.by) && JSON.stringify(now.offer) !== JSON.stringify(before.offer);
    // An offer that ends with no update was not carried out.
    const dropped =
      before.offer && !now.offer && session.seq === seqBefore && session.seats.includes(before.offer.by);
    if (newcomer) toast(...phrase('seat.joined', { name: holderName(session, newcomer) }));
    if (newcomer || asked) play(CHIME);
    if (dropped) toast(t('offer.dropped'));
    [before, seqBefore] = [now, session.seq];
  };
}
