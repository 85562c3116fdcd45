// The dialog with the other battles, a fresh start, and how to play.
import { el } from '../../lib/dom.js';
import { t, text } from '../../lib/i18n.js';
import { loadStars } from '../../net/stars.js';
import { editorUrl } from '../../net/addresses.js';
import { button, confirmFirst, linkButton, openDialog } from '../../ui/widgets.js';
import { bestTurns, playInNewRoom, scenarioNumbers, scenarioTitle } from './campaign.js';
import { withGlyph } from './icons.js';
import { keyLines, keyList } from './keys.js';
import { wholeTitle } from './own-level.js';

/** @import { Session } from '../../play/session.js' */

export const KEYS = {
  battle: ['back', 'next', 'move', 'target', 'unit', 'shift', 'end', 'threats', 'points', 'repeat'],
  explore: ['move', 'unit', 'shift', 'points', 'repeat'],
};

/** @type {(session: Session, scenario: number) => HTMLElement} */
function scenarioButton(session, scenario) {
  const record = el('small');
  const choice = el('button', { type: 'button', class: 'button' }, scenarioTitle(scenario), record);
  loadStars().then(() => {
    const count = bestTurns(scenario);
    if (count) record.textContent = `★ ${t('srpg.best', { count })}`;
  });
  choice.addEventListener('click', () => playInNewRoom(session, { mode: 'battle', scenario }));
  return choice;
}

/** @param {Session} session */
export function openMenu(session) {
  /** @type {import('./model.js').State} */
  const state = session.state;
  const restart = () => {
    const send = () => session.act({ kind: 'restart' });
    dialog.close();
    if (state.mode === 'battle' && state.status === 'playing') confirmFirst('srpg.restart', send);
    else send();
  };
  const explore = withGlyph(
    button('srpg.mode.explore', () => playInNewRoom(session, {})),
    'map',
  );
  const again = button('srpg.restart', restart, { icon: 'restart' });
  again.hidden = !session.seats.length;
  const edit = linkButton('srpg.edit.link', editorUrl({ room: session.room }), { icon: 'pencil' });
  const scenarios = scenarioNumbers().map((scenario) => scenarioButton(session, scenario));
  // Back must not lead to an open menu.
  addEventListener('pagehide', () => dialog.close(), { once: true });
  const dialog = openDialog(
    'srpg.menu',
    wholeTitle(state),
    el('div', { class: 'srpg-scenarios' }, ...scenarios, edit),
    el('div', { class: 'row' }, explore, again),
    el('p', { class: 'srpg-note' }, text('srpg.rules')),
    keyList(keyLines(KEYS[state.mode])),
  );
}
