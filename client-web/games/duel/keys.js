// Duel's own keys, on top of a battle's.
import { nextStop } from '../../ui/focus.js';
import { keyLines } from '../srpg/keys.js';

/** @import { Battle } from '../srpg/battle.js' */
/** @import { Deployment } from './deployment.js' */
/** @import { DuelState } from './model.js' */

const KEYS = {
  deploying: ['duel.key.next', 'duel.key.class', 'duel.key.crown', 'duel.key.swap', 'duel.key.ready'],
  playing: ['back', 'next', 'move', 'target', 'unit', 'shift', 'end', 'threats', 'duel.key.recap', 'repeat'],
  watching: ['unit', 'duel.key.threats', 'duel.key.recap', 'repeat'],
};

/** @type {(state: DuelState, deployment: Deployment) => string[]} */
export const duelKeyLines = ({ held }, { army }) =>
  keyLines([...KEYS[army.length ? 'deploying' : held.length ? 'playing' : 'watching'], 'duel.key.flag']);

/**
 * Returns whether the key means anything while an army is chosen.
 * @type {(battle: Battle, deployment: Deployment, key: string, backwards: boolean) => boolean}
 */
export function deployingKey({ surface, sight }, deployment, key, backwards) {
  const { army, picked } = deployment;
  const kind = sight.state.classes?.[Number(key) - 1];
  if (kind) deployment.become(kind.name);
  else if (key === 'c') deployment.crown();
  else if (key === 's') deployment.moveTo(surface.cursor);
  else if (key === 'e') deployment.confirm();
  else if (key === 'n') {
    const cells = army.map(({ at }) => at);
    const next = nextStop(cells, cells[picked], backwards) ?? cells[picked];
    surface.goTo(next);
    deployment.pick(cells.indexOf(next));
  } else return false;
  return true;
}
