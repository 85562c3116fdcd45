// Draws attention to what other people do: sitting down, asking for consent, refusing it.
import { CHIME, play } from '../lib/audio.js';
import { phrase, t } from '../lib/i18n.js';
import { toast } from '../ui/widgets.js';
import { holderName } from './names.js';

/** @import { Session } from './session.js' */

/**
 * Returns a function to call after each change to the session.
 * @param {Session} session
 */
export function announcer(session) {
  let before = session.members;
  let seqBefore = session.seq;
  return () => {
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
