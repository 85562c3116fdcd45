// The card over the map at the end of a battle.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { editorUrl } from '../../net/addresses.js';
import { button, linkButton } from '../../ui/widgets.js';
import { playInNewRoom } from './campaign.js';
import { withGlyph } from './icons.js';
import { portrait } from './pictures.js';
import { battleTitle } from './summary.js';

/** @import { Session } from '../../play/session.js' */
/** @import { SoloState } from './solo.js' */

/** @param {SoloState} state */
function verdict({ status, units, scenario, scenario_count: count, losses }) {
  if (status === 'lost') return units.some(({ called }) => called === 'own') ? 'leader_fell' : 'routed';
  if (scenario === count) return 'last';
  return losses ? 'costly' : 'flawless';
}

/** @type {(session: Session, state: SoloState) => HTMLElement} */
export function finishCard(session, state) {
  const { status, scenario } = state;
  const winners = state.units.filter(({ called }) => (called === 'own') === (status === 'won')).slice(0, 3);
  /** @type {(key: string, value: number) => HTMLElement} */
  const tally = (key, value) => el('p', {}, t(key), ' ', el('b', {}, String(value)));
  const title = t(`srpg.finish.${status}`);
  const card = el(
    'section',
    { class: 'card srpg-finish', 'data-outcome': status, 'aria-label': title, tabindex: '-1' },
    el('div', { class: 'srpg-winners' }, ...winners.map((unit) => portrait(() => unit).canvas)),
    el('h2', {}, title),
    el('p', {}, el('b', { class: 'srpg-title' }, battleTitle(state)), t(`srpg.finish.${verdict(state)}`)),
    el(
      'div',
      { class: 'row srpg-tally' },
      tally('srpg.finish.turns', state.turn),
      tally('srpg.finish.losses', state.losses),
    ),
  );
  if (!session.seats.length) return card;
  const onward = status === 'won' && scenario && scenario < state.scenario_count;
  const restart = () => session.act({ kind: 'restart' });
  const choices = el('div', { class: 'row' });
  choices.append(
    button('srpg.finish.again', restart, { icon: 'restart', look: onward ? undefined : 'primary' }),
  );
  if (onward) {
    const next = () => playInNewRoom(session, { mode: 'battle', scenario: scenario + 1 });
    choices.append(withGlyph(button('srpg.finish.next', next, { look: 'primary' }), 'next'));
  }
  if (!scenario)
    choices.append(linkButton('srpg.edit.link', editorUrl({ room: session.room }), { icon: 'pencil' }));
  card.append(choices);
  return card;
}
