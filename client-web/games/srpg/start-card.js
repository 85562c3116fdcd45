// SRPG on the start page: a battle of one's choice, or a walk.
import { el } from '../../lib/dom.js';
import { onLanguageChange, t } from '../../lib/i18n.js';
import { watchStars } from '../../net/stars.js';
import { editorUrl, myMapsUrl } from '../../net/addresses.js';
import { gameCard, modeButton } from '../../play/card.js';
import { field } from '../../ui/widgets.js';
import { bestTurns, scenarioNumbers, scenarioTitle } from './campaign.js';
import { glyph } from './icons.js';
import { drawFigure } from './art/figures.js';
import { mapLink } from './map-link.js';
import { poster } from './pictures.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Starter } from '../../play/card.js' */

const TEXTS = {
  'srpg.genre': { en: 'Tactics for one', ja: '1人用シミュレーション' },
  'srpg.pitch': {
    en: 'Lead a small army through forests, over dunes and across rivers. No dice: every blow is known beforehand.',
    ja: '小さな軍を率いて、森を抜け、川を渡ろう。運の要素はなし。読みだけが勝負を決めます。',
  },
  'srpg.mode.battle': { en: 'Battle', ja: 'バトル' },
  'srpg.mode.battle.help': {
    en: 'Five scenarios; the first teaches you',
    ja: '全5面。1面で遊び方がわかります',
  },
  'srpg.mode.explore.help': { en: 'Walk a map at your own pace', ja: 'マップを自由に歩く' },
  'srpg.to_editor': { en: 'Editor', ja: '作る' },
  'srpg.result.won': { en: 'Victory', ja: '勝利' },
  'srpg.result.won.score': { en: 'Victory in {score} {score|turn|turns}', ja: '{score}ターンで勝利' },
  'srpg.result.lost': { en: 'Defeat', ja: '敗北' },
  'srpg.progress': { en: 'Turn {turn}', ja: '{turn}ターン目' },
};

/** @param {any} state */
const progress = ({ mode, turn }) => (mode === 'battle' ? t('srpg.progress', { turn }) : '');

/** @param {Pen} pen */
function drawMascot(pen) {
  pen.transform(0.95, 0, 0, 0.95, 0.5, 0.92);
  drawFigure(pen, { class: 'soldier', side: 'blue' });
}

/** @param {Starter} starter */
function build({ start }) {
  const scenarios = scenarioNumbers();
  const choice = el('select');

  let picked = 0;
  choice.addEventListener('change', () => (picked = Number(choice.value)));

  function listScenarios() {
    const chosen = picked || scenarios.find((scenario) => !bestTurns(scenario));
    choice.replaceChildren(
      ...scenarios.map((scenario) => {
        const label = scenarioTitle(scenario) + (bestTurns(scenario) ? ' ★' : '');
        return new Option(label, String(scenario), false, scenario === chosen);
      }),
    );
  }
  listScenarios();
  onLanguageChange(listScenarios);
  watchStars(listScenarios);

  const fight = () => start({ mode: 'battle', scenario: Number(choice.value) }, ['player']);
  return gameCard('srpg', {
    poster,
    modes: [
      modeButton('srpg.mode.battle', glyph('sword'), fight),
      modeButton('srpg.mode.explore', glyph('map'), () => start({}, ['player'])),
    ],
    options: [
      field('srpg.scenario', choice),
      mapLink('srpg.to_editor', 'pencil', editorUrl()),
      mapLink('maps.title', 'map', myMapsUrl()),
    ],
  });
}

/** @type {import('../../play/manifest.js').Card} */
export const card = { texts: TEXTS, build, progress, drawMascot };
