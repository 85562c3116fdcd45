// All the games at a glance. A wide screen has room for every card; on a narrow one, these buttons pick the card.
import { SUMMARIES } from '../games/index.js';
import { el } from '../lib/dom.js';
import { text } from '../lib/i18n.js';

/** @import { Game } from '../games/index.js' */

/** @param {Game} game */
function mascot({ id, seatPicture }) {
  const prefix = `${id}.seat.`;
  const firstSeat = Object.keys(SUMMARIES[id].texts).find((key) => key.startsWith(prefix)) ?? prefix;
  return seatPicture(firstSeat.slice(prefix.length));
}

/**
 * The choice is kept in the address, so that Back returns to it and a link can name it.
 * @type {(games: Game[], cards: HTMLElement[]) => HTMLElement}
 */
export function shelf(games, cards) {
  const choices = games.map((game) => {
    const choice = el('button', { type: 'button', class: 'button' }, mascot(game), text(`${game.id}.title`));
    choice.addEventListener('click', () => {
      history.replaceState(null, '', `#${game.id}`);
      showChosen();
    });
    return choice;
  });

  function showChosen() {
    const named = games.findIndex(({ id }) => location.hash === `#${id}`);
    choices.forEach((choice, i) => {
      const chosen = i === Math.max(0, named);
      choice.setAttribute('aria-pressed', String(chosen));
      cards[i].classList.toggle('chosen', chosen);
    });
  }
  showChosen();
  addEventListener('hashchange', showChosen);
  return el('nav', { class: 'shelf' }, ...choices);
}
