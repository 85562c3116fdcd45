// Driller's state and events, as far as the client reads them. protocol/ has the schemas.
import { choicesOf } from '../../play/choices.js';

/**
 * @typedef {[number, number]} Cell
 * @typedef {'left' | 'right' | 'up' | 'down'} Direction
 * @typedef {{ with: 'step' | 'hit', dir: Direction, since: number }} Deed
 *
 * @typedef {object} State
 * @property {'paused' | 'playing' | 'won' | 'lost'} status
 * @property {number} tick
 * @property {number} stage
 * @property {number} stages
 * @property {number} depth
 * @property {number} score
 * @property {number} lives
 * @property {number} air
 * @property {number} air_rate
 * @property {boolean} danger
 * @property {{ at: Cell, climbs: number }} player
 * @property {(Deed & { until: number }) | null} busy
 * @property {{ cause: 'crushed' | 'air' | 'stage', since: number, until: number } | null} out
 * @property {Record<Direction, 'step' | 'hit' | 'clear' | 'nothing'>} next
 * @property {number} height
 * @property {number} top
 * @property {string[]} rows
 * @property {{ until: number, cells: Cell[] }[]} shaking
 * @property {{ since: number, cells: Cell[] }[]} falling
 * @property {{ at: Cell, hits: number }[]} cracked
 *
 * @typedef {{ cells: Cell[], letters: string }} Blocks
 * @typedef {{ tick: number } & (
 *   | ({ kind: 'drilled' | 'landed' | 'shaking' | 'revival' } & Blocks)
 *   | ({ kind: 'vanished', chain: number } & Blocks)
 *   | { kind: 'hit', dir: Direction, at: Cell }
 *   | { kind: 'capsule', at: Cell }
 *   | { kind: 'death', cause: 'crushed' | 'air', at: Cell }
 *   | { kind: 'stage_clear', bonus: number }
 *   | { kind: 'end', status: 'won' | 'lost' }
 *   | { kind: 'low_air' | 'restarted' })} GameEvent
 */

/** @type {Record<string, number>} The server's constants, which come with the page. */
const figures = choicesOf('driller');

export const {
  columns: COLUMNS,
  stage_rows: STAGE_ROWS,
  step_ticks: STEP_TICKS,
  fall_ticks: FALL_TICKS,
  most_taps: MOST_TAPS,
  capsule_air: CAPSULE_AIR,
  hard_block_air: HARD_BLOCK_AIR,
  stage_bonus: STAGE_BONUS,
} = figures;
export const TICKS_PER_MS = figures.ticks_a_second / 1000;
export const [EMPTY, HARD, CAPSULE] = '.xo';

/** @type {Record<Direction, { x: number, y: number }>} */
export const HEADINGS = {
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
};

/** @type {(cell: Cell, dir: Direction) => Cell} */
export const neighbour = ([row, col], dir) => [row + HEADINGS[dir].y, col + HEADINGS[dir].x];

/** @type {(cell: Cell) => { x: number, y: number }} */
export const centreOf = ([row, col]) => ({ x: col + 0.5, y: row + 0.5 });

/** @type {(state: Pick<State, 'rows' | 'top'>, cell: Cell) => string} */
export const letterAt = ({ rows, top }, [row, col]) => rows[row - top]?.[col] ?? EMPTY;

/** @param {string} letter */
export const isSolid = (letter) => letter !== EMPTY && letter !== CAPSULE;

/** @param {State} state */
export const isOver = ({ status }) => status === 'won' || status === 'lost';

/** @param {number} air */
export const percentOfTank = (air) => Math.ceil((air * 100) / figures.full_air);

/**
 * The air at a tick after the state's own: its mere loss makes no update.
 * @type {(state: State, tick: number) => number}
 */
export const airAt = (state, tick) =>
  state.out ? state.air : Math.max(0, state.air - state.air_rate * Math.max(0, tick - state.tick));
