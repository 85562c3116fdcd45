// The picture of a race, live or in a replay: the lanes, the rail, the news and the dashboard. It sends nothing.
//
// A racer is shown their own lane, with the rivals as ghosts. Anybody else is shown all lanes, or where they do
// not fit one of them, again with ghosts. That is the lane of whoever leads, until a tab is pressed.
import { el } from '../../lib/dom.js';
import { FIELD } from '../driller/art/painter.js';
import { hud, READINGS } from '../driller/hud.js';
import { volumeSlider } from '../driller/volume.js';
import { Ghosts } from './art/ghosts.js';
import { Commentary } from './commentary.js';
import { Lane } from './lane.js';
import { isRacing, minutesAndSeconds, ordinal } from './model.js';
import { rail } from './rail.js';
import { Standings } from './standings.js';

/** @import { TickClock } from '../driller/clock.js' */
/** @import { Moment } from '../driller/scene.js' */
/** @import { GameEvent, NameOf, Racer, State } from './model.js' */

/**
 * @typedef {object} CourseSetting
 * @property {NameOf} nameOf
 * @property {() => TickClock} makeClock for a lane
 * @property {(line: string) => void} [tell] a screen reader
 * @property {HTMLElement[]} [controls] go on the dashboard
 */

/** In pixels. Lanes stand side by side from here up. */
const WIDE = 520;
/** Lanes that would show more rows than this stand in two tiers. */
const MOST_ROWS = 27;

export class Course {
  standings = new Standings();
  /** @type {Map<string, Lane>} */
  lanes = new Map();
  /** @type {string | undefined} The seat whose lane is shown alone, with no tabs. */
  own;
  /** The seat whose lane is heard, and is on the dashboard. */
  chosen = '';
  #lanes = el('div', { class: 'race-lanes' });
  #rail = rail([]);
  /** @type {State | undefined} */
  #state;
  /** @type {string | undefined} */
  #picked;
  #size = { width: 0, height: 0 };
  #tick = 0;
  #ghosts;
  #commentary;
  #setting;

  /** @param {CourseSetting} setting */
  constructor(setting) {
    this.#setting = setting;
    this.#ghosts = new Ghosts(setting.nameOf);
    this.#commentary = new Commentary(setting.nameOf, (line) => setting.tell?.(line));
    const readings = {
      'race.place': () => ordinal(this.standings.placeOf(this.chosen)),
      'driller.depth': READINGS['driller.depth'],
      'race.time': () => minutesAndSeconds(this.#tick),
      'driller.stage': READINGS['driller.stage'],
    };
    this.dashboard = hud(readings, volumeSlider(), ...(setting.controls ?? []));
    this.element = el(
      'div',
      { class: 'race-course' },
      this.#lanes,
      this.#rail.element,
      this.#commentary.element,
    );
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
      // The lanes' canvases watch their own sizes, which must not change while sizes are being reported.
      requestAnimationFrame(() => this.render());
    }).observe(this.element);
  }

  /**
   * @param {GameEvent[] | null} events null after a gap
   * @param {State} state
   * @param {string} [seat] that this page holds
   */
  hear(events, state, seat) {
    const seatsOf = (/** @type {State | undefined} */ some) => some?.racers.map((racer) => racer.seat) ?? [];
    const isNewField = seatsOf(state).join() !== seatsOf(this.#state).join();
    const isCut = !events || isNewField;
    if (isNewField) this.#clear(seatsOf(state));
    this.#state = state;
    this.#tick = isCut ? state.tick : Math.max(this.#tick, state.tick);
    for (const racer of state.racers) this.#laneOf(racer)?.hear(events, racer.shaft);
    this.#ghosts.hear(state, isCut);
    this.#commentary.hear(state, isCut, seat);
    const former = this.standings.leader;
    const leader = this.standings.hear(state, isCut);
    if (leader) this.#commentary.leadChanged(leader, former, seat);
    this.#commentary.noteFirst(this.standings.order[0]?.seat);
  }

  render() {
    const [state, { standings, own }, { nameOf }] = [this.#state, this, this.#setting];
    if (!state) return;
    const racing = standings.order.filter(isRacing).map(({ seat }) => seat);
    const followed = [standings.leader, this.chosen].find((seat) => seat && racing.includes(seat));
    this.chosen = own ?? this.#picked ?? followed ?? racing[0] ?? (this.chosen || standings.order[0]?.seat);

    const { width, height } = this.#size;
    const count = state.racers.length;
    const isTiered = count > 2 && (height / (width / count)) * FIELD.columns > MOST_ROWS;
    this.element.dataset.shows = own ? 'own' : width < WIDE ? 'one' : 'all';
    this.element.style.setProperty('--lanes', String(isTiered && width >= WIDE ? 2 : count));
    for (const racer of state.racers) {
      const { seat } = racer;
      const facts = { name: nameOf(seat), place: standings.placeOf(seat), isChosen: seat === this.chosen };
      this.lanes.get(seat)?.render(racer, facts);
    }
    this.#rail.show(state, standings, this.element.dataset.shows === 'all' ? undefined : this.chosen, nameOf);
  }

  /** @param {string[]} seats */
  #clear(seats) {
    this.lanes.clear();
    this.#lanes.replaceChildren();
    const next = rail(seats);
    this.#rail.element.replaceWith(next.element);
    [this.#rail, this.#picked, this.chosen] = [next, undefined, ''];
  }

  /**
   * A lane is made when its shaft is first seen.
   * @param {Racer} racer
   */
  #laneOf({ seat, shaft }) {
    if (this.lanes.has(seat) || !shaft) return this.lanes.get(seat);
    const lane = new Lane(seat, shaft, this.#setting.makeClock(), {
      chosen: () => {
        this.#picked = seat;
        this.render();
      },
      drawn: (moment) => seat === this.chosen && this.#showMoment(moment),
      drawRivals: (...view) => this.element.dataset.shows !== 'all' && this.#ghosts.draw(...view, seat),
    });
    const after = [...this.lanes.keys()].sort().find((other) => other > seat);
    this.#lanes.insertBefore(lane.element, this.lanes.get(after ?? '')?.element ?? null);
    this.lanes.set(seat, lane);
    return lane;
  }

  /** @param {Moment} moment */
  #showMoment(moment) {
    this.#tick = Math.max(this.#tick, Math.min(moment.tick, this.#state?.ends ?? 0));
    this.#commentary.showTime(this.#tick);
    this.dashboard.show(moment);
  }
}
