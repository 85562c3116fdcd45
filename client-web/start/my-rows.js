// What a row of the player's games says: who, what and when, and how it went.
import { CARDS, SUMMARIES } from '../games/index.js';
import { el } from '../lib/dom.js';
import { addTexts, hasText, labelled, language, t } from '../lib/i18n.js';
import { replayUrl, watchUrl } from '../net/addresses.js';
import { icon } from '../ui/icons.js';
import { playerNames } from './room-list.js';

/** @import { MyRoom } from '../net/api.js' */
/** @import { Row } from './room-list.js' */

addTexts({
  'mine.your_turn': { en: 'Your turn', ja: 'あなたの番' },
  'mine.own_level': { en: 'Own map', ja: '自作マップ' },
  'mine.replay': { en: 'Replay', ja: 'リプレイ' },
  'mine.result.won': { en: 'Won', ja: '勝ち' },
  'mine.result.lost': { en: 'Lost', ja: '負け' },
  'mine.result.place': { en: 'No. {rank} of {count}', ja: '{count}人中{rank}位' },
  'mine.result.shared': { en: 'Shared win', ja: '同率1位' },
  'mine.result.tie': { en: 'Tie', ja: '引き分け' },
  'mine.result.winner': { en: '{seat} won', ja: '{seat}の勝ち' },
  'mine.result.called_off': { en: 'Called off', ja: '中止' },
  'mine.result.over': { en: 'Finished', ja: '終了' },
  'mine.result.unfinished': { en: 'Unfinished', ja: '途中' },
});

/**
 * The time of day is enough for today.
 * @param {string} date
 */
function when(date) {
  const then = new Date(date);
  const isToday = then.toDateString() === new Date().toDateString();
  const day = isToday ? {} : /** @type {const} */ ({ month: 'short', day: 'numeric' });
  return then.toLocaleString(language, { ...day, hour: 'numeric', minute: '2-digit' });
}

/** @param {MyRoom} row */
const ownSeats = ({ seats, left }) => left ?? seats;

/**
 * Who played a finished round, whoever holds the seats now.
 * @param {MyRoom} row
 */
function others(row) {
  const { game, holders, names, over } = row;
  const players = Object.entries(holders).map(([seat, holder]) => [
    seat,
    over && !holder?.bot ? { name: names[seat], bot: false } : holder,
  ]);
  return playerNames(game, Object.fromEntries(players), ownSeats(row));
}

/** @param {MyRoom} row */
const variantOf = ({ game, options, own_level: isOwnLevel }) =>
  isOwnLevel && !options.title ? t('mine.own_level') : SUMMARIES[game].describe?.(options);

/** @type {(row: MyRoom, ranks: Record<string, number>) => string} */
function contestResult(row, ranks) {
  const own = ownSeats(row);
  const best = Object.keys(ranks).filter((seat) => ranks[seat] === 1);
  if (!best.length) return t('mine.result.called_off');
  if (best.length === 1 && own.length > 1)
    return t('mine.result.winner', { seat: t(`${row.game}.seat.${best[0]}`) });
  const [rank, count] = [ranks[own[0]], Object.keys(ranks).length];
  if (!rank) return t('mine.result.over');
  if (rank > 1) return count > 2 ? t('mine.result.place', { rank, count }) : t('mine.result.lost');
  if (best.length === 1) return t('mine.result.won');
  return t(best.length < count ? 'mine.result.shared' : 'mine.result.tie');
}

/**
 * Of a run of rematches, with the player's own wins first.
 * @param {MyRoom} row
 */
function scoreOf(row) {
  const [own] = ownSeats(row);
  const wins = Object.entries(row.score ?? {})
    .filter(([seat]) => row.holders[seat])
    .sort(([a], [b]) => Number(b === own) - Number(a === own));
  return wins.reduce((sum, [, count]) => sum + count, 0) > 1 ? wins.map(([, count]) => count).join('–') : '';
}

/**
 * A game words its own results as GAME.result.STATUS, which may use {score}.
 * @param {MyRoom} row
 */
function resultOf(row) {
  const { game, over, outcome, status, board_score: score } = row;
  if (!over) return t('mine.result.unfinished');
  if (outcome) return contestResult(row, outcome.ranks);
  const key = [score !== undefined && `${game}.result.${status}.score`, `${game}.result.${status}`].find(
    (candidate) => candidate && hasText(candidate),
  );
  return t(key || 'mine.result.over', { score: score ?? 0 });
}

/** @type {(row: MyRoom, state: any) => Row} */
export function unfinishedRow(row, state) {
  const { room, game, active } = row;
  return {
    room,
    game,
    href: watchUrl(room),
    variant: variantOf(row),
    details: [...others(row), state && CARDS[game].progress(state), scoreOf(row), when(active)],
    action: row.your_turn ? 'mine.your_turn' : undefined,
  };
}

/** @param {string} href */
const replayLink = (href) => labelled(el('a', { class: 'button round', href }, icon('play')), 'mine.replay');

/** @type {(row: MyRoom) => Row} */
export function pastRow(row) {
  const { room, game, round, over, seats, active } = row;
  const replayed = over ? round : round - 1;
  return {
    room,
    game,
    href: seats.length ? watchUrl(room) : replayUrl(room, round),
    variant: variantOf(row),
    details: [resultOf(row), scoreOf(row), ...others(row), when(active)],
    beside: replayed ? replayLink(replayUrl(room, replayed)) : undefined,
  };
}
