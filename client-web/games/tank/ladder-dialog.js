// The whole ladder, with the stars of each step. Nothing is locked.
import { el } from '../../lib/dom.js';
import { addTexts, t } from '../../lib/i18n.js';
import { openDialog } from '../../ui/widgets.js';
import { MOST_STARS, starRow, starsOn, STEPS, stepToGoOn } from './progress.js';

addTexts({
  'tank.ladder.title': { en: 'Choose a puzzle', ja: '問題を選ぶ' },
  'tank.ladder.total': { en: '{count} of {most} stars.', ja: '星 {count} / {most}。' },
  'tank.ladder.start': {
    en: 'Begin with 1, or anywhere you like.',
    ja: '第1問からでも、どこからでも遊べます。',
  },
  'tank.ladder.go_on': { en: 'Puzzle {puzzle} is next.', ja: '続きは第{puzzle}問から。' },
  'tank.ladder.done': { en: 'You have solved them all!', ja: '全問クリアです！' },
});

/** @param {(puzzle: number) => void} choose */
export function openLadder(choose) {
  if (document.querySelector('dialog[open]')) return;
  const next = stepToGoOn();

  /** @param {number} puzzle */
  function tile(puzzle) {
    const stars = starsOn(puzzle);
    const name = `${t('tank.puzzle', { puzzle })}, ${t('tank.stars', { count: stars })}`;
    const look = puzzle === next ? 'next' : stars ? 'solved' : '';
    const step = el('button', { type: 'button', class: `button ${look}`, 'aria-label': name });
    step.append(String(puzzle), starRow(stars, 'tank-pips'));
    step.autofocus = puzzle === next;
    step.addEventListener('click', () => {
      dialog.close();
      choose(puzzle);
    });
    return step;
  }

  const count = STEPS.reduce((sum, step) => sum + starsOn(step), 0);
  const total = t('tank.ladder.total', { count, most: STEPS.length * MOST_STARS });
  const advice = t(`tank.ladder.${count ? (next ? 'go_on' : 'done') : 'start'}`, { puzzle: next ?? 0 });
  const dialog = openDialog(
    'tank.ladder.title',
    el('p', {}, count ? `${total} ${advice}` : advice),
    el('div', { class: 'tank-ladder' }, ...STEPS.map(tile)),
  );
}
