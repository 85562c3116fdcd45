// Asks a newcomer for a name, once. It stands in the masthead, where it covers nothing and can be ignored.
import { el } from '../lib/dom.js';
import { addTexts, labelled, onLanguageChange, t } from '../lib/i18n.js';
import { playerName, setPlayerName } from '../lib/player-name.js';
import { recall, remember } from '../lib/storage.js';
import { button, nameBox } from '../ui/widgets.js';

/** @import { Session } from '../play/session.js' */

addTexts({
  'name.prompt': { en: 'What’s your name?', ja: 'お名前は？' },
  'name.prompt.dismiss': { en: 'Stay nameless', ja: '名前なしで続ける' },
});

/** @param {Session} session */
export function namePrompt(session) {
  const box = labelled(nameBox(''), 'name.prompt');
  const save = button('name.save', () => {});
  save.type = 'submit';
  const dismiss = button('name.prompt.dismiss', close, { icon: 'close', look: 'round' });
  const element = el('form', { class: 'name-prompt' }, box, save, dismiss);
  /** @type {HTMLElement | undefined} What it stands after, until it is closed. */
  let anchor;
  const hint = () => (box.placeholder = t('name.prompt'));
  hint();
  onLanguageChange(hint);

  function close() {
    if (element.contains(document.activeElement)) {
      const board = document.querySelector('.stage[tabindex], .stage [tabindex="0"]');
      if (board instanceof HTMLElement) board.focus({ preventScroll: true });
    }
    element.remove();
    anchor = undefined;
  }

  // The games listen on the window, and would take typing for steering.
  element.addEventListener('keydown', (event) => event.stopPropagation());
  element.addEventListener('submit', (event) => {
    event.preventDefault();
    setPlayerName(box.value);
    if (!playerName) return box.focus();
    session.admission.sendName();
    close();
  });
  session.onChange(() => {
    if (playerName || session.ownName) return close();
    // A player who has no hand free needs its room for the game.
    if (session.isParty && (session.contest.isOn || session.over) && session.seats.length) element.remove();
    else if (!element.isConnected) anchor?.after(element);
  });

  return {
    close,
    /**
     * Somebody who plays alone is left in peace.
     * @param {HTMLElement} after
     */
    offer(after) {
      const { seats, hasPartner, members, ownName, isParty, emptySeats } = session;
      const expectsCompany = isParty && emptySeats.length > 0;
      const isInCompany = !seats.length || hasPartner || members.spectators > 0 || expectsCompany;
      if (playerName || ownName || !isInCompany || recall('name_asked', false)) return;
      remember('name_asked', true);
      (anchor = after).after(element);
    },
  };
}
