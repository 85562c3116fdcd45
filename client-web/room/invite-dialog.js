// The dialog with the invite link and the watch link.
import { el } from '../lib/dom.js';
import { text } from '../lib/i18n.js';
import { claimUrl, onLoopback, watchUrl } from '../net/addresses.js';
import { copyField } from '../ui/copy-field.js';
import { button, openDialog } from '../ui/widgets.js';

/** @import { Session } from './session.js' */

/** @type {HTMLDialogElement | undefined} The open dialog, while it offers a seat. */
let invitation;

const loopbackWarning = () =>
  el(
    'p',
    { class: 'warning' },
    el('strong', {}, text('invite.loopback')),
    ' ',
    text('invite.loopback_fix'),
    el('code', {}, 'make run LISTEN=0.0.0.0:8080'),
    el('code', {}, 'gridhall serve --listen 0.0.0.0:8080'),
  );

/** @param {Session} session */
export function openInviteDialog(session) {
  const offersSeat = session.seats.length > 0 && session.emptySeats.length > 0;
  const content = [copyField('watch_link', watchUrl(session.room), offersSeat ? undefined : 'primary')];
  if (offersSeat) {
    content.unshift(copyField('invite_link', claimUrl(session.room, { invite: session.invite }), 'primary'));
  }
  if (session.seats.length > 1) {
    const handOver = async () => {
      dialog.close();
      if (await session.leave(session.seats.slice(-1))) openInviteDialog(session);
    };
    content.push(button('invite.hand_over', handOver, { icon: 'friend' }));
  }
  if (onLoopback()) content.push(loopbackWarning());
  const dialog = openDialog(offersSeat ? 'invite.title' : 'invite.watch_title', ...content);
  invitation = offersSeat ? dialog : undefined;
}

/**
 * Gets out of the way when the friend has come.
 * @param {Session} session
 */
export function closeAnsweredInvite(session) {
  if (!session.emptySeats.length) invitation?.close();
}
