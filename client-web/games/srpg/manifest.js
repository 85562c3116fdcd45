// SRPG, as the pages know it.

/** @type {import('../../play/manifest.js').Summary} */
export const summary = {
  order: 30,
  isSolo: true,
  texts: {
    'srpg.title': { en: 'SRPG', ja: 'ＳＲＰＧ' },
    'srpg.seat.player': { en: 'Commander', ja: '指揮官' },
    'srpg.mode.explore': { en: 'Explore', ja: '探索' },
    'srpg.scenario.1': { en: 'Crossroads', ja: '十字路の戦い' },
    'srpg.scenario.2': { en: 'Two Bridges', ja: 'ふたつの橋' },
    'srpg.scenario.3': { en: 'The Oasis', ja: 'オアシス' },
    'srpg.scenario.4': { en: 'Mountain Pass', ja: '峠の守り' },
    'srpg.scenario.5': { en: 'Island Keep', ja: '島の砦' },
    'srpg.best': { en: '{count} {count|turn|turns}', ja: '{count}ターン' },
  },
  endings: ['won', 'lost'],
};

export { card } from './start-card.js';
export { leaderboards } from './leaderboards.js';
export const room = () => import('./room.js');
export const replay = () => import('./replay.js');
