// Duel's own sounds. Those of walking and fighting are SRPG's, and the room page has the fanfare of the end.
import { melody } from '../../lib/audio.js';

/** @import { Voice } from '../../lib/audio.js' */

/** @type {(delay: number) => Voice} */
const drum = (delay) => ({ wave: 'sine', pitch: 130, slideTo: 48, seconds: 0.22, volume: 0.5, delay });

/** @satisfies {Record<string, Voice[]>} */
export const DUEL_SOUNDS = {
  enlist: [
    { wave: 'noise', pitch: 2400, slideTo: 600, seconds: 0.1, volume: 0.16 },
    ...melody([3, 10], 0.05),
  ],
  crown: melody([10, 14, 17, 22], 0.055, { wave: 'sine', seconds: 0.3, volume: 0.17 }),
  deployed: [drum(0), ...melody([3, 10], 0.1, { wave: 'square', volume: 0.05 })],
  reveal: [
    ...[0, 0.12, 0.24].map(drum),
    ...melody([-9, -2, 3], 0.12, { wave: 'sawtooth', seconds: 0.5, volume: 0.07 }),
  ],
  flag: [
    { wave: 'noise', pitch: 700, slideTo: 2600, seconds: 0.18, volume: 0.14 },
    ...melody([12, 17], 0.06),
  ],
  pointWon: melody([10, 14, 17, 22, 26], 0.07, { wave: 'sine', seconds: 0.5, volume: 0.2 }),
  pointLost: melody([5, 1, -2], 0.13, { seconds: 0.45, volume: 0.24 }),
  matchPoint: [0.55, 0.75, 1.25, 1.45].map(drum),
};

/**
 * The units of a revealed army land on a rising scale.
 * @param {number} index
 */
export const landing = (index) => melody([index * 2 - 2], 0.06, { wave: 'square', volume: 0.05 });
