// Race on the start page: with friends, or at once against the bots.
import { el } from '../../lib/dom.js';
import { onLanguageChange, t } from '../../lib/i18n.js';
import { recall, remember } from '../../lib/storage.js';
import { gameCard, modeButton } from '../../play/card.js';
import { field } from '../../ui/widgets.js';
import { drawMascot, poster } from './pictures.js';
import { ranges, summary } from './summary.js';

/** @import { Starter } from '../../play/card.js' */

const TEXTS = {
  'race.genre': { en: 'Action for two to four', ja: '2〜4人の対戦アクション' },
  'race.pitch': {
    en: 'Everybody digs the same shaft at once. First to the bottom wins.',
    ja: '同じ地形をいっせいに掘り進め！先にゴールした人の勝ち。',
  },
  'race.mode.friends': { en: 'Race friends', ja: '友だちとレース' },
  'race.mode.friends.help': { en: 'One link seats up to three', ja: 'リンク1つで3人まで招待' },
  'race.mode.bots': { en: 'Race the bots now', ja: 'いますぐボットとレース' },
  'race.progress.waiting': { en: 'Before the start', ja: 'スタート前' },
  'race.progress.on': { en: 'The leader is {depth} m deep', ja: 'トップは深さ{depth}m' },
};

/** @param {import('./model.js').State} state */
const progress = ({ racers }) =>
  racers.length
    ? t('race.progress.on', { depth: Math.max(...racers.map(({ depth }) => depth)) })
    : t('race.progress.waiting');

/** @param {Starter} starter */
function build({ start }) {
  /** The choices of a group that goes on to a race, less the one that would leave no seat for a friend. */
  function choices() {
    const [stages, bots] = summary.choices({
      hasBot: false,
      people: 2,
      options: recall('race_options', {}) ?? {},
    });
    return [stages, { ...bots, values: bots.values.slice(0, -1) }];
  }
  const selects = choices().map(() => el('select'));
  const chosen = () =>
    Object.assign({}, ...choices().map(({ values }, i) => values[selects[i].selectedIndex].options));

  function listChoices() {
    for (const [i, { values }] of choices().entries()) {
      const { selectedIndex } = selects[i];
      selects[i].replaceChildren(
        ...values.map(({ title, isUsual }) => new Option(title, title, false, isUsual)),
      );
      if (selectedIndex >= 0) selects[i].selectedIndex = selectedIndex;
    }
  }
  listChoices();
  onLanguageChange(listChoices);
  for (const select of selects) select.addEventListener('change', () => remember('race_options', chosen()));

  return gameCard('race', {
    poster,
    modes: [
      modeButton('race.mode.friends', 'friend', () => start(chosen(), ['p1'])),
      modeButton('race.mode.bots', 'bot', () => start({ ...chosen(), bots: ranges().most_bots }, ['p1'])),
    ],
    options: choices().map(({ label }, i) => field(label, selects[i])),
  });
}

/** @type {import('../../play/manifest.js').Card} */
export const card = { texts: TEXTS, build, progress, drawMascot };
