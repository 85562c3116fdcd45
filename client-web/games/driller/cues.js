// What each event looks and sounds like.
import { confetti, firework, poof, sparkle } from '../../art/effects.js';
import { prefersStillness } from '../../art/motion.js';
import { GOLD, WATER } from '../../art/palette.js';
import { t } from '../../lib/i18n.js';
import { beam, bubbles, burst, callOut, clang, thud } from './art/sparks.js';
import { CAPSULE, CAPSULE_AIR, centreOf, COLUMNS, HARD, HARD_BLOCK_AIR, HEADINGS } from './model.js';
import { isSolid, letterAt, percentOfTank } from './model.js';
import { chainSound, SOUNDS } from './sounds.js';

/** @import { Effect, Spot } from '../../art/effects.js' */
/** @import { Voice } from '../../lib/audio.js' */
/** @import { Blocks, Cell, GameEvent, State } from './model.js' */
/** @typedef {(effect: Effect, spot: Spot, delay?: number) => void} Show */

/** Rows further from the player than this are neither seen nor heard. */
const NEAR = 7;

/** @type {(blocks: Blocks, state: State) => { cell: Cell, letter: string }[]} */
const nearby = ({ cells, letters }, { player }) =>
  cells
    .map((cell, i) => ({ cell, letter: letters[i] }))
    .filter(({ cell }) => Math.abs(cell[0] - player.at[0]) <= NEAR);

/** @type {(blocks: Blocks, state: State, show: Show) => void} */
function shatter(blocks, state, show) {
  for (const { cell, letter } of nearby(blocks, state)) show(burst(letter, cell), centreOf(cell));
}

/**
 * A place for words about a cell, from which they stay inside the field.
 * @type {(cell: Cell, state: State) => Spot}
 */
const captionSpot = ([row, col], { player }) => ({
  x: Math.min(Math.max(col + 0.5, 1.9), COLUMNS - 1.9),
  y: Math.min(Math.max(row, player.at[0] - 2), player.at[0] + 4),
});

/** @type {(call: string, air: number) => string} */
const airWords = (call, air) => t(`driller.call.${call}`, { percent: percentOfTank(air) });

/** @type {(state: State, show: Show) => void} */
function celebrate({ player }, show) {
  const [row] = player.at;
  show(confetti(COLUMNS, 11), { x: 0, y: row - 6 });
  [1.2, 5.8, 2.4, 4.8].forEach((x, i) => show(firework(i), { x, y: row - 1 - (i % 3) * 0.7 }, 250 + i * 260));
}

/**
 * Plays an event. Returns how hard it shakes the view, in cells.
 * @type {(event: GameEvent, state: State, show: Show, sound: (voices: Voice[]) => void) => number | void}
 */
export function cue(event, state, show, sound) {
  /** @type {Show} Words are news, and always shown. The rest is ornament. */
  const adorn = prefersStillness() ? () => {} : show;
  switch (event.kind) {
    case 'drilled':
      shatter(event, state, adorn);
      sound(SOUNDS.break);
      if (!event.letters.startsWith(HARD)) return;
      show(
        callOut(airWords('air_lost', HARD_BLOCK_AIR), '#ff9b7e', 0.42),
        captionSpot(event.cells[0], state),
      );
      sound(SOUNDS.leak);
      return 0.07;
    case 'hit': {
      const [{ x, y }, heading] = [centreOf(event.at), HEADINGS[event.dir]];
      adorn(clang(event.tick), { x: x - heading.x * 0.42, y: y - heading.y * 0.42 });
      return sound(SOUNDS.hit);
    }
    case 'capsule':
      adorn(bubbles, centreOf(event.at));
      show(callOut(airWords('air', CAPSULE_AIR), WATER.light, 0.42), captionSpot(event.at, state));
      return sound(SOUNDS.get);
    case 'shaking':
      return nearby(event, state).some(({ letter }) => letter !== CAPSULE) ? sound(SOUNDS.creak) : 0;
    case 'landed': {
      const blocks = nearby(event, state).filter(({ letter }) => isSolid(letter));
      const own = new Set(event.cells.map(String));
      for (const [row, col] of blocks.map(({ cell }) => cell)) {
        const struck = !own.has(`${row + 1},${col}`) && isSolid(letterAt(state, [row + 1, col]));
        if (struck) adorn(thud, { x: col + 0.5, y: row + 1 });
      }
      if (blocks.length) sound(SOUNDS.land);
      return Math.min(0.05, blocks.length * 0.012);
    }
    case 'vanished': {
      shatter(event, state, adorn);
      const seen = nearby(event, state);
      if (!seen.length) return;
      const words =
        event.chain > 1 ? t('driller.call.chain', { count: event.chain }) : t('driller.call.match');
      const size = Math.min(0.4 + event.chain * 0.1, 0.75);
      show(callOut(words, GOLD.light, size), captionSpot(seen[seen.length >> 1].cell, state));
      sound(chainSound(event.chain));
      return 0.04;
    }
    case 'low_air':
      return sound(SOUNDS.danger);
    case 'death':
      adorn(poof, { ...centreOf(event.at), scale: 1.5 });
      sound(event.cause === 'air' ? SOUNDS.choke : SOUNDS.crush);
      return event.cause === 'air' ? 0 : 0.16;
    case 'revival':
      shatter(event, state, adorn);
      adorn(beam, centreOf(state.player.at));
      adorn(sparkle, { ...centreOf(state.player.at), scale: 1.4 });
      return sound(SOUNDS.revive);
    case 'stage_clear':
      celebrate(state, adorn);
      return sound(state.status === 'won' ? SOUNDS.won : SOUNDS.clear);
    case 'end':
      if (event.status === 'lost') sound(SOUNDS.gameOver);
  }
}
