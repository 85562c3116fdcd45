// What every page knows of Tank Change, also in another game's room.
import { t } from '../../lib/i18n.js';
import { choicesOf } from '../../play/choices.js';

/** @type {import('../../play/manifest.js').Summary} */
export const summary = {
  order: 10,
  texts: {
    'tank.title': { en: 'Tank Change', ja: 'タンク・チェンジ' },
    'tank.seat.blue': { en: 'Blue', ja: '青軍' },
    'tank.seat.red': { en: 'Red', ja: '赤軍' },
    'tank.board': { en: 'Board', ja: '盤面' },
    'tank.board.classic': { en: 'Classic', ja: 'クラシック' },
    'tank.board.dudeney': { en: 'Dudeney', ja: 'デュードニー' },
    'tank.practice.distance': { en: '{count} {count|move|moves} to go', ja: '残り{count}手から' },
    'tank.partner': { en: 'Partner', ja: 'パートナー' },
    'tank.partner.person': { en: 'A friend', ja: '友だち' },
  },
  mover: ({ status, turn }) => (status === 'playing' ? turn : undefined),
  withBot: (options) => ({ options: { ...options, bot: 'red' }, seats: ['blue'] }),
  describe: ({ board = 'classic', distance }) =>
    t(`tank.board.${board}`) + (distance ? ` · ${t('tank.practice.distance', { count: distance })}` : ''),
  choices: ({ hasBot }) => [
    {
      label: 'tank.board',
      values: Object.keys(choicesOf('tank').boards).map((board) => ({
        title: t(`tank.board.${board}`),
        options: { board },
      })),
    },
    {
      label: 'tank.partner',
      values: [
        { title: t('tank.partner.person'), options: {} },
        { title: t('seat.bot'), options: { bot: 'red' }, isUsual: hasBot },
      ],
    },
  ],
};
