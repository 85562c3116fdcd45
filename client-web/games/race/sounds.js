// Race's own sounds. Those of the shaft are Driller's.
import { melody } from '../../lib/audio.js';

/** @import { Voice } from '../../lib/audio.js' */

/** @satisfies {Record<string, Voice[]>} */
export const SOUNDS = {
  ready: melody([12, 19], 0.06, { volume: 0.26 }),
  leadTaken: melody([12, 16, 19, 24, 28], 0.055, { wave: 'square', volume: 0.08 }),
  leadLost: melody([15, 11, 8], 0.1, { wave: 'sawtooth', volume: 0.08 }),
  leadChanged: melody([12, 17], 0.08, { wave: 'square', volume: 0.06 }),
  bell: [0, 0.16, 0.32].flatMap((delay) =>
    melody([22, 29], 0, { wave: 'sine', seconds: 0.5, volume: 0.2, delay }),
  ),
  second: melody([24], 0.05, { wave: 'square', volume: 0.07 }),
  whistle: [0, 0.22].map((delay) => ({
    wave: 'sine',
    pitch: 2300,
    seconds: 0.18 + delay * 2,
    volume: 0.25,
    delay,
  })),
};
