// The card on which people get ready: before a race, and to go on with one that is paused.
import { asTyped, el, setContent } from '../../lib/dom.js';
import { phrase, t, text } from '../../lib/i18n.js';
import { namesOf } from '../../play/names.js';
import { icon } from '../../ui/icons.js';
import { button, setEnabled } from '../../ui/widgets.js';
import { controlsHelp, lessonList } from '../driller/help.js';
import { metres } from '../driller/hud.js';
import { STAGE_ROWS } from '../driller/model.js';
import { sound } from '../driller/volume.js';
import { SEATS } from './art/outfits.js';
import { badge, trophies } from './badges.js';
import { resultOf } from './model.js';
import { portrait } from './pictures.js';
import { SOUNDS } from './sounds.js';

/** @import { Content } from '../../lib/dom.js' */
/** @import { Session } from '../../play/session.js' */
/** @import { NameOf, State } from './model.js' */
/** @import { Pilot } from './pilot.js' */

/** @type {(session: Session, seat: string) => 'empty' | 'ready' | 'offline' | 'unready'} */
function readinessOf({ members, state }, seat) {
  const holder = members.seats[seat];
  if (!holder) return 'empty';
  if (!holder.bot && !holder.online) return 'offline';
  return holder.bot || state.ready.includes(seat) ? 'ready' : 'unready';
}

/** @type {(session: Session, nameOf: NameOf) => Content[]} */
function whatIsAwaited(session, nameOf) {
  const { seats, emptySeats, members } = session;
  const unready = SEATS.filter((seat) => readinessOf(session, seat) === 'unready');
  const hasRival = SEATS.length - emptySeats.length > 1 || session.state.status === 'paused';
  if (!hasRival) return phrase(seats.length ? 'race.awaits.invite' : 'race.awaits.racers');
  if (unready.some((seat) => seats.includes(seat)))
    return phrase(session.hasPartner ? 'race.awaits.you' : 'race.awaits.only_you');
  if (unready.length)
    return phrase('race.awaits.others', { names: namesOf(unready.map((seat) => asTyped(nameOf(seat)))) });
  const isAnybodyHere = SEATS.some((seat) => members.seats[seat]?.online && !members.seats[seat].bot);
  return phrase(isAnybodyHere ? 'race.awaits.nothing' : 'race.awaits.racers');
}

/**
 * @param {Session} session
 * @param {Pilot} pilot
 * @param {NameOf} nameOf
 * @param {() => void} invite
 */
export function waitingRoom(session, pilot, nameOf, invite) {
  const places = SEATS.map((seat) => {
    const words = el('div');
    const [calm, keen] = [portrait(seat), portrait(seat, { act: 'cheer' })];
    return {
      seat,
      words,
      calm,
      keen,
      item: el('li', { 'data-racer': seat }, badge(seat), calm, keen, words),
    };
  });
  const [heading, awaited] = [el('h2'), el('p', { class: 'race-awaited', role: 'status' })];
  const caption = el('span');
  const ready = el('button', { type: 'button', class: 'button race-ready' }, caption);
  ready.append(el('kbd', { 'aria-hidden': 'true' }, text('race.ready.key')));
  ready.setAttribute('aria-keyshortcuts', 'Space');
  ready.addEventListener('click', () => pilot.setReady(!pilot.isReady));
  const inviteButton = button('race.invite', invite, { icon: 'friend' });
  const help = el('div', { class: 'race-help' }, lessonList(), controlsHelp('race.help.keys'));
  const element = el(
    'section',
    { class: 'card race-card race-waiting' },
    heading,
    el('ul', { class: 'race-grid' }, ...places.map(({ item }) => item)),
    help,
    awaited,
    el('div', { class: 'row' }, inviteButton, ready),
  );
  let readyCount = Infinity;

  /** @param {(seat: string) => string[]} lastResultOf */
  function render(lastResultOf) {
    /** @type {State} */
    const state = session.state;
    const { seats, emptySeats, contest, link, scoreLine, next } = session;
    const isPaused = state.status === 'paused';
    const title = isPaused
      ? t('race.paused')
      : t('race.distance', { depth: metres(state.stages * STAGE_ROWS) });
    setContent(heading, title);
    for (const { seat, item, words, calm, keen } of places) {
      const readiness = readinessOf(session, seat);
      const racer = state.racers.find((one) => one.seat === seat);
      const result = racer ? [resultOf(racer)] : readiness === 'empty' ? [] : lastResultOf(seat);
      item.dataset.readiness = readiness;
      item.classList.toggle('own', seats.includes(seat));
      item.hidden = isPaused && !racer;
      keen.hidden = !(calm.hidden = readiness === 'ready');
      setContent(
        words,
        asTyped(nameOf(seat)),
        seats.includes(seat) ? el('em', {}, t('presence.you')) : '',
        el('b', {}, readiness === 'ready' ? icon('check') : '', t(`race.readiness.${readiness}`)),
        el(
          'small',
          {},
          ...result.map((part) => el('span', {}, part)),
          scoreLine && readiness !== 'empty' ? trophies(contest.score[seat] ?? 0) : '',
        ),
      );
    }
    setContent(awaited, ...whatIsAwaited(session, nameOf));
    // Otherwise the key's name would stand for both labels, and a double tap would undo itself.
    ready.dataset.meaning = pilot.isReady ? 'race.ready.off' : 'race.ready';
    setContent(caption, t(ready.dataset.meaning));
    const isAlone = SEATS.length - emptySeats.length < 2 && !isPaused;
    ready.classList.toggle('primary', !pilot.isReady && !isAlone && !next);
    inviteButton.classList.toggle('primary', isAlone && !next);
    setEnabled(ready, link === 'up');
    ready.hidden = !seats.length;
    help.hidden = !seats.length || isPaused;
    inviteButton.hidden = !seats.length || !emptySeats.length || isPaused;
    if (state.ready.length > readyCount) sound(SOUNDS.ready);
    readyCount = state.ready.length;
  }

  return { element, render };
}
