// The places that lie in the lines of fire. They are asked for, as few screens show them.

/** @import { Session } from '../../play/session.js' */
/** @import { Cell, State } from './model.js' */

/**
 * Returns a function that gives the places for a state, or none until the server has answered.
 * @type {(session: Session, changed: () => void) => (state: State) => Cell[]}
 */
export function placesUnderFire(session, changed) {
  /** @type {Map<string, Cell[]>} By the lines that they lie on. */
  const known = new Map();
  /** @type {State | undefined} */
  let askedAt;

  async function ask() {
    askedAt = session.state;
    const result = await session.ask({ kind: 'under_fire' });
    if (!result) return;
    // Answers come in order with updates, so this one is about the newest state.
    known.set(String(session.state.fire), result.cells);
    changed();
  }

  return (state) => {
    if (session.link === 'up' && askedAt !== session.state && !known.has(String(session.state.fire))) ask();
    return known.get(String(state.fire)) ?? [];
  };
}
