// The parts of a dialog that gives a link.
import { el } from '../lib/dom.js';
import { addTexts, text } from '../lib/i18n.js';
import { onLoopback } from '../net/addresses.js';
import { copyField } from './copy-field.js';
import { qrCode } from './qr-code.js';
import { openDialog } from './widgets.js';

/** @import { Content } from '../lib/dom.js' */

addTexts({
  'invite.loopback': {
    en: 'These links work only on this machine.',
    ja: 'リンクはこのパソコンでしか開けません。',
  },
  'invite.loopback_fix': {
    en: 'To let others in, start the server in one of these ways, then open the page by this machine’s LAN address.',
    ja: 'ほかの端末から入るには、次のどちらかでサーバーを起動し、このパソコンのLANアドレスでページを開き直してください。',
  },
  'carry.title': { en: 'Play on another device', ja: '別の端末で続ける' },
  'carry.private': { en: 'Keep this to yourself.', ja: 'ほかの人には見せないでください。' },
  'carry.private_why': {
    en: 'Whoever has this link or code can play as you.',
    ja: 'このリンクやコードがあれば、だれでもあなたとして操作できます。',
  },
});

/** @type {(key: string, ...more: Content[]) => HTMLElement} */
const warning = (key, ...more) => el('p', { class: 'warning' }, el('strong', {}, text(key)), ' ', ...more);

export const loopbackWarning = () =>
  onLoopback()
    ? warning(
        'invite.loopback',
        text('invite.loopback_fix'),
        el('code', {}, 'make run LISTEN=0.0.0.0:8080'),
        el('code', {}, 'gridhall serve --listen 0.0.0.0:8080'),
      )
    : '';

/**
 * The link that a dialog is about, to copy and to scan. The texts are `key`.label, .help, .qr and .scan.
 * @type {(key: string, link: string) => HTMLElement[]}
 */
export const mainLink = (key, link) => [
  copyField(key, link, 'primary'),
  el('div', { class: 'qr-row' }, qrCode(`${key}.qr`, link), el('p', {}, text(`${key}.scan`))),
];

/**
 * For a link that makes whoever opens it this very player.
 * @type {(key: string, link: string) => HTMLDialogElement}
 */
export const openPrivateLink = (key, link) =>
  openDialog(
    'carry.title',
    warning('carry.private', text('carry.private_why')),
    ...mainLink(key, link),
    loopbackWarning(),
  );
