// SRPG's leaderboards: one for each scenario.
import { scenarioNumbers, scenarioTitle } from './campaign.js';

/** @type {import('../../play/manifest.js').Leaderboards[]} */
export const leaderboards = [
  {
    texts: {
      'srpg.boards.list': { en: 'Scenarios', ja: 'シナリオ' },
      'srpg.boards.rule': {
        en: 'Wins in the fewest turns, then with the fewest units lost.',
        ja: '勝利までのターン数が少ない順。同じなら損害が少ない順です。',
      },
      'srpg.boards.turns': { en: 'Turns', ja: 'ターン' },
      'srpg.boards.losses': { en: 'Lost', ja: '損害' },
    },
    title: 'srpg.title',
    rule: 'srpg.boards.rule',
    score: 'srpg.boards.turns',
    tieBreak: 'srpg.boards.losses',
    parameter: 'scenario',
    list: {
      label: 'srpg.boards.list',
      values: () => scenarioNumbers().map(String),
      titleOf: (scenario) => scenarioTitle(Number(scenario)),
    },
    room: (scenario) => ({ options: { mode: 'battle', scenario: Number(scenario) }, seats: ['player'] }),
  },
];
