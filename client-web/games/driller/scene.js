// The moving picture: takes states and events as they come, and draws them on time. It sends nothing.
import { Effects } from '../../art/effects.js';
import { clamp, mix, prefersStillness } from '../../art/motion.js';
import { Stage } from '../../art/stage.js';
import { pictureTime } from '../../art/tempo.js';
import { BAND_ROWS, GOAL_ROWS } from './art/backdrop.js';
import { FIELD, Painter } from './art/painter.js';
import { piecesOf } from './art/pieces.js';
import { TickClock } from './clock.js';
import { cue } from './cues.js';
import { Figure } from './figure.js';
import { Forecast } from './forecast.js';
import { isOver, TICKS_PER_MS } from './model.js';
import { sound } from './volume.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Size } from '../../art/stage.js' */
/** @import { Outfit } from './art/miner.js' */
/** @import { Frame } from './art/painter.js' */
/** @import { Cell, Direction, GameEvent, State } from './model.js' */
/** @typedef {{ state: State, tick: number, depth: number }} Moment what a frame shows */

/**
 * @typedef {object} Setting
 * @property {TickClock} [clock]
 * @property {Outfit} [outfit]
 * @property {boolean} [isTall] whether the canvas may be much taller than the field
 * @property {Frame['drawCompany']} [drawCompany]
 */

const ROWS_ABOVE_FIGURE = 4.3;
/** Of the rows that a canvas has beyond the field's, this share lies above the figure, as far as a state reaches. */
const HEADROOM = { share: 0.4, most: 3 };
const HIGHEST_ROW = 1 - BAND_ROWS;
/** The camera closes this share of its gap to the figure in a tick. */
const CAMERA_PULL = 0.16;
/** The server's ticks stop at the end, and the figure plays its last scene in this many more. */
const CURTAIN_TICKS = 150;
const QUAKE_MS = 320;
/** A hidden page gets no frames, and must not save up updates for ever. */
const MOST_WAITING = 30;

export class Scene {
  clock;
  /** Of several scenes on a page, one is heard. */
  isHeard = true;
  #forecast = new Forecast();
  #figure = new Figure();
  #effects = new Effects();
  #painter = new Painter();
  #stage = new Stage((pen, size) => this.#draw(pen, size));
  canvas = this.#stage.canvas;

  #latest;
  #shown;
  /** @type {{ events: GameEvent[], state: State }[]} Updates that came before the shaft's clock reached them. */
  #waiting = [];
  /** @type {{ state?: State, dug?: string, pieces: ReturnType<typeof piecesOf> }} */
  #cut = { pieces: [] };
  /** @type {number | undefined} The row at the top of the view. */
  #camera;
  #quake = { at: -Infinity, strength: 0 };
  #endedAt = -Infinity;
  #lastFrame = 0;
  #onFrame;
  #setting;

  /**
   * @param {State} state
   * @param {(moment: Moment) => void} onFrame
   * @param {Setting} [setting]
   */
  constructor(state, onFrame, setting = {}) {
    this.clock = setting.clock ?? new TickClock();
    this.#setting = setting;
    this.#latest = this.#shown = state;
    this.#onFrame = onFrame;
  }

  /** @type {(events: GameEvent[] | null, state: State) => void} `events` is null after a gap */
  hear(events, state) {
    const now = pictureTime();
    const fresh = !events || events.some(({ kind }) => kind === 'restarted');
    if (fresh || state.stage !== this.#latest.stage) this.#cutTo(state);
    if (isOver(state)) this.#endedAt = fresh ? -Infinity : now;
    this.#latest = state;
    this.clock.hear(state, now);
    this.#forecast.hear(state);
    this.#figure.hear(events ?? []);
    this.#waiting.push({ events: events ?? [], state });
    const cannotWait = state.out || !this.clock.running || this.#waiting.length > MOST_WAITING;
    this.#showUntil(cannotWait ? Infinity : this.clock.read(now).shaft, now);
    this.redraw();
  }

  /**
   * Lets the figure answer a steer that has just been sent.
   * Returns a function to call with the tick in which the server says that it acts.
   * @param {Direction | null} dir
   */
  steered(dir) {
    this.#figure.urge = dir;
    return this.#forecast.sent(dir, Math.floor(this.clock.read(pictureTime()).figure));
  }

  redraw() {
    this.#stage.redraw();
  }

  /** @param {State} state */
  #cutTo(state) {
    this.#shown = state;
    this.#waiting = [];
    this.#camera = undefined;
    this.#effects.clear();
    this.#figure.reset();
  }

