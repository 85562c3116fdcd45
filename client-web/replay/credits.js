// What a replay is of: who played, which round it was, and where to go from here.
import { asTyped, el, setContent } from '../lib/dom.js';
import { labelled, t, text } from '../lib/i18n.js';
import { replayUrl, ROOT, watchUrl } from '../net/addresses.js';
import { written } from '../play/clock-face.js';
import { copyField } from '../ui/copy-field.js';
import { icon } from '../ui/icons.js';
import { button, openDialog } from '../ui/widgets.js';
import { fileUrl, momentUrl, room } from './address.js';
import { replayIcon } from './icons.js';
import { openShortcuts } from './shortcuts.js';

/** @import { Content } from '../lib/dom.js' */
/** @import { Clock } from '../net/protocol.js' */
/** @import { AnyPlayer } from './player.js' */
/** @import { GameReplay } from '../play/game-replay.js' */
/** @typedef {Omit<import('./fetch-page.js').Page, 'frames'>} Round */

/** @type {(href: string, ...content: Content[]) => HTMLAnchorElement} */
const link = (href, ...content) => el('a', { class: 'button', href }, ...content);

/** @type {(round: number, position: number) => void} */
export function openShareDialog(round, position) {
  const whole = copyField('replay.link', replayUrl(room, round), position ? undefined : 'primary');
  const moment = position ? copyField('replay.moment', momentUrl(round, position), 'primary') : '';
  openDialog('replay.share.title', whole, moment);
}

/** @type {(round: Round, gameReplay: GameReplay) => { element: HTMLElement, render: (clock?: Clock) => void }} */
export function players({ game, names }, gameReplay) {
  const chips = Object.entries(names).map(([seat, name]) => ({
    seat,
    name,
    caption: el('div', { title: name }),
    face: el('b', { class: 'clock', role: 'timer' }),
  }));
  const items = chips.map(({ seat, caption, face }) =>
    el('li', { class: 'seat', 'data-seat': seat }, gameReplay.seatPicture(seat), caption, face),
  );
  /** @param {Clock} [clock] */
  function render(clock) {
    for (const { seat, name, caption, face } of chips) {
      const side = t(`${game}.seat.${seat}`);
      setContent(caption, asTyped(name || side), name ? el('small', {}, side) : '');
      setContent(face, ...written(clock?.left_ms[seat] ?? 0));
      face.hidden = !clock;
      face.classList.toggle('running', Boolean(clock?.running.includes(seat)));
      face.setAttribute('aria-label', t('clock.label', { seat: side }));
    }
  }
  return { element: labelled(el('ul', { class: 'seats' }, ...items), 'replay.players'), render };
}

/** @type {(round: Round) => { element: HTMLElement, render: () => void }} */
export function roundChooser({ round, rounds, over }) {
  const words = el('p');
  /** @type {(other: number, key: string, side: 'left' | 'right') => HTMLElement} */
  function neighbour(other, key, side) {
    if (other < 1 || other > rounds) return el('span');
    const way = labelled(link(replayUrl(room, other), icon(side)), key);
    way.classList.add('round');
    return way;
  }
  const element = el(
    'nav',
    { class: 'replay-rounds' },
    neighbour(round - 1, 'replay.earlier', 'left'),
    words,
    neighbour(round + 1, 'replay.later', 'right'),
  );
  element.hidden = rounds === 1 && over;
  const render = () =>
    setContent(
      words,
      el('b', {}, t('replay.round', { round, rounds })),
      over ? '' : el('small', {}, t('replay.live')),
    );
  return { element: labelled(element, 'replay.rounds'), render };
}

/** @type {(round: Round, player: AnyPlayer) => HTMLElement} */
export function onwardLinks({ game, round, over }, player) {
  const file = link(fileUrl(round), replayIcon('download'), text('replay.download'));
  file.download = `gridhall-${game}-${room}-${round}.json`;
  const keys = button('replay.keys', () => openShortcuts(player));
  keys.prepend(replayIcon('keyboard'));
  return el(
    'div',
    { class: 'replay-links' },
    link(watchUrl(room), icon(over ? 'door' : 'eye'), text(over ? 'replay.room' : 'replay.watch')),
    link(`${ROOT.href}#${game}`, icon('play'), text('replay.try')),
    file,
    keys,
  );
}
