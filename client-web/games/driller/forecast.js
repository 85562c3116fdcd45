// Foresees the one deed that the server will report next.
//
// The state says what each direction would do, but not which directions the server has been given. So
// this follows what was sent: the held direction, and the taps that wait their turn.
import { MOST_TAPS } from './model.js';

/** @import { Deed, Direction, State } from './model.js' */
/** @typedef {{ dir: Direction | null, tick: number, confirmed: boolean }} Steer acts first in `tick` */
/** @typedef {{ held: Direction | null, taps: Direction[], steers: Steer[] }} Orders */

/**
 * Moves the orders through one tick, and returns the direction that is tried in it.
 * @type {(orders: Orders, state: State, tick: number, due: (steer: Steer) => boolean) => Direction | null}
 */
function runTick(orders, { busy, out }, tick, due) {
  while (orders.steers.length && orders.steers[0].tick <= tick && due(orders.steers[0])) {
    const [{ dir }] = orders.steers.splice(0, 1);
    orders.held = dir;
    if (dir && orders.taps.length < MOST_TAPS) orders.taps.push(dir);
  }
  if (out?.until === tick) orders.taps = [];
  if (tick < (out?.until ?? 0) || tick < (busy?.until ?? 0)) return null;
  return orders.taps.shift() ?? orders.held;
}

export class Forecast {
  /** @type {Orders} As they stand at the tick of `#state`. */
  #orders = { held: null, taps: [], steers: [] };
  /** @type {State | undefined} */
  #state;

  /**
   * Notes a steer that should first act in `tick`. Returns a function to call with the server's word on that.
   * @type {(dir: Direction | null, tick: number) => (actualTick: number) => void}
   */
  sent(dir, tick) {
    const steer = { dir, tick, confirmed: false };
    this.#orders.steers.push(steer);
    return (actualTick) => Object.assign(steer, { tick: actualTick, confirmed: true });
  }

  /** @param {State} state */
  hear(state) {
    const before = this.#state;
    this.#state = state;
    if (state.status !== 'playing' || !before) {
      this.#orders = { held: null, taps: [], steers: [] };
      return;
    }
    // Answers come in order with updates, so a steer that has none yet has had no part in this state.
    for (let tick = before.tick + 1; tick <= state.tick; tick++)
      runTick(this.#orders, before, tick, (steer) => steer.confirmed);
  }

  /**
   * The first deed after the latest state, if it begins by `lastTick`.
   * @type {(lastTick: number) => Deed | undefined}
   */
  deedBy(lastTick) {
    const state = this.#state;
    if (state?.status !== 'playing') return undefined;
    const { held, taps, steers } = this.#orders;
    const orders = { held, taps: [...taps], steers: [...steers] };
    for (let tick = state.tick + 1; tick <= lastTick; tick++) {
      const dir = runTick(orders, state, tick, () => true);
      if (dir && state.next[dir] !== 'nothing')
        return { with: state.next[dir] === 'hit' ? 'hit' : 'step', dir, since: tick };
    }
    return undefined;
  }
}
