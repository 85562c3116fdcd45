// Duel, as the pages know it.

/** @type {import('../../play/manifest.js').Summary} */
export const summary = {
  order: 15,
  texts: {
    'duel.title': { en: 'Duel', ja: 'デュエル' },
    'duel.seat.blue': { en: 'Blue', ja: '青軍' },
    'duel.seat.red': { en: 'Red', ja: '赤軍' },
    'duel.arena.meadow': { en: 'Meadow', ja: '草原' },
    'duel.arena.river': { en: 'River', ja: '大河' },
    'duel.arena.forest': { en: 'Forest', ja: '深い森' },
    'duel.arena.dunes': { en: 'Dunes', ja: '砂丘' },
    'duel.arena.peaks': { en: 'Peaks', ja: '山岳' },
  },
  endings: ['over'],
  withBot: (options) => ({ options: { ...options, bot: 'red' }, seats: ['blue'] }),
};

export { card } from './start-card.js';
/** @type {never[]} */
export const leaderboards = [];
export const room = () => import('./room.js');
export const replay = () => import('./replay.js');
