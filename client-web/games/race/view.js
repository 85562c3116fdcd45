// Race in a room: ties the course, the player's input, the cards, the music and the words to the session.
import { el } from '../../lib/dom.js';
import { labelled, language, t, text } from '../../lib/i18n.js';
import { holderName } from '../../play/names.js';
import { Narrator } from '../../ui/narrator.js';
import { button, setEnabled } from '../../ui/widgets.js';
import { banner } from '../driller/banners.js';
import { TickClock } from '../driller/clock.js';
import { controlsHelp, tipList, TIPS } from '../driller/help.js';
import { Music } from '../driller/music.js';
import { Countdown } from './countdown.js';
import { Course } from './course.js';
import { isRacing, LAST_SECONDS, ordinal, resultOf, wholeSeconds } from './model.js';
import { meadow } from './pictures.js';
import { Pilot } from './pilot.js';
import { podium, standingsInWords } from './podium.js';
import { waitingRoom } from './waiting-room.js';

/** @import { GameRoom } from '../../play/manifest.js' */
/** @import { Overlay } from '../driller/banners.js' */
/** @import { GameEvent, Racer, State } from './model.js' */

/** After a finish, or the end of the race, the picture stays as it is for this long. */
const CURTAIN_MS = 2400;
/** Somebody else's rematch takes the podium away no sooner than this. */
const PODIUM_MS = 6000;

