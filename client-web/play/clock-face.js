// How a contest's clock is written.
import { el } from '../lib/dom.js';
import { addTexts } from '../lib/i18n.js';

addTexts({
  'clock.label': { en: '{seat}’s clock', ja: '{seat}の持ち時間' },
});

/** From here down, a clock shows tenths, and its owner hears each second. */
export const LAST_SECONDS_MS = 10_000;

/** @param {number} ms */
export function written(ms) {
  const seconds = Math.floor(ms / 1000);
  const whole = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return ms < LAST_SECONDS_MS ? [whole, el('small', {}, `.${Math.floor(ms / 100) % 10}`)] : [whole];
}
