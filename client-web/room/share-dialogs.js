// The dialogs that give a link: to invite, to watch, and to carry one's seat.
import { el } from '../lib/dom.js';
import { addTexts } from '../lib/i18n.js';
import { watchUrl } from '../net/addresses.js';
import { copyField } from '../ui/copy-field.js';
import { loopbackWarning, mainLink, openPrivateLink } from '../ui/link-dialog.js';
import { button, openDialog } from '../ui/widgets.js';

/** @import { Session } from '../play/session.js' */

addTexts({
  'invite.title': { en: 'Invite a friend', ja: '友だちを招待' },
  'invite.watch_title': { en: 'Share this game', ja: 'このゲームを共有' },
  'invite.hand_over': { en: 'Give one side to a friend', ja: '片方を友だちにまかせる' },
  'invite_link.label': { en: 'Invite link', ja: '招待リンク' },
  'invite_link.help': {
    en: 'Whoever has it can take the free seat.',
    ja: '受け取った人は、空いている席に着けます。',
  },
  'invite_link.qr': { en: 'QR code of the invite', ja: '招待のQRコード' },
  'invite_link.scan': {
    en: 'Or let your friend scan this with their phone.',
    ja: '友だちのスマホで読み取ることもできます。',
  },
  'watch_link.label': { en: 'Watch link', ja: '観戦リンク' },
  'watch_link.help': {
    en: 'For anyone who wants to look on.',
    ja: '見るだけの人には、こちらを送ってください。',
  },
  'watch_link.qr': { en: 'QR code for watching', ja: '観戦用のQRコード' },
  'watch_link.scan': {
    en: 'Scan this, or type the room code on the start page:',
    ja: '読み取るか、トップページで部屋コードを入力：',
  },
  'seat_link.label': { en: 'Private seat link', ja: '自分専用リンク' },
  'seat_link.help': { en: 'Open it on your other device.', ja: '自分の別の端末で開いてください。' },
  'seat_link.qr': { en: 'Private QR code of your seat', ja: '自分専用のQRコード' },
  'seat_link.scan': {
    en: 'Or scan this. You keep the seat here as well.',
    ja: '読み取ることもできます。この端末でもそのまま遊べます。',
  },
});

/** @param {Session} session */
export function openInviteDialog(session) {
  if (document.querySelector('dialog[open]')) return;
  const { room, seats, emptySeats } = session;
  const offersSeat = seats.length > 0 && emptySeats.length > 0;
  const content = offersSeat
    ? [...mainLink('invite_link', session.admission.inviteLink), copyField('watch_link', watchUrl(room))]
    : mainLink('watch_link', watchUrl(room), el('b', {}, `${room.slice(0, 5)}-${room.slice(5)}`));
  // Nobody takes over a side in the middle of a contest.
  if (seats.length > 1 && !session.contest.isOn) {
    const handOver = async () => {
      dialog.close();
      if (await session.leave(session.seats.slice(-1))) openInviteDialog(session);
    };
    content.push(button('invite.hand_over', handOver, { icon: 'friend' }));
  }
  const dialog = openDialog(
    offersSeat ? 'invite.title' : 'invite.watch_title',
    ...content,
    loopbackWarning(),
  );
  dialog.classList.toggle('offers-seat', offersSeat);
}

/** @param {Session} session */
export function openCarryDialog(session) {
  openPrivateLink('seat_link', session.admission.seatLink);
}
