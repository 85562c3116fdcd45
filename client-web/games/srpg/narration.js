// What an update did, in words.
import { t } from '../../lib/i18n.js';
import { sentences } from '../../ui/narrator.js';
import { callName, placeOf, terrainAt } from './description.js';
import { isUnitEvent, unitById } from './model.js';

/** @import { GameEvent, State } from './model.js' */

/**
 * @typedef {object} Telling A game's own words.
 * @property {(event: any, state: any) => string} event that is no unit's
 * @property {(state: any) => string} position
 */

/**
 * A line for each unit's action, with its blows, and one for each of the game's own events.
 * @param {GameEvent[]} events
 * @param {State} state before them, when those who fall were still there
 * @param {Telling} telling
 * @returns {string[]}
 */
export function narrate(events, state, telling) {
  /** @param {number} id */
  const nameOf = (id) => {
    const unit = unitById(state, id);
    return unit ? callName(unit) : '';
  };

  /** @type {(event: GameEvent, next: GameEvent | undefined) => string} */
  function sentence(event, next) {
    if (!isUnitEvent(event)) return telling.event(event, state);
    switch (event.kind) {
      case 'unit_moved': {
        const [name, to] = [nameOf(event.unit), event.path[event.path.length - 1]];
        if (event.path.length > 1)
          return t('srpg.told.moved', { name, place: placeOf(to), terrain: terrainAt(state, to) });
        return t(next?.kind === 'unit_struck' ? 'srpg.told.stands' : 'srpg.told.waits', { name });
      }
      case 'unit_struck': {
        const { damage, hp, counter } = event;
        const blow = t(counter ? 'srpg.told.counter' : 'srpg.told.struck', {
          name: nameOf(counter ? event.unit : event.target),
          damage,
        });
        return sentences(blow, hp > 0 && t('srpg.told.left', { name: nameOf(event.target), hp }));
      }
      case 'unit_fell':
        return t('srpg.told.fell', { name: nameOf(event.unit) });
    }
  }

  /** @type {string[]} */
  const lines = [];
  events.forEach((event, i) => {
    const continues = event.kind === 'unit_struck' || event.kind === 'unit_fell';
    lines.push(sentences(continues && lines.pop(), sentence(event, events[i + 1])));
  });
  return lines.filter(Boolean);
}
