// What every page knows of Driller, also in another game's room.
import { t } from '../../lib/i18n.js';

/** @type {import('../../play/manifest.js').Summary} */
export const summary = {
  order: 20,
  isSolo: true,
  texts: {
    'driller.title': { en: 'Driller', ja: 'ドリラー' },
    'driller.seat.player': { en: 'Miner', ja: 'プレイヤー' },
    'driller.mode.daily': { en: 'Today’s shaft', ja: '今日のコース' },
    'driller.shaft': { en: 'Shaft', ja: 'コース' },
    'driller.shaft.any': { en: 'Random', ja: 'おまかせ' },
  },
  describe: ({ daily }) => (daily ? t('driller.mode.daily') : ''),
  choices: () => [
    {
      label: 'driller.shaft',
      values: [
        { title: t('driller.shaft.any'), options: {} },
        { title: t('driller.mode.daily'), options: { daily: true } },
      ],
    },
  ],
};
