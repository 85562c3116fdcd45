// Short-lived pictures: dust, blasts, confetti. Each is a pure function of its age, drawn around the origin.
import { ahead, arch, clamp, dice, easeOut, mix, TURN } from './motion.js';
import { BLOSSOM, BLUE, FLAME, GOLD, INK, LEAF, RED, SLATE, STONE, WHITE } from './palette.js';
import { box, disc, fill, inked, oval, placed, polygon, star, stroke, union } from './shapes.js';

/** @import { Point } from './motion.js' */
/** @import { Pen } from './shapes.js' */

/**
 * @typedef {object} Effect
 * @property {number} ms
 * @property {boolean} [ground] lies under the pieces
 * @property {(pen: Pen, share: number) => void} draw
 *
 * @typedef {Point & { scale?: number, angle?: number }} Spot
 */

const ORIGIN = { x: 0, y: 0 };
const PARTY = [GOLD.main, BLUE.main, RED.main, WHITE, LEAF.light, BLOSSOM.main];

/** The effects that are running, or due to. */
export class Effects {
  /** @type {{ effect: Effect, spot: Spot, start: number }[]} */
  #running = [];

  get busy() {
    return this.#running.length > 0;
  }

  /** @type {(effect: Effect, spot: Spot, start: number) => void} */
  add(effect, spot, start) {
    this.#running.push({ effect, spot, start });
  }

  clear() {
    this.#running = [];
  }

  /** @type {(pen: Pen, now: number, layer: 'ground' | 'air') => void} */
  draw(pen, now, layer) {
    this.#running = this.#running.filter(({ effect, start }) => now < start + effect.ms);
    for (const { effect, spot, start } of this.#running) {
      if (now < start || Boolean(effect.ground) !== (layer === 'ground')) continue;
      placed(pen, spot, () => effect.draw(pen, (now - start) / effect.ms));
    }
  }
}

/**
 * Directions spread around a circle, each with a number from 0 to 1 to vary it by.
 * @type {(count: number, seed: number) => { angle: number, luck: number }[]}
 */
function spray(count, seed) {
  const roll = dice(count, seed);
  return Array.from({ length: count }, (_, i) => ({
    angle: ((i + roll() * 0.7) * TURN) / count,
    luck: roll(),
  }));
}

/** @type {(seed: number) => Effect} */
export const dust = (seed) => ({
  ms: 480,
  ground: true,
  draw(pen, share) {
    const puffs = spray(3, seed).map(({ angle, luck }) => {
      const { x, y } = ahead(ORIGIN, angle, 0.08 + 0.16 * easeOut(share));
      return disc(x, y - share * 0.1, mix(0.07, 0.13, luck) * arch(Math.sqrt(share)));
    });
    pen.globalAlpha *= 0.85;
    fill(pen, union(puffs), STONE.pale);
  },
});

/**
 * A ring of cloud, for something that appears or vanishes.
 * @type {Effect}
 */
export const poof = {
  ms: 380,
  draw(pen, share) {
    const puffs = spray(9, 1).map(({ angle, luck }) => {
      const { x, y } = ahead(ORIGIN, angle, mix(0.22, 0.52, easeOut(share)));
      return disc(x, y, mix(0.11, 0.16, luck) * (1 - share));
    });
    inked(pen, union(puffs), WHITE, 0.02 * (1 - share));
  },
};

/** @type {Effect} */
export const blast = {
  ms: 950,
  draw(pen, share) {
    drawSmoke(pen, clamp((share - 0.14) / 0.86));
    drawFireball(pen, clamp(share / 0.42));
    drawDebris(pen, clamp(share / 0.75));
  },
};

/** @type {(pen: Pen, share: number) => void} */
function drawFireball(pen, share) {
  if (share === 1) return;
  const swell = easeOut(share);
  stroke(pen, disc(0, 0, mix(0.3, 1.05, swell)), WHITE, 0.1 * (1 - share) ** 2 + 0.001);
  placed(pen, { ...ORIGIN, scale: mix(0.7, 1.15, swell) * clamp(2.4 - share * 4) }, () =>
    inked(pen, star(11, 0.72, 0.4), GOLD.light),
  );
  /** @param {number} size */
  const ball = (size) =>
    union(
      spray(7, 2).flatMap(({ angle, luck }) => {
        const { x, y } = ahead(ORIGIN, angle, mix(0.1, 0.34, swell) * size);
        const radius = mix(0.17, 0.25, luck) * size * (1 - share ** 3);
        return [disc(x, y - share * 0.14, radius), disc(0, -share * 0.14, radius)];
      }),
    );
  inked(pen, ball(1), FLAME.dark, 0.026 * (1 - share ** 3));
  fill(pen, ball(0.86), FLAME.main);
  fill(pen, ball(0.6), FLAME.light);
  fill(pen, ball(0.32), FLAME.pale);
}

