// Plays the solution that comes with giving up. Each screen goes through it at its own pace.
import { sameCell } from './model.js';

/** @import { Board } from './board.js' */
/** @import { Solution, State } from './model.js' */

const PAUSE_BETWEEN_MOVES_MS = 700;

export class Playback {
  /** How many of the solution's moves have been made. */
  position = 0;
  playing = true;
  #board;
  #moves;
  #states;
  #changed;
  #timer = 0;

  /**
   * @param {Board} board
   * @param {State} state
   * @param {Solution} solution
   * @param {() => void} changed
   */
  constructor(board, state, solution, changed) {
    this.#board = board;
    this.#moves = solution.moves;
    this.#changed = changed;
    let tanks = solution.start.map((tank) => ({ ...tank, safe: [], exposed: [] }));
    this.#states = [{ ...state, tanks }];
    for (const { from, to } of solution.moves) {
      const turn = tanks.find((tank) => sameCell(tank.at, from))?.side ?? state.turn;
      tanks = tanks.map((tank) => (sameCell(tank.at, from) ? { ...tank, at: to } : tank));
      this.#states.push({ ...state, tanks, turn });
    }
  }

  get length() {
    return this.#moves.length;
  }

  /** The position now; its `turn` is the side that has just moved. */
  get state() {
    return this.#states[this.position];
  }

  /** Call it whenever the board has come to rest. */
  carryOn() {
    clearTimeout(this.#timer);
    if (this.playing) this.#timer = setTimeout(() => this.#move(1), PAUSE_BETWEEN_MOVES_MS);
  }

  stop() {
    this.playing = false;
    clearTimeout(this.#timer);
  }

  toggle() {
    if (this.playing) {
      this.stop();
      return this.#changed();
    }
    this.playing = true;
    if (this.position < this.length) return this.#move(1);
    this.position = 0;
    this.#board.show(this.state);
  }

  /** @param {1 | -1} direction */
  step(direction) {
    this.stop();
    this.#move(direction);
  }

  /** @param {1 | -1} direction */
  #move(direction) {
    const move = this.#moves[direction > 0 ? this.position : this.position - 1];
    if (move) this.position += direction;
    if (this.position === this.length) this.stop();
    const { turn: side } = this.#states[direction > 0 ? this.position : this.position + 1] ?? this.state;
    if (move && direction > 0) this.#board.play([{ kind: 'tank_moved', side, ...move }], this.state);
    if (move && direction < 0)
      this.#board.play([{ kind: 'undone', side, from: move.to, to: move.from }], this.state);
    this.#changed();
  }
}
