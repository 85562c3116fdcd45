// A board's card on the start page: a friend, a stranger or one screen, its options and the clock.
import { el } from '../lib/dom.js';
import { addTexts, onLanguageChange } from '../lib/i18n.js';
import { recall, remember } from '../lib/storage.js';
import { gameCard, modeButton } from '../play/card.js';
import { field } from '../ui/widgets.js';
import { BoardBox } from './board.js';
import { choicesIn } from './summary.js';
import { tableOf } from './table.js';
import { drawInitial } from './tokens.js';

/** @import { Pen } from '../art/shapes.js' */
/** @import { Starter } from '../play/card.js' */
/** @import { Card } from '../play/manifest.js' */
/** @import { Board } from './board.js' */

addTexts({
  'kit.mode.solo': { en: 'Play', ja: '遊ぶ' },
  'kit.mode.solo.help': { en: 'It starts at once', ja: 'すぐに始まります' },
  'kit.mode.friend': { en: 'Play with a friend', ja: '友だちと遊ぶ' },
  'kit.mode.friend.help': { en: 'You get a link to send', ja: 'リンクを送るだけ' },
  'kit.mode.friends': { en: 'Play with friends', ja: '友だちと遊ぶ' },
  'kit.mode.friends.help': { en: 'You get a link to send', ja: 'リンクを送るだけ' },
  'kit.mode.match': { en: 'Find a game', ja: 'だれかと遊ぶ' },
  'kit.mode.hotseat': { en: 'Same screen', ja: '1台で遊ぶ' },
});

const POSTER_PIXELS = 320;

/** @type {(game: string, index: number) => { element: HTMLElement, options: () => object }} */
function chooser(game, index) {
  const { name, label } = choicesIn(game)[index];
  const values = () => choicesIn(game)[index].values;
  const select = el(
    'select',
    {},
    ...values().map(({ title, isUsual }) => new Option(title, title, isUsual, isUsual)),
  );
  const kept = recall(`${game}_${name}`, -1);
  if (select.options[kept]) select.selectedIndex = kept;
  select.addEventListener('change', () => remember(`${game}_${name}`, select.selectedIndex));
  onLanguageChange(() => values().forEach(({ title }, i) => (select.options[i].text = title)));
  return { element: field(label, select), options: () => values()[select.selectedIndex].options };
}

/** @type {(game: string, board: Board) => Card} */
export function cardOf(game, board) {
  const drawMascot = board.drawMascot ?? ((/** @type {Pen} */ pen) => drawInitial(pen, game));

  function poster() {
    if (!board.sample) {
      const size = String(POSTER_PIXELS);
      const canvas = el('canvas', { class: 'kit-emblem', 'aria-hidden': 'true', width: size, height: size });
      const pen = /** @type {Pen} */ (canvas.getContext('2d'));
      pen.scale(POSTER_PIXELS, POSTER_PIXELS);
      drawMascot(pen);
      return canvas;
    }
    const box = new BoardBox(game, board);
    const show = () => box.show({ state: board.sample });
    box.element.inert = true;
    onLanguageChange(show);
    show();
    return box.element;
  }

  /** @param {Starter} starter */
  function build({ start, seekPartner }) {
    const { seats, matches } = tableOf(game);
    const choosers = choicesIn(game).map((_, index) => chooser(game, index));
    const chosen = () => Object.assign({}, ...choosers.map(({ options }) => options()));
    const first = ['kit.mode.solo', 'kit.mode.friend'][seats.length - 1] ?? 'kit.mode.friends';
    const modes = [modeButton(first, seats[1] ? 'friend' : 'play', () => start(chosen(), [seats[0]]))];
    if (matches) modes.push(modeButton('kit.mode.match', 'search', () => seekPartner(chosen())));
    if (seats[1]) modes.push(modeButton('kit.mode.hotseat', 'screen', () => start(chosen(), seats)));
    const card = gameCard(game, { poster, modes, options: choosers.map(({ element }) => element) });
    card.classList.add('kit-card');
    return card;
  }

  return { texts: {}, build, progress: () => '', drawMascot };
}
