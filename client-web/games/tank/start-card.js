// Tank Change on the start page: a picture, four ways to play, and the options.
import { t } from '../../lib/i18n.js';
import { gameCard, modeButton } from '../../play/card.js';
import { drawTank } from './art/tank.js';
import { boardChooser } from './board-chooser.js';
import { DAILY_LINK } from './daily-link.js';
import { endlessOptions } from './endless.js';
import { poster } from './pictures.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Starter } from '../../play/card.js' */

const TEXTS = {
  'tank.genre': { en: 'A puzzle for one or two', ja: '1〜2人用の協力パズル' },
  'tank.pitch': {
    en: 'Two armies must trade places without a shot being fired. Can you keep them out of each other’s sights?',
    ja: '青軍と赤軍の陣地をそっくり入れ替えよう。ただし、相手の射線に止まると撃たれます。',
  },
  'tank.mode.hotseat': { en: 'Play both sides', ja: 'この画面で遊ぶ' },
  'tank.mode.match': { en: 'Find a partner', ja: '相手を探す' },
  'tank.mode.friend': { en: 'Play with a friend', ja: '友だちと遊ぶ' },
  'tank.mode.friend.help': { en: 'You get a link to send', ja: 'リンクを送るだけ' },
  'tank.mode.bot': { en: 'Play beside the bot', ja: 'ボットと遊ぶ' },
  'tank.result.solved': { en: 'Solved', ja: 'クリア' },
  'tank.result.gave_up': { en: 'Given up', ja: '降参' },
  'tank.progress': { en: 'Move {move}', ja: '{move}手目' },
};

/** @param {any} state */
const progress = ({ moves }) => t('tank.progress', { move: moves + 1 });

/** @param {Pen} pen */
function drawMascot(pen) {
  drawTank(pen, { side: 'blue', x: 0.5, y: 0.5, hull: 0.45, turret: 0.45 }, 0.98);
}

/** @param {Starter} starter */
function build({ start, seekPartner }) {
  const chooser = boardChooser();

  function chosenPoster() {
    const picture = poster(() => chooser.options().board ?? 'catalogue');
    chooser.element.addEventListener('change', () => picture.redraw());
    return picture.canvas;
  }

  /** @type {(seats: string[], partner?: object) => () => void} */
  const play = (seats, partner) => () => {
    const options = chooser.options();
    start({ ...(options.difficulty ? endlessOptions(options.difficulty) : options), ...partner }, seats);
  };

  /** The link is used up, so that Back leads to the card and not into another room. */
  function followDailyLink() {
    if (!location.hash.startsWith(DAILY_LINK.hash)) return;
    history.replaceState(null, '', '#tank');
    chooser.select('daily');
    play(['blue', 'red'])();
  }
  addEventListener('hashchange', followDailyLink);
  followDailyLink();

  return gameCard('tank', {
    poster: chosenPoster,
    modes: [
      modeButton('tank.mode.friend', 'friend', play(['blue'])),
      modeButton('tank.mode.match', 'search', () => seekPartner(chooser.options())),
      modeButton('tank.mode.hotseat', 'screen', play(['blue', 'red'])),
      modeButton('tank.mode.bot', 'bot', play(['blue'], { bot: 'red' })),
    ],
    options: [chooser.element],
  });
}

/** @type {import('../../play/manifest.js').Card} */
export const card = { texts: TEXTS, build, progress, drawMascot };
