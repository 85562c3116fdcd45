// Driller's leaderboards: one for random shafts, and one for each day's.

/** @type {import('../../play/manifest.js').Leaderboards[]} */
export const leaderboards = [
  {
    texts: {
      'driller.boards.rule': {
        en: 'The best scores in random shafts, from listed rooms.',
        ja: 'ランダムな地形でのハイスコア。公開中の部屋が対象です。',
      },
    },
    title: 'driller.title',
    rule: 'driller.boards.rule',
    score: 'boards.score',
    room: () => ({ options: {}, seats: ['player'] }),
  },
  {
    texts: {
      'driller.boards.daily': { en: 'Daily shaft', ja: '日替わりコース' },
      'driller.boards.daily.rule': {
        en: 'The same shaft for everyone, and a new one at midnight UTC.',
        ja: 'みんな同じ地形で競います。毎日0時（UTC、日本時間9時）に替わります。',
      },
    },
    title: 'driller.boards.daily',
    rule: 'driller.boards.daily.rule',
    score: 'boards.score',
    parameter: 'day',
    room: () => ({ options: { daily: true }, seats: ['player'] }),
  },
];
