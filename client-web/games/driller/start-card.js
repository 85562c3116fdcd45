// Driller on the start page: a new game, the day's shaft, or the shaft of a seed.
import { el } from '../../lib/dom.js';
import { onLanguageChange, t } from '../../lib/i18n.js';
import { isComposing } from '../../lib/keys.js';
import { gameCard, modeButton } from '../../play/card.js';
import { field, toast } from '../../ui/widgets.js';
import { drawMiner } from './art/miner.js';
import { poster } from './pictures.js';

/** @import { Pen } from '../../art/shapes.js' */
/** @import { Starter } from '../../play/card.js' */

const TEXTS = {
  'driller.genre': { en: 'An action puzzle for one', ja: '1人用のアクションパズル' },
  'driller.pitch': {
    en: 'Dig 1,000 metres down. Dodge the falling blocks, and don’t run out of air.',
    ja: '落ちてくるブロックをかわし、エアを補給しながら、地下1,000mをめざそう。',
  },
  'driller.mode.new': { en: 'New game', ja: '新しいゲーム' },
  'driller.mode.new.help': { en: 'Ten stages, five lives', ja: '全10ステージ、ライフは5つ' },
  'driller.mode.daily.help': { en: 'The same for everyone, all day', ja: 'みんな同じ、日替わりの地形' },
  'driller.result.won': { en: 'Reached the bottom', ja: 'クリア' },
  'driller.result.won.score': { en: 'Reached the bottom, {score} points', ja: 'クリア・{score}点' },
  'driller.result.lost.score': { en: '{score} points', ja: '{score}点' },
  'driller.progress': { en: '{depth} m deep', ja: '深さ{depth}m' },
  'driller.seed': { en: 'Seed for a new game (optional)', ja: 'シード値（なくてもOK）' },
  'driller.seed.hint': { en: 'Same number, same shafts', ja: '同じ数字なら同じ地形' },
  'driller.seed.bad': {
    en: 'A seed is a whole number from 0 to {largest}.',
    ja: 'シード値は0〜{largest}の整数で入力してください。',
  },
};

const LARGEST_SEED = 2 ** 32 - 1;

/** @param {any} state */
const progress = ({ depth }) => t('driller.progress', { depth });

/** @param {Pen} pen */
function drawMascot(pen) {
  pen.transform(0.84, 0, 0, 0.84, 0.5, 0.5);
  drawMiner(pen, { x: -0.04, y: 0, act: 'idle', time: 0 });
}

/** @param {Starter} starter */
function build({ start }) {
  const seedBox = el('input', {
    type: 'text',
    inputmode: 'numeric',
    autocomplete: 'off',
    enterkeyhint: 'go',
  });
  const hint = () => (seedBox.placeholder = t('driller.seed.hint'));
  hint();
  onLanguageChange(hint);

  function newGame() {
    // A Japanese keyboard may type full-width digits.
    const typed = seedBox.value.normalize('NFKC').trim();
    if (/^\d*$/.test(typed) && Number(typed) <= LARGEST_SEED)
      return start(typed ? { seed: Number(typed) } : {}, ['player']);
    toast(t('driller.seed.bad', { largest: LARGEST_SEED }));
    seedBox.focus();
  }
  seedBox.addEventListener('keydown', (event) => event.key === 'Enter' && !isComposing(event) && newGame());

  return gameCard('driller', {
    poster,
    modes: [
      modeButton('driller.mode.new', 'play', newGame),
      modeButton('driller.mode.daily', 'flag', () => start({ daily: true }, ['player'])),
    ],
    options: [field('driller.seed', seedBox)],
  });
}

/** @type {import('../../play/manifest.js').Card} */
export const card = { texts: TEXTS, build, progress, drawMascot };
