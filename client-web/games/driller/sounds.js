// Driller's sounds.
import { melody } from '../../lib/audio.js';

/** @import { Voice } from '../../lib/audio.js' */

/** @type {Voice[]} */
const LAST_BREATH = melody([7, 3, 0, -5], 0.11, { wave: 'square', volume: 0.07, delay: 0.25 });

/** @satisfies {Record<string, Voice[]>} */
export const SOUNDS = {
  break: [
    { wave: 'noise', pitch: 3600, slideTo: 400, seconds: 0.13, volume: 0.32 },
    { pitch: 520, slideTo: 170, seconds: 0.09, volume: 0.3 },
  ],
  hit: [
    { wave: 'square', pitch: 1245, slideTo: 1170, seconds: 0.07, volume: 0.07 },
    { wave: 'sine', pitch: 3150, seconds: 0.16, volume: 0.1 },
    { wave: 'sine', pitch: 190, slideTo: 90, seconds: 0.08, volume: 0.4 },
  ],
  leak: [{ wave: 'noise', pitch: 9000, slideTo: 1500, seconds: 0.55, volume: 0.25 }],
  get: [
    { wave: 'sine', pitch: 400, slideTo: 1300, seconds: 0.1, volume: 0.3 },
    ...melody([12, 19, 24], 0.055, { volume: 0.24, delay: 0.05, seconds: 0.2 }),
  ],
  creak: [0, 0.09, 0.18].map((delay) => ({ wave: 'noise', pitch: 520, seconds: 0.08, volume: 0.25, delay })),
  land: [
    { wave: 'sine', pitch: 130, slideTo: 42, seconds: 0.2, volume: 0.5 },
    { wave: 'noise', pitch: 700, slideTo: 120, seconds: 0.16, volume: 0.3 },
  ],
  danger: melody([19, 13, 19, 13, 19, 13], 0.11, { wave: 'square', seconds: 0.11, volume: 0.08 }),
  crush: [
    { wave: 'noise', pitch: 1800, slideTo: 70, seconds: 0.45, volume: 0.65 },
    { wave: 'sawtooth', pitch: 620, slideTo: 70, seconds: 0.25, volume: 0.16 },
    ...LAST_BREATH,
  ],
  choke: [{ wave: 'sine', pitch: 900, slideTo: 110, seconds: 0.7, volume: 0.3 }, ...LAST_BREATH],
  revive: melody([0, 4, 7, 12, 16], 0.05, { volume: 0.24, seconds: 0.25 }),
  count: melody([7], 0.1, { wave: 'square', seconds: 0.12, volume: 0.08 }),
  go: melody([19], 0.1, { wave: 'square', seconds: 0.35, volume: 0.08 }),
  clear: [
    ...melody([3, 7, 10, 15, 10, 15, 19], 0.1, { wave: 'square', volume: 0.08 }),
    ...melody([-21, -14, -9, -14], 0.2, { volume: 0.3 }),
    ...melody([-9, 15, 19, 22], 0.02, { delay: 0.8, seconds: 0.9, volume: 0.16 }),
  ],
  won: [
    ...melody([10, 10, 10, 15, 10, 15, 19, 17, 19, 22, 20, 22, 24, 26], 0.13, {
      wave: 'square',
      volume: 0.08,
    }),
    ...melody([-21, -14, -21, -17, -16, -14, -14], 0.26, { volume: 0.3 }),
    ...melody([-21, 15, 19, 22, 27], 0.03, { delay: 1.85, seconds: 1.6, volume: 0.16 }),
  ],
  gameOver: [
    ...melody([7, 5, 3, 2, -1, 0], 0.24, { wave: 'square', volume: 0.06, delay: 0.95 }),
    ...melody([-19, -17, -24], 0.6, { volume: 0.3, delay: 0.95 }),
  ],
};

/**
 * Each link of a chain rings a tone higher.
 * @type {(chain: number) => Voice[]}
 */
export const chainSound = (chain) => [
  ...SOUNDS.break,
  ...melody(
    [5, 9, 12, 17].map((note) => note + Math.min(chain, 7) * 2),
    0.05,
    { volume: 0.22, seconds: 0.22 },
  ),
];
