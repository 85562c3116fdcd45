// How loud Driller is, and the slider that sets it.
import { play } from '../../lib/audio.js';
import { el } from '../../lib/dom.js';
import { text } from '../../lib/i18n.js';
import { recall, remember } from '../../lib/storage.js';
import { icon } from '../../ui/icons.js';
import { SOUNDS } from './sounds.js';

/** @import { Voice } from '../../lib/audio.js' */

const FIRST_VOLUME = 0.3;
/** What the voices are multiplied by with the slider at its end. */
const LOUDEST = 2.2;

const kept = recall('driller.volume', FIRST_VOLUME);
let volume = kept >= 0 && kept <= 1 ? Number(kept) : FIRST_VOLUME;

/** @type {(voices: Voice[], at?: number) => void} */
export const sound = (voices, at) => play(voices, { at, level: volume * LOUDEST });

export function volumeSlider() {
  const slider = el('input', { type: 'range', min: '0', max: '1', step: '0.05', value: String(volume) });
  slider.addEventListener('input', () => remember('driller.volume', (volume = slider.valueAsNumber)));
  slider.addEventListener('change', () => sound(SOUNDS.get));
  return el('label', { class: 'driller-volume' }, icon('sound'), text('driller.volume'), slider);
}
