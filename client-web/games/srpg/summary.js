// What every page knows of SRPG, also in another game's room.
import { hasText, t } from '../../lib/i18n.js';
import { choicesOf } from '../../play/choices.js';
import { levelTitle, sameLevel } from './own-level.js';

export const scenarioNumbers = () => Array.from({ length: choicesOf('srpg').scenarios }, (_, i) => i + 1);

/** @param {number} scenario */
export const scenarioTitle = (scenario) =>
  hasText(`srpg.scenario.${scenario}`) ? `${scenario}. ${t(`srpg.scenario.${scenario}`)}` : String(scenario);

/** @param {{ scenario?: number | null, title?: string }} state */
export const battleTitle = (state) => (state.scenario ? scenarioTitle(state.scenario) : levelTitle(state));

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
    'srpg.own_level': { en: 'Own map', ja: '自作マップ' },
    'srpg.best': { en: '{count} {count|turn|turns}', ja: '{count}ターン' },
    'srpg.scenario': { en: 'Scenario', ja: 'シナリオ' },
  },
  describe: ({ mode, title, scenario = 1 }) =>
    title || (mode === 'battle' ? scenarioTitle(scenario) : t('srpg.mode.explore')),
  choices: ({ options }) => [
    {
      label: 'srpg.scenario',
      values: [
        ...sameLevel(options, ['mode', 'map', 'units', 'objective', 'start', 'speed', 'title']),
        ...scenarioNumbers().map((scenario) => ({
          title: scenarioTitle(scenario),
          options: { mode: 'battle', scenario },
          isUsual: !options.map && scenario === (options.scenario ?? 0) + 1,
        })),
        { title: t('srpg.mode.explore'), options: {} },
      ],
    },
  ],
};
