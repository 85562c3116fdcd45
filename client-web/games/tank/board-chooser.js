// The start card's options: a tab for each kind of board, and under the tabs what there is to choose in it.
import { el, setContent } from '../../lib/dom.js';
import { addTexts, labelled, onLanguageChange, t, text } from '../../lib/i18n.js';
import { recall, remember } from '../../lib/storage.js';
import { bestOf, watchStars } from '../../net/stars.js';
import { icon } from '../../ui/icons.js';
import { openLadder } from './ladder-dialog.js';
import { CHOICES } from './model.js';
import { dayName, starRow, starsOn, stepName, STEPS, stepToGoOn } from './progress.js';

/**
 * @typedef {{ board?: string, distance?: number, puzzle?: number, daily?: true, difficulty?: string }} Chosen
 *
 * @typedef {object} Kind
 * @property {HTMLElement[]} controls
 * @property {() => Chosen} options
 * @property {() => string | void} render returns what its tab has to add, if anything
 */

addTexts({
  'tank.kinds': { en: 'Kind of puzzle', ja: 'パズルの種類' },
  'tank.kind.named': { en: 'Classic', ja: '定番' },
  'tank.kind.ladder': { en: 'Ladder', ja: '問題集' },
  'tank.kind.daily': { en: 'Today', ja: '今日' },
  'tank.kind.endless': { en: 'Endless', ja: 'エンドレス' },
  'tank.practice': { en: 'Practice', ja: '練習' },
  'tank.practice.off': { en: 'Whole puzzle', ja: '最初から' },
  'tank.difficulty': { en: 'Difficulty', ja: '難しさ' },
  'tank.ladder.all': { en: 'All', ja: '一覧' },
  'tank.today.open': { en: 'Not solved yet', ja: '未クリア' },
  'tank.today.done': { en: '{count} moves', ja: '{count}手' },
});

/**
 * A list whose choice the browser remembers under its `name`.
 * @param {string} name
 */
function rememberedList(name) {
  const select = labelled(el('select', {}, new Option('', recall(`tank_${name}`, ''))), `tank.${name}`);
  select.addEventListener('change', () => remember(`tank_${name}`, select.value));
  return select;
}

/**
 * Keeps what was chosen, if it is still there.
 * @type {(select: HTMLSelectElement, values: string[], titleOf: (value: string) => string) => void}
 */
function refill(select, values, titleOf) {
  const chosen = select.value;
  setContent(select, ...values.map((value) => new Option(titleOf(value), value)));
  select.value = values.includes(chosen) ? chosen : values[0];
}

/** @returns {Kind} */
function named() {
  const board = rememberedList('board');
  const practice = labelled(el('select'), 'tank.practice');
  return {
    controls: [board, practice],
    options: () => ({ board: board.value, distance: Number(practice.value) || undefined }),
    render() {
      refill(board, Object.keys(CHOICES.boards), (id) => t(`tank.board.${id}`));
      const distances = Array.from({ length: CHOICES.boards[board.value].par + 1 }, (_, i) => String(i));
      refill(practice, distances, (count) =>
        t(`tank.practice.${Number(count) ? 'distance' : 'off'}`, { count: Number(count) }),
      );
    },
  };
}

/** @type {(changed: () => void) => Kind} */
function ladder(changed) {
  /** @type {number | undefined} */
  let picked;
  const puzzle = () => picked ?? stepToGoOn() ?? STEPS[0];
  const opener = el('button', { type: 'button', class: 'button', 'aria-haspopup': 'dialog' });
  opener.addEventListener('click', () =>
    openLadder((step) => {
      picked = step;
      changed();
    }),
  );
  // Whoever comes back from a puzzle goes on from their stars.
  addEventListener('pageshow', () => (picked = undefined));
  return {
    controls: [opener],
    options: () => ({ puzzle: puzzle() }),
    render() {
      const all = el('small', {}, t('tank.ladder.all'), icon('right'));
      setContent(opener, stepName(puzzle()), starRow(starsOn(puzzle()), 'tank-pips'), all);
    },
  };
}

/** @returns {Kind} */
function daily() {
  const line = el('p');
  return {
    controls: [line],
    options: () => ({ daily: true }),
    render() {
      const now = new Date();
      const date = now.toISOString().slice(0, 10);
      const difficulty = CHOICES.week[(now.getUTCDay() + 6) % 7];
      const best = bestOf('tank', `daily/${date}`);
      const result = best
        ? [starRow(best.stars, 'tank-pips'), t('tank.today.done', { count: best.score })]
        : [t('tank.today.open')];
      setContent(line, el('b', {}, `${dayName(date)} · ${t(`tank.difficulty.${difficulty}`)}`), ...result);
      return best && ' ✓';
    },
  };
}

/** @returns {Kind} */
function endless() {
  const difficulty = rememberedList('difficulty');
  return {
    controls: [difficulty],
    options: () => ({ difficulty: difficulty.value }),
    render: () => refill(difficulty, CHOICES.difficulties, (id) => t(`tank.difficulty.${id}`)),
  };
}

/** `element` gets a `change` event whenever a tab or a list is changed. */
export function boardChooser() {
  const kinds = Object.entries({
    named: named(),
    ladder: ladder(render),
    daily: daily(),
    endless: endless(),
  }).map(([name, kind]) => {
    const [radio, mark] = [el('input', { type: 'radio', name: 'tank-kind', value: name }), el('span')];
    radio.addEventListener('change', () => remember('tank_kind', name));
    const tab = el('label', {}, radio, text(`tank.kind.${name}`), mark);
    return { ...kind, radio, mark, tab, panel: el('div', { class: 'row' }, ...kind.controls) };
  });
  const tabs = labelled(el('div', { role: 'radiogroup' }, ...kinds.map(({ tab }) => tab)), 'tank.kinds');
  const element = el('div', { class: 'tank-chooser' }, tabs, kinds[0].panel);
  const chosen = () => kinds.find(({ radio }) => radio.checked) ?? kinds[0];

  function render() {
    for (const kind of kinds) setContent(kind.mark, kind.render() ?? '');
    if (element.lastChild !== chosen().panel) element.lastChild?.replaceWith(chosen().panel);
  }

  /** @param {'named' | 'ladder' | 'daily' | 'endless'} name */
  function select(name) {
    for (const { radio } of kinds) radio.checked = radio.value === name;
    element.dispatchEvent(new Event('change'));
  }

  (kinds.find(({ radio }) => radio.value === recall('tank_kind', '')) ?? kinds[0]).radio.checked = true;
  element.addEventListener('change', render);
  // Midnight may have passed while the page was hidden.
  document.addEventListener('visibilitychange', render);
  addEventListener('pageshow', render);
  onLanguageChange(render);
  watchStars(render);
  render();
  return { element, select, options: () => chosen().options() };
}
