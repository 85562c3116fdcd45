// Asking for a seat: what the guest is told, and what the players are.
import { CHIME, play } from '../lib/audio.js';
import { addTexts, phrase } from '../lib/i18n.js';
import { guestName, seatName } from '../play/names.js';
import { button, toast } from '../ui/widgets.js';
import { mainButton, notice, spare } from './notice.js';

/** @import { Guest } from '../net/protocol.js' */
/** @import { Session } from '../play/session.js' */
/** @import { Notice } from './notice.js' */

addTexts({
  'knock.button': { en: 'Ask for a seat', ja: '席をリクエスト' },
  'knock.withdraw': { en: 'Stop asking', ja: 'リクエストをやめる' },
  'knock.needed': {
    en: '{seat}’s seat is free, but you came to watch. A player can let you in.',
    ja: '{seat}の席は空いています。観戦で入った人は、プレイヤーの許可があれば着けます。',
  },
  'knock.waiting': { en: 'You have asked for a seat.', ja: '席をリクエスト中です。' },
  'knock.heard': { en: '{name} asks for a seat.', ja: '{name}が席をリクエストしています。' },
  'knock.heard.many': {
    en: '{name} and others ask for a seat.',
    ja: '{name}たちが席をリクエストしています。',
  },
  'knock.admit': { en: 'Let in', ja: '席に入れる' },
  'knock.hand_over': { en: 'Give my seat', ja: '席をゆずる' },
  'knock.share': { en: 'Give one side', ja: '片方をゆずる' },
  'knock.later': { en: 'Not now', ja: 'あとで' },
  'knock.granted': { en: 'You have a seat: {seat}.', ja: '{seat}の席に着きました。' },
  'error.not_asking': { en: 'They no longer ask for a seat.', ja: 'そのリクエストは取り消されました。' },
  'error.not_found': { en: 'They are no longer here.', ja: 'その人はもういません。' },
});

/** However many ask, and however often, the players hear of it no more often than this. */
const QUIET_MS = 30_000;

/** @param {Session} session */
export const knockButton = (session) =>
  session.knocking.isOn
    ? button('knock.withdraw', () => session.knock(false))
    : mainButton('knock.button', () => session.knock(true));

/**
 * Gives that guest a free seat, or else one of this player's own. Nobody takes over in the middle of a contest.
 * @type {(session: Session, guest: Guest) => HTMLElement | false}
 */
export function admitButton(session, { member }) {
  const { emptySeats, seats, contest } = session;
  if (!seats.length || contest.isOn) return false;
  const key = emptySeats.length ? 'knock.admit' : seats.length > 1 ? 'knock.share' : 'knock.hand_over';
  const control = mainButton(key, () => session.admit(member, session.emptySeats[0] ?? session.seats.at(-1)));
  // Another guest's button, or one for another seat, is a new one.
  control.dataset.subject = `${member} ${emptySeats[0] ?? ''}`;
  return control;
}

/** @param {Session} session */
const isBetweenRounds = ({ over, contest, seq, isParty }) =>
  over || !contest.begun || ((seq === 0 || isParty) && !contest.isOn);

/**
 * For a spectator. While a round is played in all seats there is none, and the footer has the button.
 * @type {(session: Session) => Notice | undefined}
 */
export function guestNotice(session) {
  const { admission, knocking, emptySeats, over, next } = session;
  const { turnedAway, maySit, claim, keepsSeats } = admission;
  if (claim || next) return;
  if (admission.isLate) return notice('calm', 'seat.round_on', {});
  const seat = emptySeats.length ? seatName(session, emptySeats[0]) : '';
  if (seat && keepsSeats) return notice('calm', 'seat.kept', {});
  if (seat && maySit && !turnedAway)
    return notice(
      'calm',
      'seat.free',
      { seat },
      mainButton('seat.take', () => session.sit(session.emptySeats.slice(0, 1))),
    );
  const knock = knockButton(session);
  if (knocking.isOn) return notice('calm', 'knock.waiting', {}, knock);
  if (turnedAway) return notice('calm', `seat.${turnedAway}`, {}, knock);
  if (seat) return notice('calm', 'knock.needed', { seat }, knock);
  if (over) return { tone: 'calm', words: [], buttons: [knock] };
}

export class SeatRequests {
  #session;
  #changed;
  /** @type {Set<string>} Those who were told "Not now", until a round begins or ends or a seat changes. */
  #putOff = new Set();
  /** Runs after "Not now", or the next of a crowd would bring the notice straight back. */
  #respite = 0;
  #situation = '';
  /** @type {string[]} */
  #heard = [];
  #heardAt = -Infinity;
  #wasAsking;

  /**
   * @param {Session} session
   * @param {() => void} changed
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    this.#wasAsking = session.knocking.isOn;
  }

  /**
   * Follows the session, and gives a player's notice while there is a seat to give.
   * @returns {Notice | undefined}
   */
  notice() {
    const session = this.#session;
    const { seats, members, emptySeats, round, over, next, isAlone } = session;
    if (this.#wasAsking && seats.length) {
      toast(...phrase('knock.granted', { seat: seatName(session, seats[0]) }));
      play(CHIME);
    }
    this.#wasAsking = session.knocking.isOn;
    const situation = `${round} ${over} ${emptySeats}`;
    if (situation !== this.#situation) {
      this.#putOff.clear();
      this.#endRespite();
    }
    this.#situation = situation;

    const askers = seats.length
      ? members.guests.filter(({ asks, member }) => asks && !this.#putOff.has(member))
      : [];
    const hasSeatToGive = emptySeats.length > 0 || isBetweenRounds(session) || (isAlone && seats.length > 1);
    const admit =
      askers.length > 0 && hasSeatToGive && !next && !this.#respite && admitButton(session, askers[0]);
    this.#drawAttention(askers, Boolean(admit));
    if (!admit) return;
    const putOff = () => {
      for (const { member } of askers) this.#putOff.add(member);
      this.#respite = setTimeout(() => {
        this.#endRespite();
        this.#changed();
      }, QUIET_MS);
      this.#changed();
    };
    const key = askers.length > 1 ? 'knock.heard.many' : 'knock.heard';
    return notice('ask', key, { name: guestName(askers[0]) }, admit, spare(button('knock.later', putOff)));
  }

  #endRespite() {
    clearTimeout(this.#respite);
    this.#respite = 0;
  }

  /** @type {(askers: Guest[], hasNotice: boolean) => void} */
  #drawAttention(askers, hasNotice) {
    const newcomer = askers.find(({ member }) => !this.#heard.includes(member));
    this.#heard = askers.map(({ member }) => member);
    if (!newcomer || performance.now() - this.#heardAt < QUIET_MS) return;
    this.#heardAt = performance.now();
    play(CHIME);
    if (!hasNotice) toast(...phrase('knock.heard', { name: guestName(newcomer) }));
  }
}