  /** @type {(tick: number, now: number) => void} */
  #showUntil(tick, now) {
    while (this.#waiting.length && this.#waiting[0].state.tick <= tick) {
      const [{ events, state }] = this.#waiting.splice(0, 1);
      this.#shown = state;
      if (document.hidden || !this.#stage.size.width) continue;
      for (const event of events) {
        const strength = cue(
          event,
          state,
          (effect, spot, delay = 0) => this.#effects.add(effect, spot, now + delay),
          (voices) => this.isHeard && sound(voices),
        );
        if (strength) this.#quake = { at: now, strength };
      }
    }
  }

  /**
   * The shaft's pieces, less the blocks that the figure is known or foreseen to have dug.
   * @param {Cell[]} dug
   */
  #pieces(dug) {
    const state = this.#shown;
    if (this.#cut.state !== state || this.#cut.dug !== dug.join())
      this.#cut = { state, dug: dug.join(), pieces: piecesOf(state, dug) };
    return this.#cut.pieces;
  }

  /** @type {(row: number, ticks: number) => number} */
  #follow(row, ticks) {
    const { width, height } = this.#stage.size;
    const spareRows = this.#setting.isTall ? Math.max(0, (height / width) * FIELD.columns - FIELD.rows) : 0;
    const headroom = Math.min(spareRows * HEADROOM.share, HEADROOM.most);
    const lowest = this.#shown.height + GOAL_ROWS - FIELD.rows - headroom;
    const goal = clamp(row - ROWS_ABOVE_FIGURE - headroom, HIGHEST_ROW, Math.max(HIGHEST_ROW, lowest));
    const far = this.#camera === undefined || Math.abs(goal - this.#camera) > FIELD.rows / 2;
    return (this.#camera = far ? goal : mix(goal, this.#camera ?? goal, (1 - CAMERA_PULL) ** ticks));
  }

  /** @type {(pen: Pen, size: Size) => boolean} */
  #draw(pen, size) {
    const now = pictureTime();
    const passed = (now - this.#lastFrame) * TICKS_PER_MS;
    this.#lastFrame = now;
    const ticks = this.clock.read(now);
    this.#showUntil(this.clock.running ? ticks.shaft : Infinity, now);
    if (!this.clock.running) this.#figure.urge = null;

    const calm = prefersStillness();
    const state = this.clock.leads ? this.#latest : this.#shown;
    const curtain = isOver(state) ? Math.min((now - this.#endedAt) * TICKS_PER_MS, CURTAIN_TICKS) : 0;
    const moving = this.clock.running || (isOver(state) && curtain < CURTAIN_TICKS);
    const pose = this.#figure.pose(state, this.#forecast.deedBy(ticks.figure), {
      figure: ticks.figure,
      shaft: ticks.shaft + curtain,
      passed: moving ? passed : Infinity,
    });
    const tremor = calm ? 0 : clamp(1 - (now - this.#quake.at) / QUAKE_MS) * this.#quake.strength;

    this.#painter.paint(pen, size, {
      state: this.#shown,
      pieces: this.#pieces(state.out ? [] : [state.player.at, this.#figure.cell]),
      top: Math.max(HIGHEST_ROW, this.#follow(pose.y, passed) + tremor * Math.sin(now / 16)),
      tick: ticks.shaft,
      pose: { ...pose, outfit: this.#setting.outfit },
      calm,
      drawCompany: this.#setting.drawCompany,
      drawEffects: (layer) => this.#effects.draw(pen, now, layer),
    });
    const depth = state.depth + this.#figure.cell[0] - state.player.at[0];
    this.#onFrame({ state: this.#shown, tick: ticks.shaft, depth });
    return moving || this.#effects.busy;
  }
}
