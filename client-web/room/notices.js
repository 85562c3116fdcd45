// The notices about the link, and about who sits where.
import { seekLike } from '../play/match.js';
import { holderName, namesOf, seatName } from '../play/names.js';
import { button, toastRefusal } from '../ui/widgets.js';
import { mainButton, notice } from './notice.js';
import { guestNotice } from './seat-requests.js';
import { openInviteDialog } from './share-dialogs.js';

/** @import { Session } from '../play/session.js' */
/** @import { Notice } from './notice.js' */

/** @type {(session: Session) => Notice | undefined} */
export function linkNotice(session) {
  const { link, isSlow } = session;
  const connect = () => session.connect();
  if (link === 'displaced')
    return { ...notice('alarm', 'link.displaced', {}, mainButton('link.use_here', connect)), look: 'link' };
  if (link === 'full' || link === 'down')
    return { ...notice('alarm', `link.${link}`, {}, button('link.retry', connect)), look: 'link' };
  if (isSlow) return { ...notice('alarm', 'link.slow', {}), look: 'link slow' };
}

/** @type {(session: Session, changed: () => void) => Notice | undefined} */
export function carryNotice(session, changed) {
  const { admission, seats } = session;
  if (!admission.mustChoose) return;
  const keep = () => {
    admission.dropCarried();
    changed();
  };
  return notice(
    'ask',
    'carry.conflict',
    { seat: seats.map((seat) => seatName(session, seat)).join(' · ') },
    mainButton('carry.accept', () => admission.acceptCarried()),
    button('carry.refuse', keep),
  );
}

/** @param {Session} session */
export const isOpenToStrangers = ({ members, needsInvite }) => members.listed && !needsInvite;

/**
 * A round that has begun gets no stranger. It stays as it is, and the search goes on in another room.
 * @param {Session} session
 */
export async function seekAnother(session) {
  if (session.isSeeking) return;
  const refusal = await seekLike(session.game, session.room, () => session.over && session.leave());
  if (refusal) toastRefusal(refusal.code);
}

/**
 * The ways to go on without somebody. `clear` resolves to whether their seat is free.
 * @type {(session: Session, inviteKey: string, clear: () => Promise<boolean>) => (HTMLElement | false)[]}
 */
function waysOn(session, inviteKey, clear) {
  const takeKey = Object.keys(session.members.seats).length > 2 ? 'seat.take_all' : 'seat.take_both';
  return [
    isOpenToStrangers(session)
      ? mainButton('absent.seek', async () => (await clear()) && seekAnother(session))
      : mainButton(inviteKey, async () => (await clear()) && openInviteDialog(session)),
    !session.contest.outcome &&
      session.admission.maySit &&
      button(takeKey, async () => (await clear()) && session.sit(session.emptySeats)),
  ];
}

/** @type {(session: Session) => Notice | undefined} */
function absenceNotice(session) {
  const { absences, contest } = session;
  const [seat] = absences.abandoned;
  if (!seat) return;
  const values = { name: holderName(session, seat) };
  const free = () => session.free(seat);
  if (session.isParty)
    return contest.isOn ? undefined : notice('calm', 'absent.notice', values, button('absent.free', free));
  if (contest.isOn) return notice('ask', 'absent.for_days', values, mainButton('absent.end', free));
  return notice('ask', 'absent.notice', values, ...waysOn(session, 'absent.invite', free));
}

/** @type {(session: Session) => Notice | undefined} */
function vacancyNotice(session) {
  const [seat] = session.emptySeats;
  if (!seat || session.isParty) return;
  if (session.admission.keepsSeats) return notice('calm', 'seat.expected', {});
  const { absences, over, contest } = session;
  const ways = waysOn(session, 'seat.invite', async () => true);
  // The outcome has said so.
  if (contest.outcome?.cause === 'left') return { ...notice('calm', 'seat.left', {}, ...ways), words: [] };
  const leaver = absences.leavers.get(seat);
  const values = { seat: seatName(session, seat), name: holderName(session, seat, leaver) };
  if (over) return notice('calm', leaver ? 'seat.left' : 'seat.free', values, ...ways);
  return notice(leaver ? 'ask' : 'calm', leaver ? 'seat.deserted' : 'seat.waiting', values, ...ways);
}

/**
 * Whom a contest of turns has to do without.
 * @type {(session: Session) => Notice | undefined}
 */
function offlineNotice(session) {
  const { contest, members, emptySeats } = session;
  const isOffline = (/** @type {string} */ seat) =>
    members.seats[seat]?.online === false && !members.seats[seat].bot;
  const missing = (contest.begun ? (contest.clock?.running ?? []) : Object.keys(members.seats)).filter(
    isOffline,
  );
  if (!missing.length || emptySeats.length) return;
  const name = namesOf(missing.map((seat) => holderName(session, seat)));
  return notice('calm', contest.begun ? 'absent.clock_runs' : 'absent.not_begun', { name });
}

/**
 * `request` is a guest's for a seat, which says more than that one is free.
 * @type {(session: Session, request?: Notice) => Notice | undefined}
 */
export function seatNotice(session, request) {
  if (!session.seats.length) return guestNotice(session) ?? offlineNotice(session);
  // Whoever is missing has most likely gone on to the next room.
  if (session.next && session.over) return;
  return absenceNotice(session) ?? request ?? vacancyNotice(session) ?? offlineNotice(session);
}
