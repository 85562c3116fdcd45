// How loud Driller is, and the slider that sets it.
import { tempo } from '../../art/tempo.js';
import { play } from '../../lib/audio.js';
import { el } from '../../lib/dom.js';
import { labelled } from '../../lib/i18n.js';
import { recall, remember } from '../../lib/storage.js';
import { icon } from '../../ui/icons.js';
import { SOUNDS } from './sounds.js';

/** @import { Voice } from '../../lib/audio.js' */

const FIRST_VOLUME = 0.3;
/** What the voices are multiplied by with the slider at its end. */
const LOUDEST = 2.2;
/** A replay that runs faster would be a din. */
const FASTEST_HEARD = 2;

const kept = recall('driller.volume', FIRST_VOLUME);
let volume = kept >= 0 && kept <= 1 ? Number(kept) : FIRST_VOLUME;

/** @type {(voices: Voice[], at?: number) => void} */
export const sound = (voices, at) =>
  play(voices, { at, level: tempo > FASTEST_HEARD ? 0 : volume * LOUDEST });

export function volumeSlider() {
  const slider = el('input', { type: 'range', min: '0', max: '1', step: '0.05', value: String(volume) });
  slider.addEventListener('input', () => remember('driller.volume', (volume = slider.valueAsNumber)));
  slider.addEventListener('change', () => sound(SOUNDS.get));
  // The arrow keys are the slider's while it has the focus, and a hand on the mouse wants them back.
  slider.addEventListener('click', () => slider.blur());
  return el('div', { class: 'driller-volume' }, icon('sound'), labelled(slider, 'driller.volume'));
}
