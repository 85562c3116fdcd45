// The news of a race: a sign with its sound when the lead changes or somebody finishes, and the last seconds.
import { asTyped, el } from '../../lib/dom.js';
import { phrase, t } from '../../lib/i18n.js';
import { write } from '../driller/hud.js';
import { sound } from '../driller/volume.js';
import { isDead, LAST_SECONDS, ordinal, resultOf, wholeSeconds } from './model.js';
import { SOUNDS } from './sounds.js';

/** @import { Voice } from '../../lib/audio.js' */
/** @import { NameOf, Racer, State } from './model.js' */

const SIGN_TICKS = 140;
/** Each of the last seconds is heard from here down. */
const COUNTED_SECONDS = 5;
/** And these are spoken. */
const SPOKEN_SECONDS = [LAST_SECONDS, 10];

/** @param {Racer} racer */
const isGasping = ({ shaft, out }) => shaft?.status === 'playing' && shaft.danger && !out;

export class Commentary {
  #sign = el('div');
  #timer = el('p', { class: 'race-timer', role: 'timer', hidden: '' });
  element = el('div', { class: 'race-news' }, this.#sign, this.#timer);
  /** @type {State | undefined} */
  #state;
  #signedAt = -Infinity;
  /** @type {string | undefined} Whom the sign names as the leader, if it does. */
  #praised;
  /** @type {HTMLElement | undefined} The sign of low air. */
  #warning;
  #secondsLeft = Infinity;
  #nameOf;
  #tell;

  /**
   * @param {NameOf} nameOf
   * @param {(line: string) => void} tell a screen reader
   */
  constructor(nameOf, tell) {
    this.#nameOf = nameOf;
    this.#tell = tell;
  }

  /** @type {(state: State, isCut: boolean, own: string | undefined) => void} */
  hear(state, isCut, own) {
    const before = this.#state;
    this.#state = state;
    if (isCut) [this.#signedAt, this.#secondsLeft] = [-Infinity, wholeSeconds(state.ends - state.tick)];
    else {
      for (const [i, racer] of state.racers.entries()) this.#compare(before?.racers[i] ?? racer, racer, own);
      if (state.status === 'over' && state.tick >= state.ends) sound(SOUNDS.whistle);
    }
    this.showTime(state.tick);
  }

  /** @type {(seat: string, former: string | undefined, own: string | undefined) => void} */
  leadChanged(seat, former, own) {
    if (seat === own) this.#signal('race.news.own_lead', seat, SOUNDS.leadTaken);
    else this.#signal('race.news.lead', seat, own && former === own ? SOUNDS.leadLost : SOUNDS.leadChanged);
    this.#praised = seat;
  }

  /**
   * A sign that is no longer true goes at once, though the next must wait.
   * @param {string | undefined} seat
   */
  noteFirst(seat) {
    if (this.#praised && this.#praised !== seat) this.#sign.firstChild?.remove();
  }

  /** @param {number} tick which may be later than the state's */
  showTime(tick) {
    if (!this.#state) return;
    const { status, ends } = this.#state;
    if (status !== 'playing' || tick >= this.#signedAt + SIGN_TICKS) this.#sign.firstChild?.remove();
    const count = Math.min(this.#secondsLeft, wholeSeconds(ends - tick));
    this.#timer.hidden = count > LAST_SECONDS || status === 'over' || status === 'waiting';
    if (!this.#timer.hidden) {
      write(this.#timer, t('race.left', { count }));
      this.#timer.classList.toggle('urgent', count <= COUNTED_SECONDS && status === 'playing');
      if (count < this.#secondsLeft && count <= COUNTED_SECONDS) sound(SOUNDS.second);
      if (count < this.#secondsLeft && SPOKEN_SECONDS.includes(count)) this.#tell(t('race.left', { count }));
    }
    this.#secondsLeft = count;
  }

  /** @type {(before: Racer, racer: Racer, own: string | undefined) => void} */
  #compare(before, racer, own) {
    const { seat, finished, resigned, cause } = racer;
    if (finished !== null && before.finished === null) {
      const earlier = this.#state?.racers.filter((rival) => (rival.finished ?? Infinity) < finished) ?? [];
      const place = ordinal(earlier.length + 1);
      if (seat === own) this.#tell(t('race.news.own_finish', { place, time: resultOf(racer) }));
      else this.#signal('race.news.finish', seat, SOUNDS.bell, { place });
    }
    if (resigned && !before.resigned && seat !== own) this.#signal('race.news.resigned', seat, []);
    if (seat !== own) return;
    if (isDead(racer) && !isDead(before)) this.#tell(t(`driller.death.${cause}`));
    if (cause === 'air' && !isDead(before)) this.#tell(t('race.death.advice'));
    if (isGasping(racer) && !isGasping(before)) this.#warning = this.#signal('race.news.low_air', seat, []);
    if (!isGasping(racer)) this.#warning?.remove();
  }

  /** @type {(key: string, seat: string, voices: Voice[], values?: Record<string, string>) => HTMLElement} */
  #signal(key, seat, voices, values) {
    const name = this.#nameOf(seat);
    const words = phrase(key, { ...values, name: asTyped(name) });
    const sign = el('p', { class: 'race-sign', 'data-racer': seat }, ...words);
    this.#sign.replaceChildren(sign);
    this.#praised = undefined;
    this.#signedAt = this.#state?.tick ?? 0;
    sound(voices);
    this.#tell(t(key, { ...values, name }));
    return sign;
  }
}
