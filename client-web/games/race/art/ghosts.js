// The rivals in a racer's shaft: see-through figures with their names, and a pointer for each that is out of view.
// The painter puts loose blocks in front of them all, so they never hide a danger.
import { ahead, bearing, clamp, distance } from '../../../art/motion.js';
import { WHITE } from '../../../art/palette.js';
import { placed } from '../../../art/shapes.js';
import { drawMiner } from '../../driller/art/miner.js';
import { letter } from '../../driller/art/sparks.js';
import { metres } from '../../driller/hud.js';
import { COLUMNS, STAGE_ROWS, STEP_TICKS } from '../../driller/model.js';
import { isRacing } from '../model.js';
import { OUTFITS, SEATS } from './outfits.js';

/** @import { Point } from '../../../art/motion.js' */
/** @import { Pen } from '../../../art/shapes.js' */
/** @import { Pose } from '../../driller/art/miner.js' */
/** @import { Frame } from '../../driller/art/painter.js' */
/** @import { NameOf, Racer, State } from '../model.js' */
/** @typedef {{ racer: Racer, at: Point, mirrored: boolean, movedAt: number }} Ghost `at.y` counts from the surface */

const OPACITY = 0.68;
/** In steps. A ghost hurries the more the further it is behind, so updates that come unevenly do not show. */
const PACE = { least: 0.75, perCell: 0.35 };
const LONGEST_GLIDE = 6;
/** The side of a sprite, in cells. */
const SPRITE = 2;
const TAG = { size: 0.3, height: 0.34, width: 1.7, above: 0.95, letters: 10 };
/** So that racers in one cell do not hide each other. */
const SHIFTS = [-0.1, 0.1, -0.2, 0.2];

/** @param {Racer} racer */
const placeOf = ({ col, depth }) => ({ x: col + 0.5, y: depth + 0.5 });

/** @param {string} name */
function shortened(name) {
  const letters = [...name];
  return letters.length > TAG.letters ? `${letters.slice(0, TAG.letters - 1).join('')}…` : name;
}

/**
 * One of a few poses, each of which is drawn once.
 * @type {(ghost: Ghost, tick: number, calm?: boolean) => Pick<Pose, 'act' | 'dir' | 'time'>}
 */
function poseOf({ racer: { finished, out, cause, facing }, movedAt }, tick, calm) {
  const time = calm ? 0 : (Math.floor(tick / 3) % 10) * 3;
  if (finished !== null || (out && cause === 'stage')) return { act: 'cheer', time };
  if (out) return { act: cause === 'air' ? 'choked' : 'crushed', time: 125 };
  if (tick > movedAt + STEP_TICKS) return { act: 'idle', time: 0 };
  return { act: 'drill', dir: facing === 'left' ? 'right' : facing, time: time % STEP_TICKS };
}

export class Ghosts {
  /** @type {Ghost[]} */
  #ghosts = [];
  /** @type {Map<string, HTMLCanvasElement>} */
  #sprites = new Map();
  #cellPixels = 0;
  #tick = 0;
  #heardTick = 0;
  #nameOf;

  /** @param {NameOf} nameOf */
  constructor(nameOf) {
    this.#nameOf = nameOf;
  }

