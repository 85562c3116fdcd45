// One link that makes another device this same player, and what that device does with it.
import { el } from '../lib/dom.js';
import { addTexts, t, text } from '../lib/i18n.js';
import { playerName, setPlayerName } from '../lib/player-name.js';
import { claimUrl, roomId } from '../net/addresses.js';
import { isSecret } from '../net/credentials.js';
import { listMaps } from '../net/maps.js';
import { becomePlayer, playerSecret, postAsPlayer, readMyRooms } from '../net/player.js';
import { END, openPlayerLink } from '../play/player-link.js';
import { icon } from '../ui/icons.js';
import { button, openDialog, toast, toastRefusal } from '../ui/widgets.js';
import { untiedVisits } from './old-seats.js';

addTexts({
  'devices.title': { en: 'Your games anywhere', ja: 'ほかの端末でも' },
  'devices.open': { en: 'Use another device', ja: '別の端末で使う' },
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

async function mayHavePlayed() {
  const asked = [readMyRooms({ history: true }), listMaps(), postAsPlayer('me/stars')];
  const [{ rooms }, { maps }, { awards }] = await Promise.all(asked);
  return [rooms, maps, awards, untiedVisits()].some((list) => list?.length !== 0);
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
  if (player !== (await playerSecret()) && (await mayHavePlayed()) && !(await agreesToMerge())) return false;
  const { code } = await becomePlayer(player);
  if (code) {
    toastRefusal(code);
    return false;
  }
  if (!playerName) setPlayerName(fields.get('name') ?? '');
  toast(t('devices.done'));
  const [room, invite] = [fields.get('room'), fields.get('invite') ?? undefined];
  if (room) location.replace(claimUrl(roomId(room), { as: 'seated', invite }));
  return true;
}
