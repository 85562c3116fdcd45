// One racer's shaft, with the banners across it and the tab that says whose it is.
import { INK } from '../../art/palette.js';
import { asTyped, el, setContent } from '../../lib/dom.js';
import { language, t } from '../../lib/i18n.js';
import { banner } from '../driller/banners.js';
import { write } from '../driller/hud.js';
import { airAt, COLUMNS, percentOfTank } from '../driller/model.js';
import { lessonPicture } from '../driller/pictures.js';
import { Scene } from '../driller/scene.js';
import { OUTFITS } from './art/outfits.js';
import { badge } from './badges.js';
import { exactTime, isDead, isRacing, ordinal, resultOf, wholeSeconds } from './model.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Frame } from '../driller/art/painter.js' */
/** @import { TickClock } from '../driller/clock.js' */
/** @import { State as Shaft } from '../driller/model.js' */
/** @import { Moment } from '../driller/scene.js' */
/** @import { GameEvent, Racer } from './model.js' */

/**
 * @typedef {object} LaneListener
 * @property {() => void} chosen its tab was pressed
 * @property {(moment: Moment) => void} drawn
 * @property {NonNullable<Frame['drawCompany']>} drawRivals
 */

/** A state has 12 rows below the miner, and a narrow lane has room for more. They fade between these two. */
const LAMP_ROWS = { lit: 9.5, dark: 12 };

/** @type {(pen: Pen, frame: Frame, cellPixels: number) => void} */
function drawDarkness(pen, { top, pose }, cellPixels) {
  const [edge, bottom] = [pose.y + LAMP_ROWS.lit, top + pen.canvas.height / cellPixels];
  if (edge >= bottom) return;
  const gloom = pen.createLinearGradient(0, edge, 0, pose.y + LAMP_ROWS.dark);
  gloom.addColorStop(0, `${INK}00`);
  gloom.addColorStop(1, INK);
  pen.fillStyle = gloom;
  pen.fillRect(-COLUMNS, edge, COLUMNS * 3, bottom - edge + 1);
}

/** @type {(racer: Racer, shaft: Shaft, place: number | undefined, wait: HTMLElement[]) => HTMLElement | ''} */
function bannerFor({ finished, resigned }, { out, stage }, place, wait) {
  if (finished !== null)
    return banner('clear goal', t('race.goal', { place: ordinal(place) }), exactTime(finished));
  if (resigned) return banner('quiet', t('race.resigned'));
  if (!out) return '';
  if (out.cause === 'stage') return banner('clear', t('race.stage', { stage }), t(`driller.ground.${stage}`));
  const death = banner('death', t(`driller.death.${out.cause}`));
  death.append(...wait);
  if (out.cause === 'air')
    death.append(el('div', { class: 'race-advice' }, lessonPicture('air'), t('race.death.advice')));
  return death;
}

export class Lane {
  scene;
  #parts = { name: el('span'), place: el('b'), result: el('small'), air: el('i', { class: 'race-air' }) };
  #wait = { words: el('p'), bar: el('i', { class: 'race-wait' }) };
  #overlay = el('div', { class: 'driller-overlay' });
  #overlaid = '';
  #tab;
  #shaft;
  /** It has missed updates, as a rival's does while this page races. */
  #isStale = true;

  /**
   * @param {string} seat
   * @param {Shaft} shaft
   * @param {TickClock} clock
   * @param {LaneListener} listener
   */
  constructor(seat, shaft, clock, listener) {
    this.seat = seat;
    this.#shaft = shaft;
    const onFrame = (/** @type {Moment} */ moment) => {
      this.#showWait(moment.tick);
      listener.drawn(moment);
    };
    this.scene = new Scene(shaft, onFrame, {
      clock,
      isTall: true,
      outfit: OUTFITS[seat],
      drawCompany(pen, frame, cellPixels) {
        listener.drawRivals(pen, frame, cellPixels);
        drawDarkness(pen, frame, cellPixels);
      },
    });
    const { name, place, result, air } = this.#parts;
    this.#tab = el(
      'button',
      { type: 'button', class: 'race-tab' },
      badge(seat),
      name,
      place,
      ' ',
      result,
      air,
    );
    this.#tab.addEventListener('click', listener.chosen);
    this.element = el(
      'div',
      { class: 'race-lane', 'data-racer': seat },
      this.#tab,
      el('div', { class: 'race-shaft' }, this.scene.canvas, this.#overlay),
    );
  }

  /** @type {(events: GameEvent[] | null, shaft: Shaft | undefined) => void} */
  hear(events, shaft) {
    // A shaft that has come to its end comes with every update, and must not begin its last scene again.
    const hasEnded = shaft?.status === this.#shaft.status && ['won', 'lost'].includes(shaft.status);
    if (shaft && (!events || this.#isStale)) this.scene.hear(null, shaft);
    else if (shaft && events && !hasEnded)
      this.scene.hear(
        events.filter(({ seat }) => seat === this.seat),
        shaft,
      );
    this.#shaft = shaft ?? this.#shaft;
    this.#isStale = !shaft;
  }

  /** @type {(racer: Racer, facts: { name: string, place?: number, isChosen: boolean }) => void} */
  render(racer, { name, place, isChosen }) {
    const [shaft, parts] = [this.#shaft, this.#parts];
    setContent(parts.name, asTyped(name));
    write(parts.place, ordinal(place));
    write(parts.result, resultOf(racer));
    parts.air.style.scale = `${isRacing(racer) ? percentOfTank(airAt(shaft, shaft.tick)) / 100 : 0} 1`;
    this.#tab.setAttribute('aria-pressed', String(isChosen));
    this.element.classList.toggle('chosen', isChosen);
    this.element.classList.toggle('dead', isDead(racer));
    this.element.classList.toggle('breathless', shaft.danger && shaft.status === 'playing');
    this.scene.isHeard = isChosen;

    const overlaid = [language, racer.resigned, racer.finished && place, shaft.out?.since].join();
    if (overlaid !== this.#overlaid)
      this.#overlay.replaceChildren(bannerFor(racer, shaft, place, Object.values(this.#wait)));
    this.#overlaid = overlaid;
    this.scene.redraw();
  }

  /** @param {number} tick */
  #showWait(tick) {
    const { out } = this.#shaft;
    if (!out) return;
    const left = Math.max(1, out.until - Math.max(tick, out.since));
    write(this.#wait.words, t('race.death.wait', { count: wholeSeconds(left) }));
    this.#wait.bar.style.scale = `${left / (out.until - out.since)} 1`;
  }
}
