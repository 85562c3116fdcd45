// Driller's tune: sixteen bars for lead, chords, bass and drums, scheduled a little ahead on the audio clock.
import { audioTime } from '../../lib/audio.js';
import { sound } from './volume.js';

/** @import { Voice } from '../../lib/audio.js' */

/** A chord, and eight quavers of lead. A dash holds the note, and a dot is a rest. */
const SCORE = [
  'Am | A4 .  C5  E5 A5  -  G5 E5',
  'Am | G5 -  E5  C5 D5  E5 -  .',
  'F  | F5 .  F5  E5 C5  -  A4 C5',
  'G  | D5 -  B4  G4 B4  D5 -  .',
  'Am | A4 .  C5  E5 A5  -  G5 E5',
  'Am | G5 -  A5  B5 C6  B5 A5 E5',
  'F  | F5 -  A5  F5 E5  D5 C5 D5',
  'E  | E5 -  G#4 B4 E5  -  .  .',
  'F  | A5 -  -   G5 F5  -  C5 F5',
  'G  | G5 -  -   F5 D5  -  B4 D5',
  'C  | E5 G5 C6  -  B5  -  G5 E5',
  'Am | A5 -  -   -  E5  .  C5 E5',
  'Dm | F5 F5 .   D5 A5  -  F5 D5',
  'E  | E5 E5 .   B4 G#5 -  E5 G#5',
  'Am | A5 E5 C5  E5 A5  -  B5 C6',
  'E  | B5 -  G#5 -  E5  D5 C5 B4',
].map((bar) => {
  const [chord, , ...lead] = bar.split(/ +/);
  return { chord, lead };
});

const QUAVERS = 8;
const NOTE_NAMES = 'C.D.EF.G.A.B';
/** In semitones above the chord's root. */
const BASS = { calm: [0, 12, 7, 12, 0, 12, 7, 12], tense: [0, 0, 1, 0, 0, 0, 1, 0] };
/** Kick, snare and hat. Every fourth bar has the fill. */
const BEATS = { plain: 'khshkksh', fill: 'khshksss' };
/** @type {Record<string, Voice>} */
const DRUMS = {
  k: { wave: 'sine', pitch: 150, slideTo: 45, seconds: 0.13, volume: 0.34 },
  s: { wave: 'noise', pitch: 5000, slideTo: 1800, seconds: 0.11, volume: 0.12 },
  h: { wave: 'noise', pitch: 14000, seconds: 0.03, volume: 0.05 },
};
/** Each stage has its key, in semitones from A minor. */
const KEYS = [0, 2, -2, 3, -3, 1, 4, -1, 2, 5];
const QUAVER_SECONDS = { calm: 0.205, tense: 0.16 };
const LOOK_AHEAD_SECONDS = 0.25;
const REFILL_MS = 80;

/** @param {string} note such as G#4; the result counts from the A above middle C */
const semitonesOf = (note) =>
  NOTE_NAMES.indexOf(note[0]) + Number(note[1] === '#') + (Number(note.at(-1)) - 4) * 12 - 9;

/** @type {(quaver: number, stage: number, mood: 'calm' | 'tense') => Voice[]} */
function voicesAt(quaver, stage, mood) {
  const [bar, beat] = [Math.floor(quaver / QUAVERS) % SCORE.length, quaver % QUAVERS];
  const { chord, lead } = SCORE[bar];
  const length = QUAVER_SECONDS[mood];
  /** @type {(semitones: number, quavers: number, wave: OscillatorType, volume: number) => Voice} */
  const note = (semitones, quavers, wave, volume) => ({
    pitch: 440 * 2 ** ((semitones + KEYS[(stage - 1) % KEYS.length]) / 12),
    seconds: length * quavers,
    wave,
    volume,
  });
  const root = semitonesOf(`${chord[0]}2`);
  const voices = [note(root + BASS[mood][beat], 1.2, 'triangle', 0.22)];
  voices.push(DRUMS[BEATS[bar % 4 === 3 ? 'fill' : 'plain'][beat]]);
  if (/^[A-G]/.test(lead[beat])) {
    let held = 1;
    while (lead[beat + held] === '-') held++;
    voices.push(note(semitonesOf(lead[beat]), held * 1.4, 'square', 0.055));
    voices.push({ ...note(semitonesOf(lead[beat]), held * 1.4, 'sine', 0.025), delay: length * 1.5 });
  }
  if (mood === 'tense') {
    voices.push({ ...DRUMS.h, delay: length / 2 });
    if (beat % 2 === 0) voices.push(note(beat % 4 ? 18 : 24, 0.6, 'sine', 0.06));
  } else if (beat % 2) {
    for (const step of [chord[1] === 'm' ? 3 : 4, 7])
      voices.push(note(root + 24 + step, 0.7, 'triangle', 0.04));
  }
  return voices;
}

export class Music {
  #timer = 0;
  #quaver = 0;
  #nextAt = 0;
  #stage = 1;
  /** @type {'calm' | 'tense'} */
  #mood = 'calm';

  /**
   * Plays while the miner digs. It carries on from its bar, and begins anew with each stage.
   * @type {(state: import('./model.js').State, running: boolean) => void}
   */
  follow({ stage, danger, out, tick }, running) {
    if (stage !== this.#stage || tick === 0) this.#quaver = 0;
    this.#stage = stage;
    this.#mood = danger ? 'tense' : 'calm';
    if (running && !out) this.#timer ||= setInterval(() => this.#refill(), REFILL_MS);
    else this.stop();
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = 0;
    this.#quaver -= this.#quaver % QUAVERS;
  }

  #refill() {
    const now = audioTime();
    if (now === undefined || document.hidden) return;
    if (this.#nextAt < now) this.#nextAt = now + 0.02;
    for (; this.#nextAt < now + LOOK_AHEAD_SECONDS; this.#nextAt += QUAVER_SECONDS[this.#mood])
      sound(voicesAt(this.#quaver++, this.#stage, this.#mood), this.#nextAt);
  }
}
