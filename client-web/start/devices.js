// One link that makes another device this same player, and what that device does with it.
import { el } from '../lib/dom.js';
import { addTexts, t, text } from '../lib/i18n.js';
import { playerName, setPlayerName } from '../lib/player-name.js';
import { ROOT } from '../net/addresses.js';
import { isSecret } from '../net/credentials.js';
import { becomePlayer, playerSecret, readMyRooms } from '../net/player.js';
import { LINK_DOWN } from '../net/protocol.js';
import { icon } from '../ui/icons.js';
import { openPrivateLink } from '../ui/link-dialog.js';
import { button, openDialog, toast, toastRefusal } from '../ui/widgets.js';
import { untiedVisits } from './old-seats.js';

addTexts({
  'devices.title': { en: 'Your games anywhere', ja: 'ほかの端末でも' },
  'devices.open': { en: 'Use another device', ja: '別の端末で使う' },
  'player_link.label': { en: 'Private link to your games', ja: '自分専用リンク' },
  'player_link.help': {
    en: 'Open it on your other device, or keep it as a spare key.',
    ja: '自分の別の端末で開いてください。予備の鍵として保管もできます。',
  },
  'player_link.qr': { en: 'Private QR code of your games', ja: '自分専用のQRコード' },
  'player_link.scan': {
    en: 'Or scan this. Both devices then have your seats and history.',
    ja: '読み取ることもできます。どちらの端末でも、席と履歴が使えます。',
  },
  'devices.merge.title': { en: 'Is this link your own?', ja: 'あなた自身のリンクですか？' },
  'devices.merge.body': {
    en: 'This device has games too. Whoever made the link will be able to play them as you, and this cannot be undone.',
    ja: 'この端末にもゲームがあります。まとめると、リンクを作った人があなたとして操作でき、元には戻せません。',
  },
  'devices.merge.yes': { en: 'Yes, join my games', ja: 'はい、まとめる' },
  'devices.merge.no': { en: 'No', ja: 'いいえ' },
  'devices.done': { en: 'This device now has your games.', ja: 'この端末でも、あなたのゲームが使えます。' },
  'devices.damaged': {
    en: 'That link was cut short. Copy it again.',
    ja: 'リンクが途中で切れています。もう一度コピーしてください。',
  },
});

/** The last field shows that the link is whole, and takes whatever a chat program sticks to its end. */
const END = 'end';

async function openPlayerLink() {
  const player = await playerSecret();
  if (!player) return toastRefusal(LINK_DOWN);
  const fields = new URLSearchParams({ player, name: playerName, [END]: '1' });
  if (!document.querySelector('dialog[open]')) openPrivateLink('player_link', `${ROOT.href}#${fields}`);
}

export const devicePanel = () =>
  el(
    'section',
    { class: 'panel card' },
    el('h2', {}, icon('phone'), text('devices.title')),
    el('div', { class: 'row' }, button('devices.open', openPlayerLink)),
  );

/** @returns {Promise<boolean>} */
function agreesToMerge() {
  const no = button('devices.merge.no', () => dialog.close());
  const yes = button('devices.merge.yes', () => dialog.close('yes'), { look: 'primary' });
  const body = el('p', {}, text('devices.merge.body'));
  const dialog = openDialog('devices.merge.title', body, el('div', { class: 'row' }, no, yes));
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')),
  );
}

/** Resolves to whether the address has made this browser another player. */
export async function followPlayerLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const player = fields.get('player');
  if (player === null) return false;
  history.replaceState(null, '', location.pathname + location.search);
  if (!isSecret(player) || !fields.has(END)) {
    toast(t('devices.damaged'));
    return false;
  }
  const { rooms } = await readMyRooms({ history: true });
  const mayHavePlayed = rooms?.length !== 0 || untiedVisits().length > 0;
  if (player !== (await playerSecret()) && mayHavePlayed && !(await agreesToMerge())) return false;
  const { code } = await becomePlayer(player);
  if (code) {
    toastRefusal(code);
    return false;
  }
  if (!playerName) setPlayerName(fields.get('name') ?? '');
  toast(t('devices.done'));
  return true;
}
