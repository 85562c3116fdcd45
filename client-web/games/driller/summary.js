// What the hall knows of Driller without fetching the game.

/** @type {import('../index.js').Summary} */
export const driller = {
  texts: {
    'driller.title': { en: 'Driller', ja: 'ドリラー' },
    'driller.seat.player': { en: 'Miner', ja: 'プレイヤー' },
  },
  endings: ['won', 'lost'],
};
