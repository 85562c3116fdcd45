// The map and its units in words.
import { t } from '../../lib/i18n.js';
import { listOf, sentences } from '../../ui/narrator.js';
import { remarkOn, unitName } from './inspector.js';
import { signed } from './legend.js';
import { armyOf, calledBy, digitAt, opponentOf, sameCell, unitAt } from './model.js';

/** @import { Chapter } from '../../ui/board-words.js' */
/** @import { Cell, Side, State, Unit } from './model.js' */

/**
 * In a battle a number tells units of one class apart, and is theirs for the whole round.
 * @param {Unit} unit
 */
export const callName = (unit) =>
  unit.max_hp ? t('srpg.words.name', { name: unitName(unit), number: unit.id + 1 }) : unitName(unit);

/** @param {Cell} cell */
export const placeOf = ([row, col]) => t('srpg.words.place', { row: row + 1, col: col + 1 });

/** @type {(state: State, cell: Cell) => string} */
export const terrainAt = (state, cell) => t(`srpg.terrain.${digitAt(state, cell)}`);

/**
 * The terrain, with the cover that it gives to `unit` or to anyone.
 * @type {(state: State, cell: Cell, unit?: Unit) => string}
 */
export function groundAt(state, cell, unit) {
  const terrain = terrainAt(state, cell);
  const { cover } = state.terrain[digitAt(state, cell)];
  const flies = state.classes?.find(({ name }) => name === unit?.class)?.takes_cover === false;
  const covers = state.mode === 'battle' && cover !== 0 && !flies;
  return covers ? t('srpg.words.cover', { terrain, cover: signed(cover) }) : terrain;
}

/** @param {Unit} unit */
function healthOf(unit) {
  if (!unit.max_hp) return t('srpg.words.walker', { name: callName(unit) });
  const health = t('srpg.words.health', { name: callName(unit), hp: unit.hp, most: unit.max_hp });
  return sentences(health, unit.acted && t('srpg.unit.acted'));
}

/**
 * Where it is, the ground, the flag and who stands there.
 * @type {(state: State, cell: Cell, mover?: Unit) => string}
 */
export function cellWords(state, cell, mover) {
  const unit = unitAt(state, cell);
  return sentences(
    t('srpg.cell', { row: cell[0] + 1, col: cell[1] + 1, terrain: groundAt(state, cell, unit ?? mover) }),
    state.flags.some((flag) => sameCell(cell, flag)) && t('srpg.words.flag'),
    unit && healthOf(unit),
  );
}

/** @type {(state: State, unit: Unit) => string} */
export const unitWords = (state, unit) =>
  sentences(
    healthOf(unit),
    t('srpg.words.at', { place: placeOf(unit.at), ground: groundAt(state, unit.at, unit) }),
  );

/** @param {Unit} unit */
export function numbersOf(unit) {
  const [near, far] = unit.reach;
  const reach = near === far ? near : t('srpg.words.span', { from: near, to: far });
  const { attack, defence, speed } = unit;
  return sentences(
    t('srpg.words.numbers', { attack, defence, speed, reach }),
    unit.called !== 'own' && remarkOn(unit),
  );
}

/**
 * Each row as its runs of one terrain.
 * @param {string[]} map
 */
export const rowLines = (map) =>
  map.map((digits, row) => {
    const runs = [...digits.matchAll(/(.)\1*/g)].map(({ 0: run, index }) => {
      const cols =
        run.length > 1 ? t('srpg.words.span', { from: index + 1, to: index + run.length }) : index + 1;
      return `${t(`srpg.terrain.${run[0]}`)} ${cols}`;
    });
    return t('srpg.words.row', { row: row + 1, runs: listOf(runs) });
  });

/**
 * @param {State} state
 * @param {import('./narration.js').Telling} telling
 * @param {(cell: Cell) => void} [choose] makes the units buttons
 * @returns {Chapter[]}
 */
export function describeBoard(state, telling, choose) {
  const { map, viewer } = state;
  const first = viewer ?? 'blue';
  /** @param {Side} side */
  const army = (side) => ({
    title: t(`srpg.words.army.${calledBy(viewer, side)}`),
    lines: armyOf(state, side).map((unit) => {
      const label = sentences(unitWords(state, unit), numbersOf(unit));
      return choose ? { label, choose: () => choose(unit.at) } : label;
    }),
  });
  return [
    { title: t('srpg.words.position'), lines: [telling.position(state)] },
    ...(state.mode === 'battle' ? [army(first), army(opponentOf(first))] : []),
    { title: t('srpg.words.map', { rows: map.length, cols: map[0].length }), lines: rowLines(map) },
  ];
}
