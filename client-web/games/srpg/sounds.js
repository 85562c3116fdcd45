// SRPG's sounds.
import { melody } from '../../lib/audio.js';

/** @import { Voice } from '../../lib/audio.js' */

/** @satisfies {Record<string, Voice[]>} */
export const SOUNDS = {
  select: melody([5, 12], 0.045, { volume: 0.24 }),
  back: melody([7, 0], 0.045, { volume: 0.2 }),
  aim: melody([17, 17], 0.06, { wave: 'square', seconds: 0.05, volume: 0.05 }),
  ready: melody([0, 5], 0.05, { wave: 'sine', volume: 0.22 }),
  refuse: melody([-14, -17], 0.09, { wave: 'square', seconds: 0.12, volume: 0.09 }),
  swing: [{ wave: 'noise', pitch: 900, slideTo: 5000, seconds: 0.16, volume: 0.2 }],
  bow: [
    { pitch: 330, slideTo: 180, seconds: 0.12, volume: 0.3 },
    { wave: 'noise', pitch: 6000, slideTo: 1500, seconds: 0.28, volume: 0.1 },
  ],
  hit: [
    { wave: 'noise', pitch: 3800, slideTo: 300, seconds: 0.15, volume: 0.45 },
    { wave: 'sine', pitch: 200, slideTo: 65, seconds: 0.16, volume: 0.45 },
    { wave: 'square', pitch: 1480, slideTo: 1390, seconds: 0.1, volume: 0.035 },
  ],
  fall: [
    { pitch: 560, slideTo: 90, seconds: 0.4, volume: 0.28 },
    { wave: 'noise', pitch: 900, slideTo: 150, seconds: 0.3, delay: 0.25, volume: 0.25 },
  ],
  ourTurn: melody([-2, 3, 10], 0.09, { wave: 'square', volume: 0.06 }),
  theirTurn: melody([-14, -13, -19], 0.13, { wave: 'sawtooth', volume: 0.08 }),
  won: [
    ...melody([-2, -2, -2, 3, 7, 5, 7, 10], 0.11, { wave: 'square', volume: 0.06 }),
    ...melody([-9, 7, 10, 15], 0.03, { delay: 0.92, seconds: 1.2, volume: 0.15 }),
  ],
  lost: melody([0, -2, -4, -5, -12], 0.24, { volume: 0.22 }),
};

/**
 * By the terrain's digit: a tap on stone, a rustle, a crunch, a splash.
 * @type {Voice[][]}
 */
export const FOOTSTEPS = [
  [{ pitch: 420, slideTo: 260, seconds: 0.05, volume: 0.2 }],
  [{ wave: 'noise', pitch: 1100, seconds: 0.06, volume: 0.2 }],
  [{ wave: 'noise', pitch: 3200, slideTo: 1400, seconds: 0.11, volume: 0.14 }],
  [{ wave: 'noise', pitch: 600, slideTo: 1800, seconds: 0.11, volume: 0.2 }],
  [{ pitch: 190, slideTo: 120, seconds: 0.08, volume: 0.3 }],
  [{ wave: 'sine', pitch: 300, slideTo: 900, seconds: 0.1, volume: 0.2 }],
];
