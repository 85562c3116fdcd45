// All the games at a glance, those for several people first. A wide screen has room for every card; on a narrow
// one, the shelf's buttons pick the card.
import { gameIds, SUMMARIES } from '../games/index.js';
import { el } from '../lib/dom.js';
import { addTexts, labelled, text } from '../lib/i18n.js';
import { mascot } from './mascot.js';

addTexts({
  'start.games': { en: 'Games', ja: 'ゲーム' },
  'start.together': { en: 'Play together', ja: 'みんなで遊ぶ' },
  'start.solo': { en: 'On your own', ja: 'ひとりで遊ぶ' },
});

const GROUPS = [
  { title: 'start.together', games: gameIds.filter((game) => !SUMMARIES[game].isSolo) },
  { title: 'start.solo', games: gameIds.filter((game) => SUMMARIES[game].isSolo) },
];

/**
 * The choice is kept in the address, so that Back returns to it and a link can name it.
 * @type {(cardOf: (game: string) => HTMLElement) => HTMLElement[]} the shelf, and the cards
 */
export function shelfAndCards(cardOf) {
  const shelf = labelled(el('nav', { class: 'shelf' }), 'start.games');
  const cards = el('div', { class: 'game-cards' });
  /** @type {{ game: string, choice: HTMLElement, card: HTMLElement }[]} */
  const entries = [];

  /** @param {string} game */
  function enter(game) {
    const choice = el('button', { type: 'button', class: 'button' }, mascot(game), text(`${game}.title`));
    choice.addEventListener('click', () => {
      history.replaceState(null, '', `#${game}`);
      showChosen();
    });
    return { game, choice, card: cardOf(game) };
  }

  function showChosen() {
    const chosen = entries.find(({ game }) => location.hash === `#${game}`) ?? entries[0];
    for (const entry of entries) {
      entry.choice.setAttribute('aria-pressed', String(entry === chosen));
      entry.card.classList.toggle('chosen', entry === chosen);
    }
  }

  for (const { title, games } of GROUPS) {
    const own = games.map(enter);
    const caption = () => el('p', { class: 'caption' }, text(title));
    const row = el('div', {}, caption(), ...own.map(({ choice }) => choice));
    row.style.setProperty('--games', String(own.length));
    shelf.append(row);
    cards.append(el('div', { class: 'game-group' }, caption(), ...own.map(({ card }) => card)));
    entries.push(...own);
  }
  showChosen();
  addEventListener('hashchange', showChosen);
  return [shelf, cards];
}
