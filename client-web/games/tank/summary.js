// What every page knows of Tank Change, also in another game's room.
import { t } from '../../lib/i18n.js';
import { choicesOf } from '../../play/choices.js';
import { endlessOptions } from './endless.js';

/**
 * A state names its puzzle as the options do, so this takes either.
 * @param {{ board?: string, distance?: number, puzzle?: number, difficulty?: string, daily?: unknown }} options
 */
function describe({ board = 'classic', distance, puzzle, difficulty, daily }) {
  if (puzzle) return t('tank.puzzle', { puzzle });
  if (daily) return t('tank.daily');
  if (difficulty) return `${t('tank.endless')} · ${t(`tank.difficulty.${difficulty}`)}`;
  return (
    t(`tank.board.${board}`) + (distance ? ` · ${t('tank.practice.distance', { count: distance })}` : '')
  );
}

/**
 * A group that is on the ladder is offered its next step, and one in endless puzzles another of the kind.
 * @param {{ puzzle?: number, difficulty?: string }} before
 */
function boardsAfter(before) {
  /** @type {import('./model.js').Choices} */
  const { boards, difficulties, puzzles } = choicesOf('tank');
  /** @type {(options: object, isUsual?: boolean) => { title: string, options: object, isUsual?: boolean }} */
  const value = (options, isUsual) => ({ title: describe(options), options, isUsual });
  return [
    ...Object.keys(boards).map((board) => value({ board })),
    value({ daily: true }),
    ...difficulties.map((difficulty) => value(endlessOptions(difficulty), difficulty === before.difficulty)),
    ...puzzles.map((_, i) => value({ puzzle: i + 1 }, i === before.puzzle)),
  ];
}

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
    'tank.puzzle': { en: 'Puzzle {puzzle}', ja: '第{puzzle}問' },
    'tank.daily': { en: 'Daily puzzle', ja: '日替わりパズル' },
    'tank.endless': { en: 'Endless', ja: 'エンドレス' },
    'tank.difficulty.easy': { en: 'Easy', ja: 'やさしい' },
    'tank.difficulty.medium': { en: 'Medium', ja: 'ふつう' },
    'tank.difficulty.hard': { en: 'Hard', ja: 'むずかしい' },
    'tank.practice.distance': { en: '{count} {count|move|moves} to go', ja: '残り{count}手から' },
    'tank.partner': { en: 'Partner', ja: 'パートナー' },
    'tank.partner.person': { en: 'A friend', ja: '友だち' },
  },
  mover: ({ status, turn }) => (status === 'playing' ? turn : undefined),
  withBot: (/** @type {{ difficulty?: string }} */ options) => ({
    options: { ...options, ...(options.difficulty && endlessOptions(options.difficulty)), bot: 'red' },
    seats: ['blue'],
  }),
  describe,
  choices: ({ hasBot, options }) => [
    { label: 'tank.board', values: boardsAfter(options) },
    {
      label: 'tank.partner',
      values: [
        { title: t('tank.partner.person'), options: {} },
        { title: t('seat.bot'), options: { bot: 'red' }, isUsual: hasBot },
      ],
    },
  ],
};
