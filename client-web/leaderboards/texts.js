// The leaderboards' rows of the text table.

/** @type {import('../lib/i18n.js').TextTable} */
export const TEXTS = {
  'boards.day': { en: 'Day (UTC)', ja: '日付（UTC）' },
  'boards.earlier': { en: 'The day before', ja: '前の日' },
  'boards.later': { en: 'The day after', ja: '次の日' },
  'boards.play': { en: 'Play', ja: '挑戦する' },
  'boards.loading': { en: 'Fetching the entries…', ja: '読み込み中…' },
  'boards.empty': { en: 'Nobody is on this board yet.', ja: 'まだ記録がありません。' },
  'boards.closed': { en: 'Nobody is on this day’s board.', ja: 'この日の記録はありません。' },
  'boards.failed': { en: 'The entries could not be fetched.', ja: 'ランキングを取得できませんでした。' },
  'boards.retry': { en: 'Try again', ja: 'もう一度試す' },
  'boards.rank': { en: 'No.', ja: '順位' },
  'boards.player': { en: 'Player', ja: '名前' },
  'boards.score': { en: 'Score', ja: 'スコア' },
  'boards.date': { en: 'Date', ja: '日付' },
  'boards.replay': { en: 'Replay', ja: '再生' },
  'boards.replay_of': { en: 'Replay of No. {rank}', ja: '{rank}位のリプレイを再生' },
  'boards.nameless': { en: 'Anonymous', ja: '名無し' },
  'boards.matched': { en: 'Matched by {count} {count|other|others}', ja: 'ほかに{count}人が同じ記録' },
  'boards.you': { en: 'You', ja: 'あなた' },
};
