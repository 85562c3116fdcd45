// Waiting for a stranger, and the ways out of that: the bot, or the start page.
import { SUMMARIES } from '../games/index.js';
import { noteVisit, visitTo } from '../lib/visits.js';
import { ROOT } from '../net/addresses.js';
import { askForMatch, moveSearchTo } from '../play/match.js';
import { openRoom } from '../play/open-room.js';
import { button, toastRefusal } from '../ui/widgets.js';
import { mainButton, notice } from './notice.js';

/** @import { Session } from '../play/session.js' */

const OFFER_BOT_AFTER_MS = 10_000;
const ASK_AGAIN_MS = 10_000;

/** Lasts from the call for a match until the partner is online. */
export class Search {
  #session;
  #changed;
  #isOn;
  #isLeaving = false;
  #wasUp = false;
  #waitedLong = false;
  #botTimer = 0;
  #askTimer = 0;
  /** @type {Promise<unknown> | undefined} */
  #asking;

  /**
   * @param {Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    this.#isOn = Boolean(visitTo(session.room)?.seeking);
  }

  /** Follows the session, and gives the notice while there is one. */
  notice() {
    this.#follow();
    if (!this.#isOn) return;
    const stop = button('seek.stop', () => this.#giveUp(() => location.assign(ROOT)));
    const { contest, emptySeats, seats } = this.#session;
    const isContest = Boolean(contest.waitsFor);
    if (seats.length && !emptySeats.length)
      return notice('ask', isContest ? 'seek.rival_found' : 'seek.found', {}, stop);
    if (!this.#waitedLong || !SUMMARIES[this.#session.game].withBot)
      return notice('ask', isContest ? 'seek.rival' : 'seek.waiting', {}, stop);
    const { seeking = {} } = this.#session;
    const bot = mainButton(isContest ? 'seek.rival_bot' : 'seek.bot', () =>
      this.#giveUp(() => this.#joinBot(seeking)),
    );
    return notice('ask', 'seek.long', {}, bot, stop);
  }

  #follow() {
    const { link, seats, members, isSeeking, hasPartner, room, contest } = this.#session;
    const isUp = link === 'up';
    const hasJustCome = isUp && !this.#wasUp;
    this.#wasUp = isUp;
    if (!isUp || !isSeeking) this.#askTimer = stopped(this.#askTimer);
    if (!isUp) return;
    // Whoever comes too late has lost the seat.
    if (hasJustCome && this.#isOn && !seats.length) this.#ask();
    const awaitsPartner =
      seats.length > 0 &&
      hasPartner &&
      !contest.isOn &&
      !contest.outcome &&
      !Object.values(members.seats).every((held) => held?.online);
    this.#isOn = isSeeking || (this.#isOn && awaitsPartner);
    if (this.#isOn !== Boolean(visitTo(room)?.seeking) && visitTo(room))
      noteVisit(room, { seeking: this.#isOn });
    if (isSeeking && !this.#askTimer) this.#keepAsking();
    if (this.#isOn) this.#botTimer ||= setTimeout(() => this.#offerBot(), OFFER_BOT_AFTER_MS);
    else [this.#botTimer, this.#waitedLong] = [stopped(this.#botTimer), false];
  }

  #offerBot() {
    this.#waitedLong = true;
    this.#changed();
  }

  /** Somebody may be waiting in another room, and only a call brings the two together. */
  #keepAsking() {
    this.#askTimer = setTimeout(() => this.#keepAsking(), ASK_AGAIN_MS);
    this.#ask();
  }

  #ask() {
    if (this.#isLeaving) return;
    const { game, room: here, admission, seeking, ownName } = this.#session;
    // Whoever has lost the seat is no longer told what the search was for.
    const options = seeking ?? visitTo(here)?.options ?? {};
    this.#asking ??= askForMatch(game, options, admission.key, ownName).then(({ room = here }) => {
      this.#asking = undefined;
      // A stranger may have come while the call was on its way.
      if (room === here || (this.#session.seats.length && this.#session.hasPartner)) return;
      this.#isLeaving = true;
      location.replace(moveSearchTo(game, options, room, admission.key));
    });
  }

  /**
   * The seat goes first, or a stranger would be matched with somebody who has gone.
   * @param {() => unknown} go
   */
  async #giveUp(go) {
    await this.#asking;
    if (this.#isLeaving) return;
    this.#isLeaving = true;
    if (await this.#session.leave()) await go();
    this.#isLeaving = false;
  }

  /** @param {object} options */
  async #joinBot(options) {
    const wish = SUMMARIES[this.#session.game].withBot?.(options);
    const refusal = wish && (await openRoom(this.#session.game, wish.options, wish.seats));
    if (refusal) toastRefusal(refusal.code);
  }
}

/** @param {number} timer */
function stopped(timer) {
  clearTimeout(timer);
  return 0;
}
