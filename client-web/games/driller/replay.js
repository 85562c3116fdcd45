// Driller in the replay viewer.
import { el } from '../../lib/dom.js';
import { language, t } from '../../lib/i18n.js';
import { banner, interlude, lastDeath } from './banners.js';
import { SetClock } from './clock.js';
import { grouped, hud, READINGS } from './hud.js';
import { airAt, isOver, percentOfTank, TICKS_PER_MS } from './model.js';
import { portrait } from './pictures.js';
import { Scene } from './scene.js';
import { TEXTS } from './texts.js';
import { volumeSlider } from './volume.js';

/** @import { Frame, RealTimeScreen, GameReplay } from '../../play/game-replay.js' */
/** @import { State } from './model.js' */

/** @param {State} state */
function bannerFor(state) {
  const { status } = state;
  if (!isOver(state)) return interlude(state);
  const headline = t(`driller.${status}`);
  const make = () =>
    status === 'won' ? banner('clear', headline) : banner('quiet', headline, lastDeath(state));
  return { name: status, make };
}

/** @param {Frame} frame */
function describe({ state }) {
  const { status, out, stage, depth, lives, score, tick } = state;
  const air = percentOfTank(airAt(state, tick));
  const mishap = out && (out.cause === 'stage' ? 'driller.clear' : `driller.death.${out.cause}`);
  const news = [mishap, isOver(state) && `driller.${status}`].flatMap((key) => (key ? t(key) : []));
  const figures = t('driller.figures', { stage, depth, air, lives, score: grouped(score) });
  return [figures, ...news].join(' ');
}

/** @type {(first: Frame) => RealTimeScreen} */
function screen(first) {
  const clock = new SetClock();
  const dashboard = hud(READINGS, volumeSlider());
  const scene = new Scene(first.state, dashboard.show, { clock });
  const overlay = el('div', { class: 'driller-overlay' });
  const stage = el('div', { class: 'driller-stage' }, scene.canvas, overlay);
  /** @type {State} */
  let state = first.state;
  let overlaid = '';

  function render() {
    const { name, make } = bannerFor(state);
    if (overlaid !== name + language) overlay.replaceChildren(make());
    overlaid = name + language;
    stage.classList.toggle('breathless', state.danger && !isOver(state));
    scene.redraw();
  }

  return {
    stage,
    status: dashboard.element,
    cutTo: (frame) => scene.hear(null, (state = frame.state)),
    hear: (frame) => scene.hear(frame.events, (state = frame.state)),
    showTime(frame, msAfter, running) {
      clock.tick = frame.state.tick + msAfter * TICKS_PER_MS;
      clock.moving = running;
    },
    describe,
    render,
  };
}

/** @type {GameReplay} */
export default {
  texts: TEXTS,
  seatPicture: () => portrait(),
  realTime: screen,
};
