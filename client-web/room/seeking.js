// Waiting for a stranger, and the ways out of that: the bot, or the start page.
import { hasEnded, SUMMARIES } from '../games/index.js';
import { ROOT } from '../net/addresses.js';
import { openRoom } from '../start/open-room.js';
import { button, toastRefusal } from '../ui/widgets.js';
import { notice } from './notices.js';

/** @import { Session } from './session.js' */

const OFFER_BOT_AFTER_MS = 10_000;

/**
 * Whether the server would send the next who asks for a match to this room.
 * @param {Session} session
 */
export const isSeeking = ({ game, state, seats, emptySeats, members, needsInvite }) =>
  seats.length > 0 &&
  emptySeats.length > 0 &&
  members.listed &&
  !needsInvite &&
  !hasEnded(game, state.status);

/**
 * Returns a function that gives the notice, while there is one.
 * @type {(session: Session, changed: () => void) => () => HTMLElement | undefined}
 */
export function seekingNotice(session, changed) {
  const { withBot } = SUMMARIES[session.game];
  let timer = 0;
  let waitedLong = false;
  let leaving = false;

  /**
   * The seat goes first, or a stranger would be matched with somebody who has gone.
   * @param {() => unknown} go
   */
  async function giveUp(go) {
    if (leaving) return;
    leaving = true;
    if (await session.leave()) await go();
    leaving = false;
  }

  async function joinBot() {
    const refusal = withBot && (await openRoom(session.game, withBot.options, withBot.seats));
    if (refusal) toastRefusal(refusal.code);
  }

  return () => {
    if (!isSeeking(session)) {
      clearTimeout(timer);
      [timer, waitedLong] = [0, false];
      return;
    }
    timer ||= setTimeout(() => {
      waitedLong = true;
      changed();
    }, OFFER_BOT_AFTER_MS);
    const stop = button('seek.stop', () => giveUp(() => location.assign(ROOT)));
    if (!waitedLong || !withBot) return notice('ask', 'seek.waiting', {}, stop);
    return notice(
      'ask',
      'seek.long',
      {},
      button('seek.bot', () => giveUp(joinBot), { look: 'primary' }),
      stop,
    );
  };
}
