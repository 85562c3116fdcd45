// Duel on the start page: five ways in, the clock and the arena.
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { recall, remember } from '../../lib/storage.js';
import { myMapsUrl } from '../../net/addresses.js';
import { gameCard, modeButton } from '../../play/card.js';
import { choicesOf } from '../../play/choices.js';
import { field } from '../../ui/widgets.js';
import { mapLink } from '../srpg/map-link.js';
import { drawMascot, poster } from './pictures.js';
import { CLOCKS } from './summary.js';

/** @import { Starter } from '../../play/card.js' */
/** @import { Arena } from './pictures.js' */

const TEXTS = {
  'duel.genre': { en: 'Tactics, one against one', ja: '1対1の対戦シミュレーション' },
  'duel.pitch': {
    en: 'Choose an army in secret. Hold the flags, or bring down their leader. No dice.',
    ja: 'ひそかに軍を編成して勝負。旗を取るか、敵の隊長を倒せば勝ち。運の要素はなし。',
  },
  'duel.mode.friend': { en: 'Challenge a friend', ja: '友だちと対戦' },
  'duel.mode.friend.help': { en: 'You get a link to send', ja: 'リンクを送るだけ' },
  'duel.mode.match': { en: 'Find a rival', ja: 'だれかと対戦' },
  'duel.mode.hotseat': { en: 'Same screen', ja: '1台でふたり' },
  'duel.progress.deploying': { en: 'Choosing armies', ja: '編成中' },
  'duel.progress.playing': { en: 'Turn {turn}, {blue}–{red}', ja: '{turn}ターン目・{blue}対{red}' },
};

/** @param {any} state */
const progress = ({ status, turn, points }) =>
  status === 'deploying' ? t('duel.progress.deploying') : t('duel.progress.playing', { turn, ...points });

/**
 * A list that the browser remembers. The texts are duel.`name`.VALUE.
 * @type {(name: string, values: string[], atFirst: string) => HTMLSelectElement}
 */
function chooser(name, values, atFirst) {
  const options = values.map((value) => {
    const key = `duel.${name}.${value}`;
    return el('option', { value, 'data-text': key }, t(key));
  });
  const select = el('select', {}, ...options);
  const kept = recall(`duel_${name}`, atFirst);
  select.value = values.includes(kept) ? kept : atFirst;
  select.addEventListener('change', () => remember(`duel_${name}`, select.value));
  return select;
}

/** @param {Starter} starter */
function build({ start, seekPartner }) {
  /** @type {Arena[]} */
  const arenas = choicesOf('duel').arenas;
  const clock = chooser('clock', Object.keys(CLOCKS), 'usual');
  const arena = chooser('arena', ['any', ...arenas.map(({ name }) => name)], 'any');
  const chosenArena = () => arenas.find(({ name }) => name === arena.value);
  const chosen = () => ({ clock: CLOCKS[clock.value], arena: chosenArena()?.arena });

  function chosenPoster() {
    const picture = poster(() => chosenArena() ?? arenas[1]);
    arena.addEventListener('change', () => picture.redraw());
    return picture.canvas;
  }

  /** @type {(seats: string[], options?: object) => () => void} */
  const play = (seats, options) => () => start({ ...chosen(), ...options }, seats);

  return gameCard('duel', {
    poster: chosenPoster,
    modes: [
      modeButton('duel.mode.friend', 'friend', play(['blue'])),
      modeButton('duel.mode.match', 'search', () => seekPartner(chosen())),
      modeButton('duel.mode.easy', 'bot', play(['blue'], { bot: 'red', strength: 'easy' })),
      modeButton('duel.mode.hard', 'bot', play(['blue'], { bot: 'red', strength: 'hard' })),
      modeButton('duel.mode.hotseat', 'screen', play(['blue', 'red'])),
    ],
    options: [
      field('duel.clock', clock),
      field('duel.arena', arena),
      mapLink('maps.title', 'map', myMapsUrl()),
    ],
  });
}

/** @type {import('../../play/manifest.js').Card} */
export const card = { texts: TEXTS, build, progress, drawMascot };