/** @type {GameRoom['view']} */
export function raceView(session, page) {
  /** @type {State} What the course has heard last. */
  let state = session.state;
  /** @type {{ own?: string, timer: number } | undefined} */
  let curtain;
  /** @type {Map<string, string[]>} By seat and name, so that none goes to a seat's next holder. */
  let lastResults = new Map();
  let isCountedIn = false;
  let overlaid = '';
  let hasJustEnded = false;
  /** @type {string | undefined} The name of a podium that has only just appeared. */
  let freshPodium;

  /** @param {string} seat */
  function nameOf(seat) {
    const [raced, holder] = [session.contest.names?.[seat], session.members.seats[seat]];
    const leaver = state.racers.length ? session.absences.leavers.get(seat) : undefined;
    const person = raced === undefined ? (holder ?? leaver) : { name: raced, bot: holder?.bot };
    return holderName(session, seat, person).textContent ?? '';
  }

  const narrator = new Narrator();
  const music = new Music();
  const resign = button('race.resign', () => pilot.askToResign(), { icon: 'flag', look: 'round' });
  const course = new Course({
    nameOf,
    makeClock: () => new TickClock(),
    tell: (line) => narrator.tell(line),
    controls: [resign],
  });
  const pilot = new Pilot(session, course, () => Boolean(curtain));
  const countdown = new Countdown(() => {
    const { count } = countdown;
    if (count) pilot.measureLink();
    if (count !== undefined) narrator.answer(count ? String(count) : t('driller.go'));
    render();
  });
  const lobby = waitingRoom(session, pilot, nameOf, page.invite);
  const rematch = button('race.rematch', () => pilot.rematch(), { icon: 'restart', look: 'primary' });
  const overlay = el('div', { class: 'driller-overlay race-overlay' });
  const backdrop = meadow();
  const stage = el('div', { class: 'driller-stage race-stage', role: 'group', tabindex: '0' });
  labelled(stage, 'race.course').append(course.element, backdrop, overlay);
  const rules = el(
    'section',
    {},
    el('h2', {}, text('driller.tips')),
    tipList([['flag', 'race.tip.goal'], ['restart', 'race.tip.death'], ...TIPS]),
    controlsHelp('race.help.keys'),
    narrator.element,
  );

  /** @param {string} [own] the seat whose lane stays in view */
  function holdCurtain(own) {
    clearTimeout(curtain?.timer);
    const timer = setTimeout(() => {
      curtain = undefined;
      render();
    }, CURTAIN_MS);
    curtain = { own, timer };
  }

  /** @param {GameEvent[] | null} events */
  function advance(events) {
    const [before, driven] = [state, course.own];
    state = session.state;
    pilot.prepare();
    course.hear(events, state, session.seats[0]);
    const hasEnded = state.status === 'over' && before.status !== 'over';
    const ownRacer = (/** @type {State} */ { racers }) => racers.find(({ seat }) => seat === driven);
    const hasFinished = ownRacer(state)?.finished !== ownRacer(before)?.finished;
    if (state.status === 'waiting') curtain = undefined;
    else if (events && (hasEnded || hasFinished)) holdCurtain(driven);
    if (events && hasEnded) narrator.tell(...standingsInWords(course.standings, nameOf));
    if (state.status === 'over') lastResults = resultsByName();
    hasJustEnded = Boolean(events) && hasEnded;
    countdown.hear(state.status, session.contest.countdownMs);
  }

  function resultsByName() {
    const resultWithPlace = (/** @type {Racer} */ racer) =>
      racer.resigned ? [resultOf(racer)] : [ordinal(course.standings.placeOf(racer.seat)), resultOf(racer)];
    return new Map(state.racers.map((racer) => [racer.seat + nameOf(racer.seat), resultWithPlace(racer)]));
  }

  /** @param {string} name */
  function holdPodium(name) {
    freshPodium = name;
    setTimeout(() => {
      freshPodium = undefined;
      render();
    }, PODIUM_MS);
  }

  /** @returns {Overlay} */
  function podiumOverlay() {
    const { seats, members, contest } = session;
    // The score starts afresh when a seat changes hands, and the names stay.
    const own = seats.find((seat) => contest.names?.[seat] === members.seats[seat]?.name);
    const ceremony = { nameOf, own, score: contest.score, isLive: hasJustEnded };
    const name = `podium ${session.round} ${own} ${Object.values(contest.score)}`;
    return {
      name,
      make() {
        if (hasJustEnded) holdPodium(name);
        hasJustEnded = false;
        return podium(course.standings, ceremony, rematch);
      },
    };
  }

  /** @returns {Overlay} */
  function overlayNow() {
    const { status, racers } = state;
    const { count } = countdown;
    const isDone = session.seats.length > 0 && pilot.isReady;
    if (status === 'waiting' && freshPodium && overlaid === freshPodium + language && !isDone)
      return { name: freshPodium, make: () => '' };
    if (pilot.maySkipToNext) return { name: 'skip', make: () => rematch };
    if (status === 'waiting' || status === 'paused') return { name: 'lobby', make: () => lobby.element };
    if (status === 'over' && !curtain) return podiumOverlay();
    if (status === 'over' && racers.some((racer) => racer.seat === course.chosen && isRacing(racer)))
      return { name: 'stop', make: () => banner('quiet', t('race.stop')) };
    if (count === undefined) return { name: '', make: () => '' };
    const make = () => {
      const sign = count ? banner('count', String(count)) : banner('count go', t('driller.go'));
      if (count && pilot.seat) sign.append(el('p', { class: 'race-hint' }, t('race.hold')));
      return sign;
    };
    return { name: `count ${count}`, make };
  }

  function showOverlay() {
    const { name, make } = overlayNow();
    if (overlaid === name + language) return;
    overlaid = name + language;
    const isFree = [document.body, resign].some((one) => one === document.activeElement);
    const hadFocus = stage.contains(document.activeElement);
    overlay.replaceChildren(make());
    // As the countdown begins, a racer needs the shaft in view and the keys. What they open after that is meant.
    const isStart = Boolean(countdown.count && pilot.seat) && !isCountedIn;
    isCountedIn = Boolean(countdown.count && pilot.seat);
    if (isStart) {
      for (const dialog of document.querySelectorAll('dialog')) dialog.close();
      scrollTo(0, 0);
    }
    if (isStart || (session.seats.length && (isFree || hadFocus)))
      (overlay.contains(rematch) ? rematch : stage).focus({ preventScroll: true });
  }

  function playMusic() {
    const shaft = state.racers.find(({ seat }) => seat === course.chosen)?.shaft;
    const isLate = wholeSeconds(state.ends - state.tick) <= LAST_SECONDS;
    const isRunning = Boolean(course.lanes.get(course.chosen)?.scene.clock.running);
    if (shaft) music.follow({ ...shaft, danger: shaft.danger || isLate }, isRunning);
    else music.stop();
  }

  function render() {
    const { link, seats, next } = session;
    const { status } = state;
    const hasCard = status === 'waiting' || status === 'paused' || (status === 'over' && !curtain);
    course.own = pilot.seat ?? curtain?.own;
    const isDriving = Boolean(course.own) && !hasCard;
    pilot.follow();
    course.render();
    playMusic();
    if (status === 'waiting' || status === 'paused')
      lobby.render((seat) => lastResults.get(seat + nameOf(seat)) ?? []);
    rematch.hidden = !seats.length || (Boolean(next) && session.over);
    showOverlay();
    backdrop.hidden = !(course.element.hidden = status === 'waiting');
    stage.dataset.phase = hasCard ? 'card' : isDriving ? 'driving' : 'watching';
    stage.setAttribute('aria-busy', String(status === 'over' && Boolean(curtain)));
    stage.classList.toggle('steered', isDriving);
    stage.classList.toggle('unplugged', link !== 'up');
    course.dashboard.element.hidden = hasCard;
    pilot.pad.element.hidden = resign.hidden = !isDriving;
    pilot.pad.element.classList.toggle('spent', !pilot.seat);
    setEnabled(resign, Boolean(pilot.seat) && link === 'up');
  }

  return {
    parts: { status: course.dashboard.element, stage, actions: pilot.pad.element, rules },
    advance,
    render,
  };
}
