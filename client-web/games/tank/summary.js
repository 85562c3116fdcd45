// What the hall knows of Tank Change without fetching the game.

/** @type {import('../index.js').Summary} */
export const tank = {
  texts: {
    'tank.title': { en: 'Tank Change', ja: 'タンク・チェンジ' },
    'tank.seat.blue': { en: 'Blue', ja: '青軍' },
    'tank.seat.red': { en: 'Red', ja: '赤軍' },
  },
  endings: ['solved', 'gave_up'],
  mover: ({ status, turn }) => (status === 'playing' ? turn : undefined),
  withBot: { options: { bot: 'red' }, seats: ['blue'] },
};
