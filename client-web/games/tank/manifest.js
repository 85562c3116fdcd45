// Tank Change, as the pages know it.

/** @type {import('../../play/manifest.js').Summary} */
export const summary = {
  order: 10,
  texts: {
    'tank.title': { en: 'Tank Change', ja: 'タンク・チェンジ' },
    'tank.seat.blue': { en: 'Blue', ja: '青軍' },
    'tank.seat.red': { en: 'Red', ja: '赤軍' },
  },
  endings: ['solved', 'gave_up'],
  mover: ({ status, turn }) => (status === 'playing' ? turn : undefined),
  withBot: (options) => ({ options: { ...options, bot: 'red' }, seats: ['blue'] }),
};

export { card } from './start-card.js';
/** @type {never[]} */
export const leaderboards = [];
export const room = () => import('./room.js');
export const replay = () => import('./replay.js');
