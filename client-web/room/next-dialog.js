// The dialog in which a player picks the group's next game.
import { gameIds, SUMMARIES } from '../games/index.js';
import { el } from '../lib/dom.js';
import { addTexts, labelled, text } from '../lib/i18n.js';
import { readRoom } from '../net/api.js';
import { readMyRooms } from '../net/player.js';
import { goOn } from '../play/onward.js';
import { button, field, openDialog, setEnabled, toastRefusal } from '../ui/widgets.js';

/** @import { Choice } from '../play/manifest.js' */
/** @import { Session } from '../play/session.js' */

addTexts({
  'next.title': { en: 'Next game', ja: '次のゲーム' },
  'next.games': { en: 'Games', ja: 'ゲーム' },
  'next.solo': { en: 'One at a time', ja: 'ひとりずつ' },
  'next.together': { en: 'Together', ja: 'いっしょに' },
  'next.help': {
    en: 'Everybody here comes along, and the invite link stays the same.',
    ja: 'ここにいる全員でそのまま移動します。招待リンクも同じままです。',
  },
  'next.go': { en: 'Let’s go', ja: 'これで遊ぶ' },
  'error.next_chosen': {
    en: 'Somebody else has just picked the next game.',
    ja: 'ほかの人が先に次のゲームを選びました。',
  },
});

/** @type {(game: string, isChosen: boolean, choose: () => void) => HTMLElement} */
function gameTile(game, isChosen, choose) {
  const radio = el('input', { type: 'radio', name: 'game', value: game });
  radio.checked = radio.autofocus = isChosen;
  radio.addEventListener('change', choose);
  const company = text(SUMMARIES[game].isSolo ? 'next.solo' : 'next.together');
  return el('label', {}, radio, el('b', {}, text(`${game}.title`)), el('small', {}, company));
}

/** @param {Choice} choice */
function chooser({ label, values }) {
  const select = el(
    'select',
    {},
    ...values.map(({ title, isUsual }) => new Option(title, title, false, isUsual)),
  );
  return { element: field(label, select), options: () => values[select.selectedIndex].options };
}

/** Somebody else has been quicker. */
export function closeNextDialog() {
  const dialog = document.querySelector('.next-game:not([aria-busy])');
  if (dialog instanceof HTMLDialogElement) dialog.close();
}

/** @param {Session} session */
export function openNextDialog(session) {
  if (document.querySelector('dialog[open]')) return;
  const { seats, guests } = session.members;
  const hasBot = Object.values(seats).some((held) => held?.bot) && !guests.some(({ asks }) => asks);
  const players = Object.values(seats).flatMap((held) => (held && !held.bot ? [held.member] : []));
  const people = new Set(players).size + session.members.spectators;
  let game = session.game;
  let presentOptions = {};
  let isTouched = false;
  /** @type {ReturnType<typeof chooser>[]} */
  let choosers = [];
  const choices = el('div', { class: 'next-choices' });

  /** @param {string} chosen */
  function choose(chosen) {
    game = chosen;
    const options = game === session.game ? presentOptions : {};
    choosers = SUMMARIES[game].choices({ hasBot, people, options }).map(chooser);
    choices.replaceChildren(...choosers.map(({ element }) => element));
  }

  async function setOut() {
    setEnabled(go, false);
    dialog.setAttribute('aria-busy', 'true');
    const refusal = await goOn(session, game, Object.assign({}, ...choosers.map(({ options }) => options())));
    if (!refusal) return;
    dialog.close();
    toastRefusal(refusal.code);
  }

  const go = button('next.go', setOut, { icon: 'play', look: 'primary' });
  const tiles = gameIds.map((id) => gameTile(id, id === game, () => choose(id)));
  choose(game);
  const dialog = openDialog(
    'next.title',
    labelled(el('div', { class: 'next-games', role: 'radiogroup' }, ...tiles), 'next.games'),
    choices,
    el('p', {}, text('next.help')),
    go,
  );
  dialog.classList.add('next-game');
  choices.addEventListener('focusin', () => (isTouched = true));
  choices.addEventListener('change', () => (isTouched = true));
  addEventListener('pagehide', () => dialog.close(), { once: true });
  // Only a room with a level of one's own tells its options. The player's list of rooms has the others'.
  Promise.all([readRoom(session.room), readMyRooms()]).then(([{ options }, { rooms }]) => {
    presentOptions = options ?? rooms?.find(({ room }) => room === session.room)?.options ?? {};
    if (!isTouched) choose(game);
  });
}
