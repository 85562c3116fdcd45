// What every page knows of a game of one's own, from its texts.json and its table. None of its code runs for this.
import { addTexts, hasText, t } from '../lib/i18n.js';
import { tableOf } from './table.js';

/** @import { TimeControl } from '../net/protocol.js' */
/** @import { Choice, Summary } from '../play/manifest.js' */

/** @type {(TimeControl | false)[]} */
const CLOCKS = [
  false,
  { base_s: 60, increment_s: 2 },
  { base_s: 180, increment_s: 5 },
  { base_s: 600, increment_s: 10 },
];

addTexts({
  'kit.clock': { en: 'Clock', ja: '持ち時間' },
  'kit.clock.none': { en: 'No limit', ja: '無制限' },
  'kit.clock.some': { en: '{minutes} min + {seconds} s', ja: '{minutes}分＋{seconds}秒' },
});

/** @param {TimeControl | false} [clock] */
const clockTitle = (clock) =>
  clock
    ? t('kit.clock.some', { minutes: Number((clock.base_s / 60).toFixed(1)), seconds: clock.increment_s })
    : t('kit.clock.none');

/** @type {(usual: TimeControl | false, last?: TimeControl | false) => Choice} */
function clockChoice(usual, last = usual) {
  const byTitle = new Map([...CLOCKS, usual].map((clock) => [clockTitle(clock), clock]));
  const values = [...byTitle].map(([title, clock]) => ({
    title,
    options: { clock },
    isUsual: title === clockTitle(last),
  }));
  return { label: 'kit.clock', values };
}

/** @type {(label: string, value: number) => string} */
const valueTitle = (label, value) => (hasText(`${label}.${value}`) ? t(`${label}.${value}`) : String(value));

/**
 * The game's own options, and then its clock, each by its name.
 * @type {(game: string, last?: Record<string, any>) => (Choice & { name: string })[]}
 */
export function choicesIn(game, last = {}) {
  const { ranges = [], clock } = tableOf(game);
  const own = ranges.map(({ name, least, most, usual }) => {
    const label = `${game}.option.${name}`;
    const values = Array.from({ length: most - least + 1 }, (_, i) => least + i).map((value) => ({
      title: valueTitle(label, value),
      options: { [name]: value },
      isUsual: value === (last[name] ?? usual),
    }));
    return { name, label, values };
  });
  return clock === undefined ? own : [...own, { name: 'clock', ...clockChoice(clock, last.clock) }];
}

/** @type {(game: string, options: Record<string, any>) => string} */
function describe(game, options) {
  const { ranges = [], clock: usualClock } = tableOf(game);
  const { clock = usualClock } = options;
  const unusual = ranges
    .filter(({ name, usual }) => (options[name] ?? usual) !== usual)
    .map(({ name }) => {
      const label = `${game}.option.${name}`;
      return `${t(label)}: ${valueTitle(label, options[name])}`;
    });
  return [...unusual, ...(clock ? [clockTitle(clock)] : [])].join(' · ');
}

/** @param {string} name */
const capitalised = (name) => name[0].toUpperCase() + name.slice(1).replace(/[_-]/g, ' ');

/** @type {(game: string, own?: Record<string, unknown>) => Summary} */
export function summaryOf(game, own) {
  const { seats, ranges = [] } = tableOf(game);
  const names = Object.fromEntries([
    ...seats.map((seat) => [`seat.${seat}`, capitalised(seat)]),
    ...ranges.map(({ name }) => [`option.${name}`, capitalised(name)]),
  ]);
  const texts = Object.entries({ title: capitalised(game), genre: '', pitch: '', ...names, ...own });
  return {
    order: 100,
    isSolo: seats.length === 1,
    texts: Object.fromEntries(texts.map(([key, words]) => [`${game}.${key}`, /** @type {any} */ (words)])),
    describe: (options) => describe(game, options),
    choices: ({ options }) => choicesIn(game, options),
  };
}
