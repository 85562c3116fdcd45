// What the page calls the seats and the people in them.
import { asTyped } from '../lib/dom.js';
import { t } from '../lib/i18n.js';

/** @import { Session } from './session.js' */

/** @type {(session: Session, seat: string) => string} */
export const seatName = (session, seat) => t(`${session.game}.seat.${seat}`);

/**
 * A seat's holder, or failing a name the seat.
 * @type {(session: Session, seat: string) => HTMLElement}
 */
export function holderName(session, seat) {
  const holder = session.members.seats[seat];
  return asTyped(holder?.bot ? t('seat.bot') : holder?.name || seatName(session, seat));
}
