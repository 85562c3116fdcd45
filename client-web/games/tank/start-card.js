// Tank Change on the start page: a picture, four ways to play, and the options.
import { el } from '../../lib/dom.js';
import { onLanguageChange, t } from '../../lib/i18n.js';
import { gameCard, modeButton } from '../../play/card.js';
import { choicesOf } from '../../play/choices.js';
import { field } from '../../ui/widgets.js';
import { drawTank } from './art/tank.js';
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
  'tank.practice': { en: 'Practice', ja: '練習' },
  'tank.practice.off': { en: 'Whole puzzle', ja: '最初から' },
};

/** @param {any} state */
const progress = ({ moves }) => t('tank.progress', { move: moves + 1 });

/** @param {Pen} pen */
function drawMascot(pen) {
  drawTank(pen, { side: 'blue', x: 0.5, y: 0.5, hull: 0.45, turret: 0.45 }, 0.98);
}

/** @param {Starter} starter */
function build({ start, seekPartner }) {
  /** @type {Record<string, { par: number }>} */
  const boards = choicesOf('tank').boards;
  const board = el('select');
  const practice = el('select');

  function chosenPoster() {
    const picture = poster(() => board.value);
    board.addEventListener('change', () => picture.redraw());
    return picture.canvas;
  }

  function listChoices() {
    const [chosenBoard, chosenDistance] = [board.value || 'classic', Number(practice.value)];
    board.replaceChildren(
      ...Object.keys(boards).map((id) => new Option(t(`tank.board.${id}`), id, false, id === chosenBoard)),
    );
    practice.replaceChildren(new Option(t('tank.practice.off'), '0'));
    for (let count = 1; count <= boards[chosenBoard].par; count++) {
      practice.add(
        new Option(t('tank.practice.distance', { count }), String(count), false, count === chosenDistance),
      );
    }
  }
  listChoices();
  board.addEventListener('change', listChoices);
  onLanguageChange(listChoices);

  const chosen = () => ({ board: board.value, distance: Number(practice.value) || undefined });

  /** @type {(seats: string[], options?: object) => () => void} */
  const play = (seats, options) => () => start({ ...chosen(), ...options }, seats);

  return gameCard('tank', {
    poster: chosenPoster,
    modes: [
      modeButton('tank.mode.friend', 'friend', play(['blue'])),
      modeButton('tank.mode.match', 'search', () => seekPartner(chosen())),
      modeButton('tank.mode.hotseat', 'screen', play(['blue', 'red'])),
      modeButton('tank.mode.bot', 'bot', play(['blue'], { bot: 'red' })),
    ],
    options: [field('tank.board', board), field('tank.practice', practice)],
  });
}

/** @type {import('../../play/manifest.js').Card} */
export const card = { texts: TEXTS, build, progress, drawMascot };
