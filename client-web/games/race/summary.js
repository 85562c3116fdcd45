// What every page knows of Race, also in another game's room.
import { t } from '../../lib/i18n.js';
import { choicesOf } from '../../play/choices.js';

/** @returns {{ most_stages: number, usual_stages: number, most_bots: number }} */
export const ranges = () => choicesOf('race');

/** @type {(least: number, most: number) => number[]} */
const counts = (least, most) => Array.from({ length: most - least + 1 }, (_, i) => least + i);

/** @param {number} count */
const stagesTitle = (count) => t('race.stages.count', { count });

/** @param {number} count */
const botsTitle = (count) => t(count ? 'race.bots.count' : 'race.bots.none', { count });

/**
 * Bots take no seat that one of the people needs, and somebody who is alone gets them all.
 * @type {import('../../play/manifest.js').Summary['choices']}
 */
function choices({ people, options }) {
  const { most_stages: mostStages, usual_stages: usualStages, most_bots: mostBots } = ranges();
  const spareSeats = Math.max(0, mostBots + 1 - people);
  const { stages = usualStages, bots = people > 1 ? 0 : mostBots } = options;
  return [
    {
      label: 'race.stages',
      values: counts(1, mostStages).map((count) => ({
        title: stagesTitle(count),
        options: { stages: count },
        isUsual: count === stages,
      })),
    },
    {
      label: 'race.bots',
      values: counts(0, mostBots).map((count) => ({
        title: botsTitle(count),
        options: { bots: count },
        isUsual: count === Math.min(bots, spareSeats),
      })),
    },
  ];
}

/** @type {import('../../play/manifest.js').Summary} */
export const summary = {
  order: 17,
  isParty: true,
  isOn: ({ status }) => status !== 'waiting' && status !== 'over',
  texts: {
    'race.title': { en: 'Race', ja: 'レース' },
    'race.seat.p1': { en: 'Racer 1', ja: '1P' },
    'race.seat.p2': { en: 'Racer 2', ja: '2P' },
    'race.seat.p3': { en: 'Racer 3', ja: '3P' },
    'race.seat.p4': { en: 'Racer 4', ja: '4P' },
    'race.stages': { en: 'Length', ja: 'コースの長さ' },
    'race.stages.count': { en: '{count} {count|stage|stages}', ja: '{count}ステージ' },
    'race.bots': { en: 'Bots', ja: 'ボット' },
    'race.bots.none': { en: 'No bots', ja: 'ボットなし' },
    'race.bots.count': { en: '{count} {count|bot|bots}', ja: 'ボット{count}体' },
  },
  describe: ({ stages = ranges().usual_stages }) => stagesTitle(stages),
  choices,
};
