// The end of a contest, on top of what the game says of its last frame.
import { language, t } from '../lib/i18n.js';
import { winnersOf } from '../play/contest.js';
import { verdictOn } from '../play/verdict.js';
import { icon } from '../ui/icons.js';

/** @import { TurnScreen } from '../play/game-replay.js' */
/** @import { Round } from './credits.js' */

/**
 * Right-to-left text in a name cannot reach out of it.
 * @param {string} name
 */
const isolated = (name) => `\u2068${name}\u2069`;

/** @type {(screen: TurnScreen, round: Round) => TurnScreen} */
export const withOutcome = (screen, { game, names }) => ({
  ...screen,
  entry(frame, before) {
    const [entry, { outcome, events }] = [screen.entry(frame, before), frame];
    if (!outcome) return entry;
    /** @param {string[]} seats */
    const playersIn = (seats) =>
      new Intl.ListFormat(language).format(
        seats.map((seat) => (names[seat] ? isolated(names[seat]) : t(`${game}.seat.${seat}`))),
      );
    const [headline, caption] = verdictOn(game, outcome, playersIn).map((words) => words.join(''));
    const winners = winnersOf(outcome);
    // Resigning, a draw and a timeout are no deed of the game's.
    const deed = events.length ? entry : { spoken: [], brief: [], chapter: undefined };
    return {
      headline,
      caption,
      side: winners.length === 1 ? winners[0] : undefined,
      chapter: deed.chapter,
      spoken: [...deed.spoken, caption],
      brief: [...deed.brief, icon('trophy'), events.length ? headline : `${caption} ${headline}`],
    };
  },
});
