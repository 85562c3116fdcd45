// What every page knows of Duel, also in another game's room.
import { t } from '../../lib/i18n.js';
import { choicesOf } from '../../play/choices.js';
import { sameLevel } from '../srpg/own-level.js';

/** @type {Record<string, import('../../net/protocol.js').TimeControl | false>} */
export const CLOCKS = {
  blitz: { base_s: 180, increment_s: 10 },
  usual: { base_s: 300, increment_s: 30 },
  slow: { base_s: 900, increment_s: 60 },
  none: false,
};

/** @returns {import('./pictures.js').Arena[]} */
const arenas = () => choicesOf('duel').arenas;

/** @param {number} [number] */
function arenaTitle(number) {
  const name = arenas().find(({ arena }) => arena === number)?.name;
  return name ? t(`duel.arena.${name}`) : '';
}

/** @param {(typeof CLOCKS)[string]} clock */
const clockTitle = (clock) =>
  clock ? `${Number((clock.base_s / 60).toFixed(1))}+${clock.increment_s}` : t('duel.clock.off');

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
    'duel.arena': { en: 'Arena', ja: '戦場' },
    'duel.arena.any': { en: 'Random', ja: 'おまかせ' },
    'duel.clock': { en: 'Clock', ja: '持ち時間' },
    'duel.clock.blitz': { en: '3 min + 10 s', ja: '3分＋10秒' },
    'duel.clock.usual': { en: '5 min + 30 s', ja: '5分＋30秒' },
    'duel.clock.slow': { en: '15 min + 60 s', ja: '15分＋60秒' },
    'duel.clock.none': { en: 'No limit', ja: '無制限' },
    'duel.mode.easy': { en: 'Easy bot', ja: 'やさしいボット' },
    'duel.mode.hard': { en: 'Hard bot', ja: '手ごわいボット' },
    'duel.clock.off': { en: 'No clock', ja: '時間無制限' },
    'duel.rival': { en: 'Opponent', ja: '対戦相手' },
    'duel.rival.person': { en: 'A friend', ja: '友だち' },
  },
  withBot: (options) => ({ options: { ...options, bot: 'red' }, seats: ['blue'] }),
  describe: ({ arena, title, clock = CLOCKS.usual }) =>
    [title || arenaTitle(arena), clockTitle(clock)].filter(Boolean).join(' · '),
  choices({ hasBot, options }) {
    const { clock: last = CLOCKS.usual, strength } = options;
    return [
      {
        label: 'duel.arena',
        values: [
          ...sameLevel(options, ['map', 'zones', 'flags', 'title']),
          { title: t('duel.arena.any'), options: {} },
          ...arenas().map(({ arena }) => ({ title: arenaTitle(arena), options: { arena } })),
        ],
      },
      {
        label: 'duel.clock',
        values: Object.entries(CLOCKS).map(([name, clock]) => ({
          title: t(`duel.clock.${name}`),
          options: { clock },
          isUsual: clockTitle(clock) === clockTitle(last),
        })),
      },
      {
        label: 'duel.rival',
        values: [
          { title: t('duel.rival.person'), options: {} },
          {
            title: t('duel.mode.easy'),
            options: { bot: 'red', strength: 'easy' },
            isUsual: hasBot && strength !== 'hard',
          },
          {
            title: t('duel.mode.hard'),
            options: { bot: 'red', strength: 'hard' },
            isUsual: hasBot && strength === 'hard',
          },
        ],
      },
    ];
  },
};
