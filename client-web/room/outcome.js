// The end of a contest: who won and why, in words and in sound, and the way to the rematch.
import { melody, play } from '../lib/audio.js';
import { el } from '../lib/dom.js';
import { addTexts, t } from '../lib/i18n.js';
import { holderName, namesOf } from '../play/names.js';
import { verdictOn } from '../play/verdict.js';
import { button } from '../ui/widgets.js';
import { mainButton, spare } from './notice.js';
import { isOpenToStrangers, seekAnother } from './notices.js';
import { replayLink } from './round-end.js';

/** @import { Content } from '../lib/dom.js' */
/** @import { Outcome } from '../net/protocol.js' */
/** @import { Session } from '../play/session.js' */
/** @import { Notice } from './notice.js' */

addTexts({
  'outcome.score': { en: 'Score: {score}.', ja: '通算 {score}。' },
  'outcome.rematch': { en: 'Rematch', ja: '再戦' },
  'outcome.seek': { en: 'New opponent', ja: '別の相手' },
});

const FANFARES = {
  won: [
    ...melody([3, 7, 10, 15, 10, 15], 0.11, { wave: 'square', volume: 0.07 }),
    ...[3, 10, 15, 19].flatMap((note) => melody([note], 0.45, { delay: 0.7, volume: 0.12 })),
  ],
  lost: [
    ...melody([7, 5, 2, 0], 0.22, { volume: 0.16 }),
    ...melody([-12], 0.5, { delay: 0.66, volume: 0.16 }),
  ],
  tie: melody([3, 8, 5, 10], 0.17, { volume: 0.16 }),
  off: melody([5, 0], 0.16, { wave: 'sine', volume: 0.16 }),
};

/**
 * How the round went for this browser. Spectators, and two at one screen, cheer whoever won.
 * @type {(session: Session, outcome: Outcome) => keyof typeof FANFARES}
 */
function moodOf({ contest: { winners }, seats }, { ranks }) {
  if (!winners.length) return 'off';
  if (winners.length > 1 && winners.length === Object.keys(ranks).length) return 'tie';
  return !seats.length || winners.some((seat) => seats.includes(seat)) ? 'won' : 'lost';
}

/** @param {Session} session */
export function playFanfare(session) {
  const { outcome } = session.contest;
  if (outcome) play(FANFARES[moodOf(session, outcome)]);
}

/**
 * Who played in those seats, whoever holds them now.
 * @type {(session: Session, seats: string[]) => Content}
 */
function playersIn(session, seats) {
  const { members, contest } = session;
  // At one screen, all seats have the same name.
  const names = new Set(Object.values(contest.names ?? {})).size > 1 ? contest.names : {};
  const player = (/** @type {string} */ seat) => ({
    name: names?.[seat] ?? '',
    bot: members.seats[seat]?.bot,
  });
  return namesOf(seats.map((seat) => holderName(session, seat, player(seat))));
}

/** @type {(session: Session, outcome: Outcome) => Content[]} */
function verdict(session, outcome) {
  const { game, seats, contest } = session;
  const { winners, score } = contest;
  // The score starts afresh when a seat changes hands, so a win that it counts was this player's own.
  const isOwnWin = seats.join() === winners.join() && score[seats[0]] > 0;
  const tone = isOwnWin ? 'you_win' : moodOf(session, outcome) === 'lost' ? 'lost' : 'won';
  const [headline, reason] = verdictOn(game, outcome, (some) => playersIn(session, some), tone);
  return [el('strong', {}, ...headline), ' ', ...reason];
}

/** @type {(session: Session) => Notice | undefined} */
export function outcomeNotice(session) {
  const { contest, seats, emptySeats, absences, members, round } = session;
  if (!contest.outcome) return;
  if (session.isParty) return { tone: 'calm', words: [], buttons: [replayLink(session)], look: 'round-end' };
  const words = verdict(session, contest.outcome);
  if (round > 1 && session.scoreLine) words.push(' ', t('outcome.score', { score: session.scoreLine }));
  const buttons = [replayLink(session)];
  if (seats.length && !emptySeats.length && !members.offer && !session.next) {
    buttons.unshift(mainButton('outcome.rematch', () => session.act({ kind: 'restart' })));
    if (session.hasPartner && isOpenToStrangers(session) && !absences.abandoned.length)
      buttons.push(spare(button('outcome.seek', () => seekAnother(session))));
  }
  return { tone: 'ask', words, buttons, look: 'round-end' };
}
