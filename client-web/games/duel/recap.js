// The latest turn that somebody may have missed: which it is, how things stood before it, and what it came to.
import { t } from '../../lib/i18n.js';
import { sentences } from '../../ui/narrator.js';
import { unitName } from '../srpg/inspector.js';
import { narrate } from '../srpg/narration.js';
import { flagsOf, standIn } from './model.js';
import { DUEL_TELLING, sideName } from './telling.js';

/** @import { Unit } from '../srpg/model.js' */
/** @import { DuelState, Turn } from './model.js' */

/**
 * The turn that is on, once somebody else has acted in it; or else the one before.
 * @type {(state: DuelState) => Turn | null}
 */
export function latestTurn({ this_turn: current, last_turn: last, to_move: mover, held }) {
  return current?.events.length && !(mover && held.includes(mover)) ? current : last;
}

/**
 * The same, while it is news: it was not the viewer's own, and nobody has acted since.
 * @param {DuelState} state
 */
export function freshTurn(state) {
  const turn = latestTurn(state);
  const isOvertaken = turn !== state.this_turn && state.this_turn?.events.length;
  return turn && turn.side !== state.viewer && !isOvertaken ? turn : undefined;
}

/**
 * The units as that turn found them. What one had left before the blow that felled it is not known, and not shown.
 * @type {(state: DuelState, turn: Turn) => DuelState}
 */
export function before(state, turn) {
  const since = [...turn.events, ...(turn === state.this_turn ? [] : (state.this_turn?.events ?? []))];
  /** @type {Map<number, Unit>} */
  const units = new Map(state.units.map((unit) => [unit.id, { ...unit, acted: false }]));
  for (const event of since.reverse()) {
    const fallen = state.fallen.find(({ id }) => id === event.unit);
    if (event.kind === 'unit_fell' && fallen) units.set(fallen.id, { ...standIn(state, fallen), hp: 0 });
    const unit = units.get(event.kind === 'unit_struck' ? event.target : event.unit);
    if (unit && event.kind === 'unit_moved') [unit.at] = event.path;
    if (unit && event.kind === 'unit_struck' && event.hp) unit.hp = event.hp + event.damage;
  }
  return { ...state, isRewound: true, units: [...units.values()] };
}

/** @type {(state: DuelState, turn: Turn) => string} */
export const recapTitle = (state, turn) =>
  t(turn === state.this_turn && state.to_move ? 'duel.recap.so_far' : 'duel.recap.title', {
    side: sideName(turn.side),
  });

/**
 * A line for each action.
 * @type {(state: DuelState, turn: Turn) => string[]}
 */
export const recapLines = (state, turn) =>
  turn.events.length ? narrate(turn.events, before(state, turn), DUEL_TELLING) : [t('duel.recap.passed')];

/**
 * In a line or two: who fell and who was hurt, or else how many moved; and the flags that the side has now.
 * @type {(state: DuelState, turn: Turn) => string}
 */
export function recapInBrief(state, turn) {
  const { events, side } = turn;
  const blows = events.filter((event) => event.kind === 'unit_struck');
  const fates = before(state, turn).units.map((unit) => {
    const taken = blows.filter(({ target }) => target === unit.id);
    const [name, damage] = [unitName(unit), taken.reduce((sum, blow) => sum + blow.damage, 0)];
    if (taken.some(({ hp }) => !hp)) return t('duel.recap.fell', { name });
    return damage > 0 && unit.side !== side && t('duel.recap.hurt', { name, damage });
  });
  const count = events.filter((event) => event.kind === 'unit_moved' && event.path.length > 1).length;
  const flags = flagsOf(state, side);
  return sentences(
    sentences(...fates) || t(count ? 'duel.recap.moved' : 'duel.recap.passed', { count }),
    flags > 0 && t('duel.recap.flags', { count: flags }),
  );
}
