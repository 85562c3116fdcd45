// What the two changing buttons offer at each moment, and the keys that do the same.
import { nextStop } from '../../ui/focus.js';
import { confirmFirst } from '../../ui/widgets.js';
import { readyUnits } from './model.js';

/** @import { Session } from '../../play/session.js' */
/** @import { Command } from './controls.js' */
/** @import { Orders } from './orders.js' */
/** @import { Surface } from './surface.js' */

/**
 * Asks first if that would waste an attack, or the whole turn.
 * @param {Session} session
 */
export function endTurn(session) {
  const send = () => session.act({ kind: 'end_turn' });
  /** @type {import('./model.js').State} */
  const state = session.state;
  const ready = readyUnits(state);
  if (!session.seats.length || !ready.length) return;
  if (ready.some(({ attacks }) => attacks?.length)) confirmFirst('srpg.end_turn', send);
  else send();
}

/**
 * While a turn is played out. A player's first button stays, so that the others do not shift.
 * @type {(session: Session, skip: () => void) => (Command | undefined)[]}
 */
export const skipCommands = (session, skip) => [
  session.seats.length ? { key: 'srpg.end_turn', glyph: 'flag', run() {}, disabled: true } : undefined,
  { key: 'srpg.skip', glyph: 'forward', run: skip, primary: true },
];

/** @type {(units: import('./model.js').Unit[], orders: Orders, surface: Surface, backwards?: boolean) => void} */
export function selectNext(units, orders, surface, backwards = false) {
  const cells = units.map(({ at }) => at);
  const stop = nextStop(cells, orders.selected?.at ?? [], backwards);
  const next = units.find(({ at }) => at === stop);
  if (!next) return;
  orders.select(next);
  surface.jumpTo(next.at, 4);
}

/**
 * The first button leads back, or out of the turn; the second leads on.
 * @type {(session: Session, orders: Orders, surface: Surface) => (Command | undefined)[]}
 */
export function battleCommands(session, orders, surface) {
  const ready = readyUnits(session.state);
  if (!session.seats.length || !ready.length) return [];
  const offline = session.link !== 'up';
  if (orders.to) {
    const attack = orders.targetId !== undefined;
    const takeBack = () => orders.select(orders.selected);
    return [
      { key: 'srpg.take_back', glyph: 'undo', run: takeBack, disabled: orders.sending },
      {
        key: attack ? 'srpg.attack' : 'srpg.wait',
        glyph: attack ? 'sword' : 'check',
        run: () => orders.confirm(),
        primary: true,
        disabled: offline || !orders.complete,
      },
    ];
  }
  return [
    orders.selected
      ? { key: 'srpg.cancel', glyph: 'close', run: () => orders.back() }
      : { key: 'srpg.end_turn', glyph: 'flag', run: () => endTurn(session), disabled: offline },
    { key: 'srpg.next_unit', glyph: 'next', run: () => selectNext(ready, orders, surface) },
  ];
}
