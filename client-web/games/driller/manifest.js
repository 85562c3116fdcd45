// Driller, as the pages know it.

/** @type {import('../../play/manifest.js').Summary} */
export const summary = {
  order: 20,
  isSolo: true,
  texts: {
    'driller.title': { en: 'Driller', ja: 'ドリラー' },
    'driller.seat.player': { en: 'Miner', ja: 'プレイヤー' },
  },
  endings: ['won', 'lost'],
};

export { card } from './start-card.js';
export { leaderboards } from './leaderboards.js';
export const room = () => import('./room.js');
export const replay = () => import('./replay.js');
