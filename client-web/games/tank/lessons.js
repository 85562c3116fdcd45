// The card beside the board: which puzzle this is, the idea that it teaches, and the rules.
import { el, setContent } from '../../lib/dom.js';
import { addTexts, t, text } from '../../lib/i18n.js';
import { icon } from '../../ui/icons.js';
import { CHOICES } from './model.js';
import { dayName, stepName } from './progress.js';
import { summary } from './summary.js';

/** @import { Layout } from './art/layout.js' */
/** @import { State } from './model.js' */

addTexts({
  'tank.lesson.drive': {
    en: 'Drive each tank to the flag of its own colour.',
    ja: '戦車を、同じ色の旗のマスまで進めよう。',
  },
  'tank.lesson.fire': {
    en: 'You may cross a line of fire, but never stop in one.',
    ja: '射線は横切れますが、止まると撃たれます。',
  },
  'tank.lesson.wait': {
    en: 'A turn cannot be skipped. To let the other by, step aside.',
    ja: 'パスはできません。脇によけて相手を通そう。',
  },
  'tank.lesson.hole': {
    en: 'Rocks stop shots as well as tanks: you can hide behind them.',
    ja: '岩山は戦車も弾も通しません。陰に隠れられます。',
  },
  'tank.lesson.rocks': { en: 'Rocks stop shots too.', ja: '岩山は弾も通しません。' },
  'tank.lesson.two': {
    en: 'Move one tank a turn. Either may take either goal.',
    ja: '動かすのは1手に1台。どちらのゴールでもOK。',
  },
  'tank.lesson.block': {
    en: 'Your own tanks block the road too. Mind who goes first.',
    ja: '味方も道をふさぎます。進む順番を考えよう。',
  },
  'tank.lesson.dead_end': {
    en: 'Leave the other side a safe move. If it is stuck, undo.',
    ja: '相手に安全な手を残そう。手詰まりなら1手戻す。',
  },
  'tank.lesson.back': {
    en: 'The way on may begin with a move away from the goal.',
    ja: 'ゴールから遠ざかる手が、近道になることも。',
  },
  'tank.lesson.three': {
    en: 'Three a side. Tanks on one diagonal leave more places safe.',
    ja: '3台ずつです。同じ斜線に並ぶと安全なマスが増えます。',
  },
  'tank.lesson.leave': {
    en: 'A tank on its goal may have to leave it again.',
    ja: 'ゴールした戦車を、また動かすことも必要です。',
  },
});

/** A lesson stays for its own step and the next few, unless another comes. */
const STEPS_OF_A_LESSON = 4;

/** @param {State} state */
export const ideaOf = ({ puzzle = 0 }) =>
  CHOICES.puzzles
    .slice(Math.max(0, puzzle - STEPS_OF_A_LESSON), puzzle)
    .flatMap(({ idea }) => idea ?? [])
    .at(-1);

/** @param {State} state */
export function puzzleName(state) {
  const { puzzle, daily, difficulty } = state;
  if (puzzle) return stepName(puzzle);
  if (daily) return [t('tank.daily'), dayName(daily), t(`tank.difficulty.${difficulty}`)].join(' · ');
  return summary.describe(state);
}

export function rulesCard() {
  const lesson = el('li', { class: 'tank-lesson' });
  const lines = [
    lesson,
    el('li', {}, icon('swap'), text('tank.rules.goal')),
    el('li', {}, icon('diagonal'), text('tank.rules.drive')),
    el('li', {}, icon('crosshair'), text('tank.rules.shot')),
  ];

  /** @type {(state: State, layout: Layout) => void} */
  function render(state, layout) {
    const idea = ideaOf(state) ?? (layout.rocks.length ? 'rocks' : undefined);
    lesson.hidden = state.board !== 'catalogue';
    if (lesson.hidden) return;
    setContent(
      lesson,
      el('p', {}, el('b', {}, puzzleName(state)), ' ', idea ? t(`tank.lesson.${idea}`) : ''),
    );
  }

  return { element: el('section', {}, el('h2', {}, text('tank.rules')), el('ul', {}, ...lines)), render };
}
