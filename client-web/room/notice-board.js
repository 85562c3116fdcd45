// Shows the one notice that matters most.
import { hasEnded } from '../games/index.js';
import { el, setContent } from '../lib/dom.js';
import { seatNotice, urgentNotice } from './notices.js';
import { roundEndNotice } from './round-end.js';
import { Search } from './seeking.js';

/** @import { Session } from '../play/session.js' */

/** @type {(session: Session, stage: HTMLElement) => { element: HTMLElement, render: () => void }} */
export function noticeBoard(session, stage) {
  const element = el('div', { class: 'notices', 'aria-live': 'polite' });
  const search = new Search(session, render);
  const roundEnd = roundEndNotice(session, render);
  /** The round whose end the board has shown. The notice waits for that, so as not to give it away. */
  let shownToEnd = 0;

  function endNotice() {
    if (!hasEnded(session.game, session.state.status)) return;
    if (stage.getAttribute('aria-busy') !== 'true') shownToEnd = session.round;
    if (shownToEnd === session.round) return roundEnd();
  }

  function render() {
    const waiting = search.notice();
    const hadFocus = element.contains(document.activeElement);
    setContent(element, urgentNotice(session, render) ?? endNotice() ?? waiting ?? seatNotice(session) ?? '');
    if (hadFocus && document.activeElement === document.body)
      /** @type {HTMLElement | null} */ (element.querySelector('.button'))?.focus({ preventScroll: true });
  }

  new MutationObserver(render).observe(stage, { attributeFilter: ['aria-busy'] });
  return { element, render };
}
