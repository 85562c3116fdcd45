// Who is in the room: a chip for each seat, and a footer with the audience and the player's own choices.
import { el, setContent } from '../lib/dom.js';
import { hasText, labelled, t, text } from '../lib/i18n.js';
import { button, checkbox, confirmFirst } from '../ui/widgets.js';
import { audience } from './audience.js';
import { clocks } from './clocks.js';
import { askForName } from './dialogs.js';
import { nextButton } from './going-on.js';
import { guestNotice } from './seat-requests.js';
import { openCarryDialog } from './share-dialogs.js';
import { holderName, seatName } from '../play/names.js';

/** @import { GameRoom } from '../play/manifest.js' */
/** @import { Session } from '../play/session.js' */

/** @type {(session: Session, seat: string) => 'empty' | 'you' | 'bot' | 'online' | 'offline'} */
function presenceOf(session, seat) {
  const holder = session.members.seats[seat];
  if (!holder) return 'empty';
  if (session.seats.includes(seat)) return 'you';
  if (holder.bot) return 'bot';
  return holder.online ? 'online' : 'offline';
}

/** @param {Session} session */
function listingSwitch(session) {
  let asking = 0;
  const { element, box } = checkbox('listing.switch', async (listed) => {
    asking++;
    await session.setListed(listed);
    asking--;
    render();
  });
  function render() {
    element.hidden = !session.seats.length;
    if (!asking) box.checked = session.members.listed;
  }
  return { element, render };
}

/** @type {(session: Session, game: GameRoom) => { seats: HTMLElement, footer: HTMLElement, render: () => void }} */
export function roster(session, game) {
  const time = clocks(session);
  const chips = Object.keys(session.members.seats).map((seat) => {
    const caption = el('div');
    return {
      seat,
      caption,
      chip: el('li', { class: 'seat', 'data-seat': seat }, game.seatPicture(seat), caption, time.faces[seat]),
    };
  });
  const score = el('li', { class: 'score' });
  const cards = chips.map(({ chip }) => chip);
  cards.splice(cards.length === 2 ? 1 : cards.length, 0, score);
  const watchers = audience(session);
  const next = nextButton(session);
  const knock = button('knock.button', () => session.knock(true), { icon: 'hand', look: 'quiet' });
  const rename = button('name.change', () => askForName(session), { icon: 'pencil', look: 'quiet' });
  const listing = listingSwitch(session);
  const carry = button('carry.button', () => openCarryDialog(session), { icon: 'phone', look: 'quiet' });
  const onLeave = () => {
    const forfeits = session.contest.isOn;
    const question = hasText(`${session.game}.forfeit.title`) ? `${session.game}.forfeit` : 'forfeit';
    confirmFirst(forfeits ? question : 'leave', () => session.leave()).classList.toggle(
      'ends-round',
      forfeits,
    );
  };
  const leave = button('leave.button', onLeave, { icon: 'door', look: 'quiet' });

  function render() {
    for (const { seat, chip, caption } of chips) {
      const presence = presenceOf(session, seat);
      const name = holderName(session, seat);
      const side = name.textContent === seatName(session, seat) ? '' : `${seatName(session, seat)} · `;
      chip.dataset.presence = presence;
      chip.classList.toggle('awaited', Boolean(session.contest.waitsFor?.includes(seat)));
      setContent(
        caption,
        name,
        el(
          'small',
          {},
          el('span', { class: session.contest.clock ? 'spoken' : '' }, side),
          t(`presence.${presence}`),
        ),
      );
    }
    score.hidden = !session.scoreLine;
    setContent(score, el('span', { class: 'spoken' }, text('score'), ' '), session.scoreLine);
    time.render();
    watchers.render();
    // Each has its place among the notices at times.
    next.hidden = !session.mayGoOn || (session.over && !session.next);
    knock.hidden = Boolean(
      session.seats.length || session.next || session.admission.claim || guestNotice(session),
    );
    carry.hidden = leave.hidden = !session.seats.length;
    listing.render();
  }

  return {
    seats: labelled(el('ul', { class: 'seats' }, ...cards), 'seats'),
    footer: el(
      'footer',
      { class: 'room-footer' },
      el('div', { class: 'company' }, watchers.element, next, knock),
      time.voice,
      el('div', { class: 'row' }, rename, carry, leave, listing.element),
    ),
    render,
  };
}
