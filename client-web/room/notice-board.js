// Shows all notices that are true now.
import { el, setContent } from '../lib/dom.js';
import { nextNotice } from './going-on.js';
import { noticeCard } from './notice.js';
import { carryNotice, linkNotice, seatNotice } from './notices.js';
import { outcomeNotice, playFanfare } from './outcome.js';
import { roundEndNotice } from './round-end.js';
import { SeatRequests } from './seat-requests.js';
import { Search } from './seeking.js';

/** @import { Session } from '../play/session.js' */
/** @import { Offers } from './offers.js' */

/** @type {(session: Session, stage: HTMLElement, offers: Offers) => { element: HTMLElement, render: () => void }} */
export function noticeBoard(session, stage, offers) {
  const [aboutLink, aboutRoom] = [el('div'), el('div')];
  const element = el('div', { class: 'notices', 'aria-live': 'polite' }, aboutLink, aboutRoom);
  const search = new Search(session, render);
  const roundEnd = roundEndNotice(session, render);
  const requests = new SeatRequests(session, render);
  const onward = nextNotice(session, render);
  /** The round whose end the board has shown. The notice waits for that, so as not to give it away. */
  let shownToEnd = session.over ? session.round : 0;

  function endNotice() {
    if (!session.over) return;
    if (shownToEnd !== session.round) {
      if (stage.getAttribute('aria-busy') === 'true') return;
      shownToEnd = session.round;
      playFanfare(session);
    }
    return session.contest.outcome ? outcomeNotice(session) : roundEnd();
  }

  function render() {
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const [waiting, end, request] = [search.notice(), endNotice(), requests.notice()];
    const carry = carryNotice(session, render);
    const aboutSeats = carry ?? waiting ?? seatNotice(session, request);
    // The first main button on the card stays its only one.
    const next = onward(Boolean(end));
    const card = session.next
      ? noticeCard(end, next, offers.notice(), aboutSeats)
      : noticeCard(end, offers.notice(), aboutSeats, next);
    setContent(aboutLink, noticeCard(linkNotice(session)));
    setContent(aboutRoom, card);
    if (!focused || document.activeElement !== document.body) return;
    const buttons = [...element.querySelectorAll('.button')];
    const heir = buttons.find(({ textContent }) => textContent === focused.textContent) ?? buttons[0];
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }

  new MutationObserver(render).observe(stage, { attributeFilter: ['aria-busy'] });
  return { element, render };
}
