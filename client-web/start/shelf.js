// All the games at a glance. A wide screen has room for every card; on a narrow one, these buttons pick the card.
import { gameIds } from '../games/index.js';
import { el } from '../lib/dom.js';
import { labelled, text } from '../lib/i18n.js';
import { mascot } from './mascot.js';

/**
 * The choice is kept in the address, so that Back returns to it and a link can name it.
 * @type {(cards: HTMLElement[]) => HTMLElement}
 */
export function shelf(cards) {
  const choices = gameIds.map((game) => {
    const choice = el('button', { type: 'button', class: 'button' }, mascot(game), text(`${game}.title`));
    choice.addEventListener('click', () => {
      history.replaceState(null, '', `#${game}`);
      showChosen();
    });
    return choice;
  });

  function showChosen() {
    const named = gameIds.findIndex((id) => location.hash === `#${id}`);
    choices.forEach((choice, i) => {
      const chosen = i === Math.max(0, named);
      choice.setAttribute('aria-pressed', String(chosen));
      cards[i].classList.toggle('chosen', chosen);
    });
  }
  showChosen();
  addEventListener('hashchange', showChosen);
  return labelled(el('nav', { class: 'shelf' }, ...choices), 'start.games');
}
