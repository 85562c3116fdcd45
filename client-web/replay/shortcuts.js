// The viewer's keys, and the dialog that lists them.
import { el } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { keyName } from '../lib/keys.js';
import { openDialog } from '../ui/widgets.js';
import { SPEEDS } from './player.js';

/** @import { AnyPlayer } from './player.js' */

/** @type {(player: AnyPlayer, notches: number) => void} */
const changeSpeed = (player, notches) =>
  player.setSpeed(SPEEDS[SPEEDS.indexOf(player.speed) + notches] ?? player.speed);

/** @type {Record<string, ((player: AnyPlayer) => void) | undefined>} By the key's name in small letters. */
const SHORTCUTS = {
  ' ': (player) => player.toggle(),
  k: (player) => player.toggle(),
  arrowleft: (player) => player.step(-1),
  arrowright: (player) => player.step(1),
  j: (player) => player.seek(player.position - player.leap),
  l: (player) => player.seek(player.position + player.leap),
  home: (player) => player.stopAt(0),
  end: (player) => player.stopAt(player.length),
  '<': (player) => changeSpeed(player, -1),
  '>': (player) => changeSpeed(player, 1),
  '?': (player) => openShortcuts(player),
};

/** @type {Record<string, string | undefined>} What these keys are in the list of moves. */
const IN_LIST = { arrowup: 'arrowleft', arrowdown: 'arrowright' };

/**
 * Whether the control that has the focus has its own use for the key.
 * @type {(control: Element, key: string) => boolean}
 */
function isTaken(control, key) {
  if (control.matches('select')) return /^( |arrow.*|home|end)$/.test(key);
  if (control.matches('input')) return key.startsWith('arrow');
  return key === ' ' && control.matches('button');
}

/** @param {AnyPlayer} player */
export function watchKeys(player) {
  addEventListener('keydown', (event) => {
    const { target, ctrlKey, metaKey, altKey, repeat } = event;
    if (ctrlKey || metaKey || altKey || event.defaultPrevented || !(target instanceof Element)) return;
    const pressed = keyName(event);
    const key = (target.closest('.replay-moves ol') && IN_LIST[pressed]) || pressed;
    const shortcut = SHORTCUTS[key];
    if (!shortcut || isTaken(target, key) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    if (!repeat || (key !== ' ' && key !== 'k')) shortcut(player);
  });
}

/** @param {AnyPlayer} player */
export function openShortcuts({ leap, notch }) {
  const rows = [
    [[t('replay.keys.space'), 'K'], t('replay.keys.toggle')],
    [['←', '→'], t('replay.keys.step')],
    [['J', 'L'], t(notch === 1 ? 'replay.keys.steps' : 'replay.keys.seconds', { count: leap / notch })],
    [['Home', 'End'], t('replay.keys.ends')],
    [['<', '>'], t('replay.keys.speed')],
  ].flatMap(([keys, meaning]) => [
    el('dt', {}, ...[...keys].map((cap) => el('kbd', {}, cap))),
    el('dd', {}, String(meaning)),
  ]);
  openDialog('replay.keys', el('dl', { class: 'replay-keys' }, ...rows));
}
