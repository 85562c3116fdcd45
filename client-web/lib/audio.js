// A small synthesiser, from which the games make their sounds.
import { recall, remember } from './storage.js';

/**
 * @typedef {object} Voice
 * @property {number} pitch in Hz; for noise, where it is cut off
 * @property {number} [slideTo] the pitch at the end
 * @property {number} seconds
 * @property {number} [delay] in seconds
 * @property {number} [volume]
 * @property {OscillatorType | 'noise'} [wave]
 */

const SILENCE = 0.0001;

export let muted = Boolean(recall('muted', false));

/** @type {{ context: AudioContext, output: AudioNode, hiss: AudioBuffer } | undefined} */
let synth;

/** @param {boolean} silent */
export function setMuted(silent) {
  muted = silent;
  remember('muted', muted);
}

/** Browsers let a page make sound only after a gesture, and may take that back when it is hidden. */
function wake() {
  if (muted || !globalThis.AudioContext) return;
  if (!synth) {
    const context = new AudioContext();
    const output = new DynamicsCompressorNode(context);
    output.connect(context.destination);
    const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    hiss.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
    synth = { context, output, hiss };
  }
  if (synth.context.state !== 'running') synth.context.resume().catch(() => {});
}
for (const gesture of ['pointerup', 'mousedown', 'keydown'])
  addEventListener(gesture, wake, { capture: true });

/** The audio clock, in seconds, while sound can be heard. */
export const audioTime = () =>
  !muted && synth?.context.state === 'running' ? synth.context.currentTime : undefined;

/**
 * @param {Voice[]} voices
 * @param {{ at?: number, level?: number }} [how] `at` is on the audio clock; `level` scales every volume
 */
export function play(voices, { at, level = 1 } = {}) {
  if (navigator.userActivation?.isActive) wake();
  if (muted || !synth || !level) return;
  // A suspended context would save the sounds up, and play them all when it wakes.
  if (synth.context.state !== 'running' && !navigator.userActivation?.isActive) return;
  const { context, output, hiss } = synth;
  for (const { pitch, slideTo = pitch, seconds, delay = 0, volume = 0.2, wave = 'triangle' } of voices) {
    const start = (at ?? context.currentTime) + delay;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: hiss, loop: true })
        : new OscillatorNode(context, { type: wave });
    const shaper = source instanceof OscillatorNode ? source : source.connect(new BiquadFilterNode(context));
    const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (shaper);
    frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(slideTo, start + seconds);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(SILENCE, start)
      .linearRampToValueAtTime(volume * level, start + 0.008)
      .exponentialRampToValueAtTime((volume * level) / 3, start + seconds * 0.5)
      .exponentialRampToValueAtTime(SILENCE, start + seconds);
    shaper.connect(envelope).connect(output);
    source.start(start);
    source.stop(start + seconds);
  }
}

/**
 * A tune of even notes, given in semitones from the A above middle C.
 * @type {(semitones: number[], beat: number, voice?: Partial<Voice>) => Voice[]}
 */
export const melody = (semitones, beat, voice = {}) =>
  semitones.map((semitone, i) => ({
    seconds: beat * 2.2,
    ...voice,
    pitch: 440 * 2 ** (semitone / 12),
    delay: (voice.delay ?? 0) + i * beat,
  }));

/** Asks for the player's attention: somebody has arrived, or wants an answer. */
export const CHIME = melody([10, 15], 0.11, { wave: 'sine', seconds: 0.45 });
