// Race's state and events, as far as the client reads them. protocol/ has the schemas.
import { t } from '../../lib/i18n.js';
import { metres } from '../driller/hud.js';
import { TICKS_PER_MS } from '../driller/model.js';

/** @import { Direction, GameEvent as ShaftEvent, State as Shaft } from '../driller/model.js' */

/**
 * @typedef {object} Racer
 * @property {string} seat
 * @property {number} depth
 * @property {number} col
 * @property {Direction} facing
 * @property {boolean} out
 * @property {'crushed' | 'air' | 'stage'} [cause]
 * @property {number | null} finished
 * @property {boolean} resigned
 * @property {Shaft} [shaft]
 *
 * @typedef {object} State
 * @property {'waiting' | 'countdown' | 'playing' | 'paused' | 'over'} status
 * @property {number} tick
 * @property {number} ends
 * @property {number} stages
 * @property {number} goal
 * @property {string[]} ready
 * @property {Record<string, number>} bots
 * @property {Racer[]} racers
 *
 * @typedef {ShaftEvent & { seat?: string }} GameEvent those of no racer's shaft are not read
 * @typedef {(seat: string) => string} NameOf
 */

const TICKS_A_SECOND = Math.round(TICKS_PER_MS * 1000);
/** The time that is left is shown from here down. */
export const LAST_SECONDS = 30;

/** @param {Racer} racer */
export const isRacing = ({ finished, resigned }) => finished === null && !resigned;

/** @param {Racer} racer */
export const isDead = ({ out, cause }) => out && cause !== 'stage';

/** @param {number} ticks */
export const wholeSeconds = (ticks) => Math.max(0, Math.ceil(ticks / TICKS_A_SECOND));

/** @param {number} ticks */
export function minutesAndSeconds(ticks) {
  const seconds = Math.floor(ticks / TICKS_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/**
 * Hundredths tell any two ticks apart.
 * @param {number} ticks
 */
export function exactTime(ticks) {
  const hundredths = Math.floor(((ticks % TICKS_A_SECOND) * 100) / TICKS_A_SECOND);
  return `${minutesAndSeconds(ticks)}.${String(hundredths).padStart(2, '0')}`;
}

/** @param {number} [place] */
export const ordinal = (place) => (place ? t(`race.place.${place}`) : '–');

/**
 * A time, or else how far the racer has come.
 * @param {Racer} racer
 */
export const resultOf = ({ finished, resigned, depth }) =>
  resigned ? t('race.resigned') : finished === null ? metres(depth) : exactTime(finished);