  /** @type {(state: State, isCut: boolean) => void} */
  hear({ racers, tick }, isCut) {
    this.#heardTick = tick;
    const known = isCut ? [] : this.#ghosts;
    this.#ghosts = racers.map((racer) => {
      const before = known.find((ghost) => ghost.racer.seat === racer.seat);
      const mirrored = racer.facing === 'left' || (racer.facing !== 'right' && Boolean(before?.mirrored));
      return { at: placeOf(racer), movedAt: -Infinity, ...before, racer, mirrored };
    });
  }

  /** @type {(pen: Pen, frame: Frame, cellPixels: number, host: string) => void} `host` is whose shaft it is */
  draw(pen, { state, top, pose, calm, ...frame }, cellPixels, host) {
    // A shaft's own time stands once its race is run.
    const tick = this.#ghosts.some(({ racer }) => racer.seat === host && isRacing(racer))
      ? frame.tick
      : this.#heardTick;
    if (cellPixels !== this.#cellPixels) this.#sprites.clear();
    this.#cellPixels = cellPixels;
    this.#glide(tick);
    const bottom = top + pen.canvas.height / cellPixels;
    /** @type {(Point & { seat: string })[]} */
    const heads = [];
    for (const ghost of this.#ghosts) {
      const { seat, resigned } = ghost.racer;
      if (seat === host || resigned) continue;
      const x = ghost.at.x + SHIFTS[SEATS.indexOf(seat)];
      const y = ghost.at.y - (state.stage - 1) * STAGE_ROWS;
      if (y < top || y > bottom) {
        this.#drawPointer(pen, seat, y - pose.y, y < top ? top + 0.3 : bottom - 0.3);
        continue;
      }
      placed(pen, { x, y, alpha: OPACITY }, () => {
        if (ghost.mirrored) pen.scale(-1, 1);
        pen.drawImage(
          this.#sprite(seat, poseOf(ghost, tick, calm)),
          -SPRITE / 2,
          -SPRITE / 2,
          SPRITE,
          SPRITE,
        );
      });
      heads.push({ seat, x, y: Math.max(y - TAG.above, top + TAG.height / 2) });
    }
    /** @type {Point[]} */
    const tags = [];
    for (const head of heads) tags.push(this.#drawTag(pen, head.seat, head, tags));
  }

  /** @param {number} tick */
  #glide(tick) {
    const steps = Math.max(0, tick - this.#tick) / STEP_TICKS;
    this.#tick = tick;
    for (const ghost of this.#ghosts) {
      const goal = placeOf(ghost.racer);
      const gap = distance(ghost.at, goal);
      const reach = steps * (PACE.least + PACE.perCell * gap);
      if (gap) ghost.movedAt = tick;
      ghost.at = gap <= reach || gap > LONGEST_GLIDE ? goal : ahead(ghost.at, bearing(ghost.at, goal), reach);
    }
  }

  /** @type {(pen: Pen, seat: string, spot: Point, taken: Point[]) => Point} returns where it found room */
  #drawTag(pen, seat, spot, taken) {
    const x = clamp(spot.x, TAG.width / 2, COLUMNS - TAG.width / 2);
    let { y } = spot;
    for (const other of [...taken].sort((a, b) => b.y - a.y))
      if (Math.abs(other.x - x) < TAG.width && Math.abs(other.y - y) < TAG.height) y = other.y - TAG.height;
    const words = shortened(this.#nameOf(seat));
    placed(pen, { x, y, alpha: 0.9 }, () => letter(pen, words, OUTFITS[seat].paint.pale, TAG.size));
    return { x, y };
  }

  /** @type {(pen: Pen, seat: string, rows: number, y: number) => void} */
  #drawPointer(pen, seat, rows, y) {
    const x = ((SEATS.indexOf(seat) + 0.5) * COLUMNS) / SEATS.length;
    const words = `${rows < 0 ? '▲' : '▼'}${metres(Math.round(Math.abs(rows)))}`;
    placed(pen, { x: x - 0.55, y, alpha: 0.9 }, () => {
      pen.drawImage(this.#sprite(seat, { act: 'idle', time: 0 }), -0.45, -0.42, 0.9, 0.9);
      placed(pen, { x: 0.78, y: 0.03 }, () => letter(pen, words, OUTFITS[seat].paint.pale, TAG.size * 0.9));
    });
  }

  /** @type {(seat: string, pose: ReturnType<typeof poseOf>) => HTMLCanvasElement} */
  #sprite(seat, pose) {
    const name = `${seat} ${pose.act} ${pose.dir} ${pose.time}`;
    const kept = this.#sprites.get(name);
    if (kept) return kept;
    const side = SPRITE * this.#cellPixels;
    const sprite = Object.assign(document.createElement('canvas'), { width: side, height: side });
    sprite.addEventListener('contextrestored', () => this.#sprites.clear());
    const pen = /** @type {Pen} */ (sprite.getContext('2d'));
    placed(pen, { x: side / 2, y: side / 2, scale: this.#cellPixels }, () =>
      drawMiner(pen, { x: 0, y: 0, ...pose, outfit: OUTFITS[seat] }),
    );
    Object.assign(pen, { globalCompositeOperation: 'source-atop', globalAlpha: 0.22, fillStyle: WHITE });
    pen.fillRect(0, 0, side, side);
    // A glow in the seat's colour shows it on dark rock and on bright blocks alike.
    const glow = { shadowColor: OUTFITS[seat].paint.pale, shadowBlur: this.#cellPixels / 6 };
    Object.assign(pen, { globalCompositeOperation: 'destination-over', globalAlpha: 1, ...glow });
    pen.drawImage(sprite, 0, 0);
    this.#sprites.set(name, sprite);
    return sprite;
  }
}
