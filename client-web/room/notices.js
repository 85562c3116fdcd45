// What, beside the game itself, may need the player's attention.
import { el } from '../lib/dom.js';
import { hasText, phrase, t } from '../lib/i18n.js';
import { seekPartner } from '../play/match.js';
import { button, toastRefusal } from '../ui/widgets.js';
import { openInviteDialog } from './share-dialogs.js';
import { holderName, seatName } from '../play/names.js';

/** @import { Values } from '../lib/i18n.js' */
/** @import { Session } from '../play/session.js' */

/** @type {(tone: 'calm' | 'ask' | 'alarm', key: string, values: Values, ...buttons: HTMLElement[]) => HTMLElement} */
export const notice = (tone, key, values, ...buttons) =>
  el(
    'div',
    { class: `notice ${tone}`, 'data-subject': `${key} ${values.what ?? ''}` },
    el('p', {}, ...phrase(key, values)),
    el('div', { class: 'row' }, ...buttons),
  );

/** @type {(key: string, onPress: () => void) => HTMLElement} */
const mainButton = (key, onPress) => button(key, onPress, { look: 'primary' });

/** @param {Session} session */
function linkNotice(session) {
  const connect = () => session.connect();
  if (session.link === 'displaced')
    return notice('alarm', 'link.displaced', {}, mainButton('link.use_here', connect));
  if (session.link === 'full') return notice('alarm', 'link.full', {}, button('link.retry', connect));
  if (session.link === 'down') return notice('alarm', 'link.down', {}, button('link.retry', connect));
}

/** @type {(session: Session, changed: () => void) => HTMLElement | undefined} */
function carryNotice(session, changed) {
  const { admission, seats } = session;
  if (!admission.mustChoose) return;
  const keep = () => {
    admission.refuseCarried();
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
const isOpenToStrangers = ({ members, needsInvite }) => members.listed && !needsInvite;

/**
 * A round that has begun gets no stranger. It stays as it is, and the search goes on in another room.
 * @param {Session} session
 */
async function seekAnother(session) {
  const refusal = session.isSeeking ? undefined : await seekPartner(session.game, {});
  if (refusal) toastRefusal(refusal.code);
}

/** @param {Session} session */
function absenceNotice(session) {
  const [seat] = session.abandoned;
  if (!seat || !session.seats.length) return;
  return notice(
    'ask',
    'absent.notice',
    { name: holderName(session, seat) },
    isOpenToStrangers(session)
      ? mainButton('absent.seek', async () => (await session.free(seat)) && seekAnother(session))
      : mainButton('absent.invite', async () => (await session.free(seat)) && openInviteDialog(session)),
    button('seat.take_both', async () => (await session.free(seat)) && session.sit([seat])),
  );
}

/** @param {Session} session */
function offerNotice(session) {
  const { offer, seats } = session.members;
  if (!offer) return;
  const key = `${session.game}.offer.${offer.kind}`;
  const values = { name: holderName(session, offer.by), what: t(hasText(key) ? key : 'offer.other') };
  if (!session.seats.length) return notice('calm', 'offer.asked', values);
  const decline = () => session.decline();
  if (!session.seats.includes(offer.by)) {
    const accept = mainButton('offer.accept', () => session.act({ kind: offer.kind }));
    return notice('ask', 'offer.asked', values, accept, button('offer.decline', decline));
  }
  const partner = Object.keys(seats).find((seat) => seat !== offer.by) ?? offer.by;
  const withdraw = button('offer.withdraw', decline);
  return notice('calm', 'offer.waiting', { ...values, name: holderName(session, partner) }, withdraw);
}

/** @param {Session} session */
export function seatNotice(session) {
  const { emptySeats } = session;
  const { turnedAway, maySit } = session.admission;
  if (session.seats.length) {
    if (!emptySeats.length) return;
    return notice(
      'calm',
      'seat.waiting',
      { seat: seatName(session, emptySeats[0]) },
      isOpenToStrangers(session)
        ? mainButton('absent.seek', () => seekAnother(session))
        : mainButton('seat.invite', () => openInviteDialog(session)),
      button('seat.take_both', () => session.sit(emptySeats)),
    );
  }
  if (turnedAway) return notice('calm', `seat.${turnedAway}`, {});
  if (!emptySeats.length || !maySit) return;
  const take = mainButton('seat.take', () => session.sit(session.emptySeats.slice(0, 1)));
  return notice('calm', 'seat.free', { seat: seatName(session, emptySeats[0]) }, take);
}

/** @type {(session: Session, changed: () => void) => HTMLElement | undefined} */
export const urgentNotice = (session, changed) =>
  linkNotice(session) ?? carryNotice(session, changed) ?? absenceNotice(session) ?? offerNotice(session);
