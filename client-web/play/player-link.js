// The link that makes another device this same player. The start page opens it.
import { addTexts } from '../lib/i18n.js';
import { playerName } from '../lib/player-name.js';
import { ROOT } from '../net/addresses.js';
import { playerSecret } from '../net/player.js';
import { LINK_DOWN } from '../net/protocol.js';
import { openPrivateLink } from '../ui/link-dialog.js';
import { toastRefusal } from '../ui/widgets.js';

addTexts({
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
});

/** The last field shows that the link is whole, and takes whatever a chat program sticks to its end. */
export const END = 'end';

/** @param {{ room?: string, invite?: string }} [place] where the other device goes next */
export async function openPlayerLink(place) {
  const player = await playerSecret();
  if (!player) return toastRefusal(LINK_DOWN);
  const fields = new URLSearchParams({ player, name: playerName, ...place, [END]: '1' });
  if (!document.querySelector('dialog[open]')) openPrivateLink('player_link', `${ROOT.href}#${fields}`);
}
