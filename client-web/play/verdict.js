// Who won a contest and why, in words.
import { addTexts, hasText, phrase } from '../lib/i18n.js';
import { winnersOf } from './contest.js';

/** @import { Content } from '../lib/dom.js' */
/** @import { Outcome } from '../net/protocol.js' */

addTexts({
  'outcome.you_win': { en: 'You win!', ja: 'あなたの勝ち！' },
  'outcome.won': { en: '{winner} wins!', ja: '{winner}の勝ち！' },
  'outcome.lost': { en: '{winner} wins.', ja: '{winner}の勝ちです。' },
  'outcome.shared': { en: '{winner} share the win.', ja: '{winner}の勝ちです。' },
  'outcome.tie': { en: 'A draw.', ja: '引き分けです。' },
  'outcome.off': { en: 'The round is called off.', ja: 'この対局は不成立です。' },

  'cause.resigned': { en: '{loser} resigned.', ja: '{loser}が投了しました。' },
  'cause.left': { en: '{loser} left the game.', ja: '{loser}が席を立ちました。' },
  'cause.timeout': { en: '{loser} ran out of time.', ja: '{loser}の時間切れです。' },
  'cause.agreed': { en: 'The players agreed to it.', ja: '合意により終了しました。' },
  'cause.off.left': { en: 'A player left before making a move.', ja: '動かす前に席を立った人がいます。' },
  'cause.off.timeout': {
    en: 'Time ran out before it got going.',
    ja: '本格的に始まる前に時間切れになりました。',
  },
});

/**
 * The headline, and the cause if there is a text for it.
 * @param {string} game
 * @param {Outcome} outcome
 * @param {(seats: string[]) => Content} playersIn
 * @param {'won' | 'you_win' | 'lost'} [tone] of a sole winner's headline
 */
export function verdictOn(game, outcome, playersIn, tone = 'won') {
  const winners = winnersOf(outcome);
  const losers = Object.keys(outcome.ranks).filter((seat) => !winners.includes(seat));
  const headline = !winners.length ? 'off' : winners.length === 1 ? tone : losers.length ? 'shared' : 'tie';
  const causes = [`${game}.cause.`, headline === 'off' ? 'cause.off.' : 'cause.'];
  const reason = causes.map((stem) => stem + outcome.cause).find(hasText);
  return [`outcome.${headline}`, reason].map((key) =>
    key ? phrase(key, { winner: playersIn(winners), loser: playersIn(losers) }) : [],
  );
}
