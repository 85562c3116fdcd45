// Tank Change's sounds.
import { melody } from '../../lib/audio.js';

/** @import { Voice } from '../../lib/audio.js' */

/** @satisfies {Record<string, Voice[]>} */
export const SOUNDS = {
  select: [
    { pitch: 620, slideTo: 930, seconds: 0.11, volume: 0.42 },
    { wave: 'sine', pitch: 1860, seconds: 0.07, delay: 0.03, volume: 0.06 },
  ],
  deselect: [{ pitch: 700, slideTo: 470, seconds: 0.09, volume: 0.28 }],
  bad: [
    { wave: 'square', pitch: 185, slideTo: 170, seconds: 0.1, volume: 0.11 },
    { wave: 'square', pitch: 139, slideTo: 120, seconds: 0.2, delay: 0.11, volume: 0.11 },
  ],
  alarm: melody([19, 19], 0.09, { wave: 'square', seconds: 0.06, volume: 0.04, delay: 0.1 }),
  shot: [
    { wave: 'noise', pitch: 5200, slideTo: 500, seconds: 0.14, volume: 0.4 },
    { wave: 'sine', pitch: 260, slideTo: 60, seconds: 0.16, volume: 0.5 },
  ],
  blast: [
    { wave: 'noise', pitch: 2200, slideTo: 70, seconds: 0.8, volume: 0.7 },
    { wave: 'sine', pitch: 120, slideTo: 34, seconds: 0.5, volume: 0.6 },
  ],
  poof: [{ wave: 'sine', pitch: 280, slideTo: 880, seconds: 0.12, volume: 0.32 }],
  goal: melody([10, 15, 19], 0.06, { wave: 'sine', volume: 0.14, delay: 0.06 }),
  hint: melody([15, 22], 0.08, { wave: 'sine', seconds: 0.35, volume: 0.14 }),
  stuck: melody([-2, -3, -4, -9], 0.15, { delay: 0.1 }),
  clear: [
    ...melody([3, 7, 10, 15, 12, 15, 17], 0.11, { wave: 'square', volume: 0.06 }),
    ...melody([-21, -14, -16, -14], 0.2, { volume: 0.25 }),
    ...melody([-9, 10, 15, 19], 0.025, { delay: 0.8, seconds: 1.1, volume: 0.15 }),
  ],
};

/**
 * The engine, for a drive of that length.
 * @type {(ms: number) => Voice[]}
 */
export const engine = (ms) => [
  { wave: 'sawtooth', pitch: 58, slideTo: 96, seconds: ms / 1000 + 0.12, volume: 0.09 },
  { wave: 'noise', pitch: 420, seconds: ms / 1000 + 0.12, volume: 0.18 },
];
