// What the three buttons of a turn offer at each moment, and the keys that do the same.
import { nextStop } from '../../ui/focus.js';
import { confirmFirst } from '../../ui/widgets.js';
import { armyOf } from './model.js';

/** @import { Battle } from './battle.js' */
/** @import { Command } from './controls.js' */

/** @param {Battle} battle */
const mayEndTurn = ({ sight, orders, spellbound }) =>
  sight.ready.length > 0 && sight.online && !orders.to && !spellbound;

/**
 * Asks first if that would waste an attack, or the whole turn.
 * @param {Battle} battle
 */
export function endTurn(battle) {
  if (!battle.makeWay() || !mayEndTurn(battle)) return;
  const { sight, variant } = battle;
  const { ready, state } = sight;
  const isIdle = ready.length === armyOf(state, state.to_move).length;
  // The question may stay open until the turn has ended in another way.
  const send = () => sight.state === state && sight.act({ kind: 'end_turn' });
  if (ready.some(({ attacks }) => attacks?.length)) confirmFirst('srpg.end_turn', send);
  else if (isIdle && !variant.paysToWait?.()) confirmFirst('srpg.idle_turn', send);
  else send();
}

/** @type {(battle: Battle, backwards?: boolean) => void} */
export function selectNext({ sight: { ready }, orders, surface }, backwards = false) {
  const cells = ready.map(({ at }) => at);
  const stop = nextStop(cells, orders.selected?.at ?? [], backwards);
  const next = ready.find(({ at }) => at === stop);
  if (!next) return;
  orders.select(next);
  surface.jumpTo(next.at, 4);
}

/** @type {(battle: Battle) => Command} */
function stepBack({ orders }) {
  const takeBack = () => orders.select(orders.selected);
  return orders.to
    ? { key: 'srpg.take_back', glyph: 'undo', run: takeBack, disabled: orders.sending }
    : { key: 'srpg.cancel', glyph: 'close', run: () => orders.back(), disabled: !orders.selected };
}

/** @type {(battle: Battle) => Command} */
function stepOn(battle) {
  const { sight, orders, board } = battle;
  if (battle.spellbound)
    return { key: 'srpg.skip', glyph: 'forward', run: () => board.skip(), primary: true };
  if (!orders.to) {
    const run = () => battle.selectNextUnit();
    return { key: 'srpg.next_unit', glyph: 'next', run, disabled: !sight.ready.length };
  }
  const attack = orders.targetId !== undefined;
  return {
    key: attack ? 'srpg.attack' : 'srpg.wait',
    glyph: attack ? 'sword' : 'check',
    run: () => orders.confirm(),
    primary: true,
    disabled: !sight.online || !orders.complete,
  };
}

/**
 * Each keeps its place all through a battle, and ending the turn shares its own with nothing.
 * @type {(battle: Battle) => (Command | undefined)[]}
 */
export function battleCommands(battle) {
  if (!battle.sight.state.held.length) return battle.spellbound ? [stepOn(battle)] : [];
  return [
    { key: 'srpg.end_turn', glyph: 'flag', run: () => endTurn(battle), disabled: !mayEndTurn(battle) },
    stepBack(battle),
    stepOn(battle),
  ];
}
