// What the page calls the seats and the people in them.
import { asTyped, el } from '../lib/dom.js';
import { hasText, language, t } from '../lib/i18n.js';

/** @import { Session } from './session.js' */

/** @type {(session: Session, seat: string) => string} */
export const seatName = (session, seat) => t(`${session.game}.seat.${seat}`);

/** @type {(session: Session, seat: string) => string} */
const botName = ({ game }, seat) => t(hasText(`${game}.bot.${seat}`) ? `${game}.bot.${seat}` : 'seat.bot');

/**
 * A seat's holder, or failing a name the seat.
 * @param {Session} session
 * @param {string} seat
 * @param {{ name: string, bot?: boolean } | null} [holder] by default the present one
 */
export const holderName = (session, seat, holder = session.members.seats[seat]) =>
  asTyped(holder?.bot ? botName(session, seat) : holder?.name || seatName(session, seat));

/**
 * Guests with no name are told apart by the start of their id.
 * @param {{ name: string, member?: string }} guest
 */
export const guestName = ({ name, member = '' }) =>
  asTyped(name || t('guest.nameless', { tag: member.slice(0, 3).toUpperCase() }).trim());

/** @param {HTMLElement[]} names */
export function namesOf(names) {
  const parts = new Intl.ListFormat(language).formatToParts(names.map((_, i) => String(i)));
  return el(
    'span',
    {},
    ...parts.map(({ type, value }) => (type === 'element' ? names[Number(value)] : value)),
  );
}
