// The dialogs that give a link: to invite, to watch, and to go on at another device.
import { el } from '../lib/dom.js';
import { addTexts, text } from '../lib/i18n.js';
import { watchUrl } from '../net/addresses.js';
import { openPlayerLink } from '../play/player-link.js';
import { copyField } from '../ui/copy-field.js';
import { loopbackWarning, mainLink } from '../ui/link-dialog.js';
import { button, openDialog } from '../ui/widgets.js';

/** @import { Session } from '../play/session.js' */

addTexts({
  'invite.title': { en: 'Invite a friend', ja: '友だちを招待' },
  'invite.watch_title': { en: 'Share this game', ja: 'このゲームを共有' },
  'invite.hand_over': { en: 'Give one side to a friend', ja: '片方を友だちにまかせる' },
  'invite.code': { en: 'Room code, for the start page:', ja: 'トップページで入力する部屋コード：' },
  'invite_link.label': { en: 'Invite link', ja: '招待リンク' },
  'invite_link.help': {
    en: 'Whoever has it can take a free seat, also in your next games.',
    ja: '受け取った人は空いている席に着けます。次のゲームでも使えます。',
  },
  'invite_link.qr': { en: 'QR code of the invite', ja: '招待のQRコード' },
  'invite_link.scan': {
    en: 'Or let your friend scan this with their phone.',
    ja: '友だちのスマホで読み取ることもできます。',
  },
  'watch_link.label': { en: 'Watch link', ja: '観戦リンク' },
  'watch_link.help': {
    en: 'Whoever has it can look on, and ask for a seat.',
    ja: '受け取った人は観戦でき、席のリクエストもできます。',
  },
  'watch_link.qr': { en: 'QR code for watching', ja: '観戦用のQRコード' },
  'watch_link.scan': {
    en: 'Or scan this with a phone.',
    ja: 'スマホで読み取ることもできます。',
  },
});

/** @param {Session} session */
export function openInviteDialog(session) {
  if (document.querySelector('dialog[open]')) return;
  const { room, seats, emptySeats } = session;
  const offersSeat = seats.length > 0 && emptySeats.length > 0;
  const invite = seats.length > 0 && session.admission.inviteLink;
  const code = el(
    'p',
    { class: 'code' },
    text('invite.code'),
    el('b', {}, `${room.slice(0, 5)}-${room.slice(5)}`),
  );
  const content = invite
    ? [...mainLink('invite_link', invite), code, copyField('watch_link', watchUrl(room))]
    : [...mainLink('watch_link', watchUrl(room)), code];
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
export function openCarryDialog({ room, admission: { invite } }) {
  openPlayerLink(invite ? { room, invite } : { room });
}
