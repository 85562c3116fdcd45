// The slider, with its marks, and the buttons that move through a round.
import { el } from '../lib/dom.js';
import { labelled } from '../lib/i18n.js';
import { icon } from '../ui/icons.js';
import { button, setEnabled } from '../ui/widgets.js';
import { SPEEDS } from './player.js';

/** @import { IconName } from '../ui/icons.js' */
/** @import { AnyPlayer } from './player.js' */
/** @typedef {import('./move-list.js').MoveList['flaws']} Flaws */

/** @type {(key: string, picture: IconName, shortcut: string, onPress: () => void) => HTMLElement} */
function control(key, picture, shortcut, onPress) {
  const element = button(key, onPress, { icon: picture, look: 'round' });
  element.setAttribute('aria-keyshortcuts', shortcut);
  return element;
}

/** @param {AnyPlayer} player */
function speedMenu(player) {
  const options = SPEEDS.map((speed) => el('option', { value: String(speed) }, `${speed}×`));
  const menu = labelled(el('select', {}, ...options), 'replay.speed');
  menu.addEventListener('change', () => player.setSpeed(Number(menu.value)));
  return menu;
}

/** @param {AnyPlayer} player */
export function transport(player) {
  const { length, notch } = player;
  const notches = Math.ceil(length / notch);
  const slider = labelled(el('input', { type: 'range', min: '0', max: String(notches) }), 'replay.position');
  slider.addEventListener('input', () => player.seek(slider.valueAsNumber * notch));
  // A round that played on would pull the thumb out of the hand.
  slider.addEventListener('pointerdown', () => {
    if (!player.playing) return;
    player.pause();
    const held = new AbortController();
    const letGo = () => {
      held.abort();
      if (player.position < length) player.play();
    };
    for (const end of ['pointerup', 'pointercancel']) addEventListener(end, letGo, { signal: held.signal });
  });
  const marks = el('div', { class: 'replay-marks', 'aria-hidden': 'true' });
  const readout = el('span', { class: 'replay-readout', 'aria-hidden': 'true' });

  const start = control('replay.start', 'back', 'Home', () => player.stopAt(0));
  const back = control('replay.back', 'left', 'ArrowLeft', () => player.step(-1));
  const toggle = control('replay.play', 'play', 'K', () => player.toggle());
  const forward = control('replay.forward', 'right', 'ArrowRight', () => player.step(1));
  const end = control('replay.end', 'forward', 'End', () => player.stopAt(length));
  const speed = speedMenu(player);
  toggle.classList.add('primary');
  toggle.dataset.meaning = 'playback';

  /** @type {Flaws | undefined} */
  let marked;

  /** @param {Flaws[number]} flaw */
  function mark({ index, badge, side }) {
    const flag = el('b', { class: 'replay-flaw', 'data-side': side }, badge);
    flag.style.left = `${(index / length) * 100}%`;
    flag.addEventListener('click', () => player.stopAt(index));
    return flag;
  }

  /** @param {Flaws} [flaws] */
  function render(flaws) {
    const { position, playing } = player;
    const { written, spoken } = player.readout;
    slider.value = String(position === length ? notches : Math.floor(position / notch));
    slider.style.setProperty('--played', String(slider.valueAsNumber / (notches || 1)));
    if (slider.getAttribute('aria-valuetext') !== spoken) {
      slider.setAttribute('aria-valuetext', spoken);
      readout.textContent = written;
    }
    if (speed.value !== String(player.speed)) speed.value = String(player.speed);
    const action = playing ? 'pause' : position && position === length ? 'again' : 'play';
    if (toggle.dataset.label !== `replay.${action}`)
      labelled(toggle, `replay.${action}`).replaceChildren(icon(action === 'again' ? 'restart' : action));
    for (const backwards of [start, back]) setEnabled(backwards, position > 0);
    for (const onwards of [forward, end]) setEnabled(onwards, position < length);
    setEnabled(toggle, length > 0);
    if (flaws && flaws !== marked) marks.replaceChildren(...(marked = flaws).map(mark));
  }

  // The readout is as wide as it will get, so that the slider keeps its size.
  readout.style.minWidth = `${(player.readout.written.split(' / ')[1].length * 2 + 2) * 0.95}ch`;
  const element = el(
    'section',
    { class: 'replay-transport' },
    el('div', { class: 'replay-track' }, el('div', {}, marks, slider), readout),
    el('div', { class: 'replay-buttons' }, start, back, toggle, forward, end, speed),
  );
  return { element: labelled(element, 'replay.controls'), render };
}
