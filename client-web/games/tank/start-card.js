// Tank Change on the start page: a picture, three ways to play, and the options.
import { el } from '../../lib/dom.js';
import { addTexts, onLanguageChange, t } from '../../lib/i18n.js';
import { gameCard, modeButton } from '../../start/card.js';
import { field } from '../../ui/widgets.js';
import { poster } from './pictures.js';

/** @import { IconName } from '../../ui/icons.js' */
/** @import { StartRoom } from '../index.js' */

addTexts({
  'tank.genre': { en: 'A puzzle for one or two', ja: '1〜2人用の協力パズル' },
  'tank.pitch': {
    en: 'Two armies must trade places without a shot being fired. Can you keep them out of each other’s sights?',
    ja: '青軍と赤軍の陣地をそっくり入れ替えよう。ただし、相手の射線に止まると撃たれます。',
  },
  'tank.mode.hotseat': { en: 'Play both sides', ja: 'この画面で遊ぶ' },
  'tank.mode.hotseat.help': { en: 'Alone, or two at this screen', ja: 'ひとりでも、ふたりで交代でも' },
  'tank.mode.friend': { en: 'Play with a friend', ja: '友だちと遊ぶ' },
  'tank.mode.friend.help': { en: 'Send them a link', ja: 'リンクを送って招待' },
  'tank.mode.bot': { en: 'Play beside the bot', ja: 'ボットと遊ぶ' },
  'tank.mode.bot.help': { en: 'It drives Red for you', ja: '赤軍はボットにおまかせ' },
  'tank.board': { en: 'Board', ja: '盤面' },
  'tank.board.classic': { en: 'Classic', ja: 'クラシック' },
  'tank.board.dudeney': { en: 'Dudeney', ja: 'デュードニー' },
  'tank.practice': { en: 'Practice', ja: '練習' },
  'tank.practice.off': { en: 'Whole puzzle', ja: '最初から' },
  'tank.practice.distance': { en: '{count} {count|move|moves} to go', ja: '残り{count}手から' },
});

/** @type {Record<string, number>} The range of the option `distance`, for each board. */
const LONGEST_PRACTICE = { classic: 18, dudeney: 36 };

/** @type {{ name: string, icon: IconName, seats: string[], options?: object }[]} */
const MODES = [
  { name: 'hotseat', icon: 'screen', seats: ['blue', 'red'] },
  { name: 'friend', icon: 'friend', seats: ['blue'] },
  { name: 'bot', icon: 'bot', seats: ['blue'], options: { bot: 'red' } },
];

/** @param {StartRoom} start */
export function startCard(start) {
  const board = el('select');
  const practice = el('select');
  const picture = poster(() => board.value);

  function listChoices() {
    const [chosenBoard, chosenDistance] = [board.value || 'classic', Number(practice.value)];
    const boards = Object.keys(LONGEST_PRACTICE);
    board.replaceChildren(
      ...boards.map((id) => new Option(t(`tank.board.${id}`), id, false, id === chosenBoard)),
    );
    practice.replaceChildren(new Option(t('tank.practice.off'), '0'));
    for (let count = 1; count <= LONGEST_PRACTICE[chosenBoard]; count++) {
      practice.add(
        new Option(t('tank.practice.distance', { count }), String(count), false, count === chosenDistance),
      );
    }
    picture.redraw();
  }
  listChoices();
  board.addEventListener('change', listChoices);
  onLanguageChange(listChoices);

  const modes = MODES.map((mode, i) => {
    const options = () => ({
      board: board.value,
      distance: Number(practice.value) || undefined,
      ...mode.options,
    });
    return modeButton(`tank.mode.${mode.name}`, mode.icon, () => start(options(), mode.seats), i === 0);
  });

  return gameCard('tank', {
    poster: picture.canvas,
    modes,
    options: [field('tank.board', board), field('tank.practice', practice)],
  });
}