/** @type {(pen: Pen, share: number) => void} */
function drawSmoke(pen, share) {
  for (const { angle, luck } of spray(6, 3)) {
    const { x, y } = ahead(ORIGIN, angle, mix(0.14, 0.34, easeOut(share)));
    const [top, radius] = [y * 0.6 - share * mix(0.45, 0.95, luck), 0.19 * arch(Math.sqrt(share))];
    fill(pen, disc(x, top, radius), luck > 0.5 ? SLATE.main : SLATE.dark);
    fill(
      pen,
      disc(x - radius * 0.2, top - radius * 0.25, radius * 0.62),
      luck > 0.5 ? SLATE.light : SLATE.main,
    );
  }
}

/** @type {(pen: Pen, share: number) => void} */
function drawDebris(pen, share) {
  for (const { angle, luck } of spray(11, 4)) {
    const { x, y } = ahead(ORIGIN, angle, mix(0.25, mix(0.7, 1.2, luck), easeOut(share)));
    const spot = { x, y: y - arch(share) * 0.35, angle: share * 9 + angle, scale: clamp(4 - share * 4) };
    const chip = polygon(-0.04, -0.03, 0.05, -0.02, 0.02, 0.04, -0.03, 0.03);
    placed(pen, spot, () => inked(pen, chip, luck > 0.55 ? FLAME.light : SLATE.main, 0.016));
  }
}

/** @type {Effect} */
export const scorch = {
  ms: 3000,
  ground: true,
  draw(pen, share) {
    const specks = spray(10, 5).map(({ angle, luck }) => {
      const { x, y } = ahead(ORIGIN, angle, mix(0.32, 0.44, luck));
      return disc(x, y, mix(0.035, 0.015, luck));
    });
    pen.globalAlpha *= 0.4 * clamp(2.5 - share * 2.5);
    fill(pen, union([star(10, 0.37, 0.23), ...specks]), INK);
    fill(pen, oval(0, 0, 0.19, 0.17), INK);
  },
};

/** @type {Effect} */
export const sparkle = {
  ms: 650,
  draw(pen, share) {
    for (const { angle, luck } of spray(7, 6)) {
      const spot = ahead(ORIGIN, angle, mix(0.35, mix(0.6, 0.85, luck), easeOut(share)));
      placed(pen, { ...spot, scale: arch(Math.sqrt(share)), angle: share * 2 }, () =>
        inked(pen, star(4, 0.12, 0.045), GOLD.light, 0.016),
      );
    }
  },
};

/** @type {(seed: number) => Effect} */
export const firework = (seed) => ({
  ms: 900,
  draw(pen, share) {
    spray(14, seed).forEach(({ angle }, i) => {
      const { x, y } = ahead(ORIGIN, angle, (i % 2 ? 1 : 0.62) * easeOut(share));
      placed(pen, { x, y: y + share * share * 0.3, scale: 1 - share ** 2, angle: share * 3 }, () =>
        inked(pen, star(5, 0.12, 0.06), PARTY[(seed + (i % 2) * 3) % PARTY.length], 0.016),
      );
    });
  },
});

/**
 * Paper that flutters down over an area whose top left corner is the origin.
 * @type {(width: number, height: number) => Effect}
 */
export const confetti = (width, height) => ({
  ms: 3200,
  draw(pen, share) {
    const roll = dice(7);
    for (let i = 0; i < 90; i++) {
      const [across, delay, sway, depth] = [roll(), roll() * 0.4, roll() * TURN, mix(0.6, 1, roll())];
      const fall = clamp((share - delay) / 0.6);
      const x = across * width + Math.sin(sway + fall * 9) * 0.16;
      const spot = { x, y: fall * height * depth, angle: sway + fall * 7, scale: clamp(arch(fall) * 4) };
      const thickness = 0.02 + 0.07 * Math.abs(Math.cos(sway + fall * 16));
      placed(pen, spot, () =>
        fill(pen, box(-0.07, -thickness / 2, 0.14, thickness), PARTY[i % PARTY.length]),
      );
    }
  },
});
