// The leaderboards' rows of the text table.

/** @type {import('../lib/i18n.js').TextTable} */
export const TEXTS = {
  'boards.scenarios': { en: 'Scenarios', ja: 'シナリオ' },
  'boards.day': { en: 'Day (UTC)', ja: '日付（UTC）' },
  'boards.earlier': { en: 'The day before', ja: '前の日' },
  'boards.later': { en: 'The day after', ja: '次の日' },
  'boards.rule.driller': {
    en: 'The best scores in random shafts, from listed rooms.',
    ja: 'ランダムな地形でのハイスコア。公開中の部屋が対象です。',
  },
  'boards.rule.daily': {
    en: 'The same shaft for everyone, and a new one at midnight UTC.',
    ja: 'みんな同じ地形で競います。毎日0時（UTC、日本時間9時）に替わります。',
  },
  'boards.rule.srpg': {
    en: 'Wins in the fewest turns, then with the fewest units lost.',
    ja: '勝利までのターン数が少ない順。同じなら損害が少ない順です。',
  },
  'boards.play': { en: 'Play', ja: '挑戦する' },
  'boards.loading': { en: 'Fetching the entries…', ja: '読み込み中…' },
  'boards.empty': { en: 'Nobody is on this board yet.', ja: 'まだ記録がありません。' },
  'boards.closed': { en: 'Nobody is on this day’s board.', ja: 'この日の記録はありません。' },
  'boards.failed': { en: 'The entries could not be fetched.', ja: 'ランキングを取得できませんでした。' },
  'boards.retry': { en: 'Try again', ja: 'もう一度試す' },
  'boards.rank': { en: 'No.', ja: '順位' },
  'boards.player': { en: 'Player', ja: '名前' },
  'boards.score': { en: 'Score', ja: 'スコア' },
  'boards.turns': { en: 'Turns', ja: 'ターン' },
  'boards.losses': { en: 'Lost', ja: '損害' },
  'boards.date': { en: 'Date', ja: '日付' },
  'boards.replay': { en: 'Replay', ja: '再生' },
  'boards.replay_of': { en: 'Replay of No. {rank}', ja: '{rank}位のリプレイを再生' },
  'boards.nameless': { en: 'Anonymous', ja: '名無し' },
  'boards.you': { en: 'You', ja: 'あなた' },
};
