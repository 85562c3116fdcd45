// Driller on the start page: a new game, the day's shaft, or the shaft of a seed.
import { el } from '../../lib/dom.js';
import { onLanguageChange, t } from '../../lib/i18n.js';
import { gameCard, modeButton } from '../../start/card.js';
import { field, toast } from '../../ui/widgets.js';
import { poster } from './pictures.js';

const LARGEST_SEED = 2 ** 32 - 1;

/** @param {import('../index.js').StartRoom} start */
export function startCard(start) {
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
  seedBox.addEventListener('keydown', (event) => event.key === 'Enter' && !event.isComposing && newGame());

  return gameCard('driller', {
    poster: poster(),
    modes: [
      modeButton('driller.mode.new', 'play', newGame, true),
      modeButton('driller.mode.daily', 'flag', () => start({ daily: true }, ['player'])),
    ],
    options: [field('driller.seed', seedBox)],
  });
}
