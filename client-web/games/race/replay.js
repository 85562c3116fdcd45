// Race in the replay viewer.
import { el } from '../../lib/dom.js';
import { language, t } from '../../lib/i18n.js';
import { SetClock } from '../driller/clock.js';
import { TICKS_PER_MS } from '../driller/model.js';
import { Course } from './course.js';
import { portrait } from './pictures.js';
import { podium, standingsInWords } from './podium.js';
import { TEXTS } from './texts.js';

/** @import { Frame, GameReplay, RealTimeScreen } from '../../play/game-replay.js' */
/** @import { State } from './model.js' */

/** @type {(first: Frame, names: Record<string, string>) => RealTimeScreen} */
function screen(first, names) {
  /** @type {State} */
  let state = first.state;
  let overlaid = '';
  /** @param {string} seat */
  const nameOf = (seat) => (state.bots[seat] ? t(`race.bot.${seat}`) : names[seat] || t(`race.seat.${seat}`));
  const course = new Course({ nameOf, makeClock: () => new SetClock() });
  const overlay = el('div', { class: 'driller-overlay race-overlay' });

  function render() {
    course.render();
    const wanted = state.status === 'over' ? language : '';
    if (wanted !== overlaid) overlay.replaceChildren(wanted && podium(course.standings, { nameOf }));
    overlaid = wanted;
  }

  course.hear(null, state);
  return {
    stage: el('div', { class: 'driller-stage race-stage' }, course.element, overlay),
    status: course.dashboard.element,
    cutTo: (frame) => course.hear(null, (state = frame.state)),
    hear: (frame) => course.hear(frame.events, (state = frame.state)),
    showTime(frame, msAfter, running) {
      for (const { seat, shaft } of /** @type {State} */ (frame.state).racers) {
        const clock = /** @type {SetClock | undefined} */ (course.lanes.get(seat)?.scene.clock);
        const moves = shaft?.status === 'playing';
        const tick = (shaft?.tick ?? 0) + (moves ? msAfter * TICKS_PER_MS : 0);
        if (clock) Object.assign(clock, { tick, moving: running && moves });
      }
    },
    describe: () => standingsInWords(course.standings, nameOf).join(' '),
    render,
  };
}

/** @type {GameReplay} */
export default {
  texts: TEXTS,
  seatPicture: (seat) => portrait(seat),
  realTime: screen,
};
