// "Continue": the rooms in which this browser holds a seat, and whose round is not over.
import { CARDS, gameIds } from '../games/index.js';
import { el } from '../lib/dom.js';
import { addTexts, onLanguageChange, text } from '../lib/i18n.js';
import { forgetVisit, noteVisit, visits } from '../lib/visits.js';
import { watchUrl } from '../net/addresses.js';
import { readRoom } from '../net/api.js';
import { button } from '../ui/widgets.js';
import { playerNames, roomList } from './room-list.js';

/** @import { Visit } from '../lib/visits.js' */
/** @import { Row } from './room-list.js' */

addTexts({
  'continue.title': { en: 'Continue', ja: '続きから' },
  'continue.forget': { en: 'Remove from this list', ja: 'この一覧から消す' },
  'continue.more': { en: 'More', ja: 'もっと見る' },
});

/** Each one shown costs a request. */
const AT_A_TIME = 3;

export function unfinishedRooms() {
  /** @type {Map<string, Awaited<ReturnType<typeof readRoom>>>} What the server says of each; empty until it has. */
  const news = new Map();
  let wanted = AT_A_TIME;
  const list = roomList(({ room }) =>
    button('continue.forget', () => putAway(room), { icon: 'close', look: 'round' }),
  );
  const more = button('continue.more', showMore, { look: 'quiet' });
  const element = el(
    'section',
    { class: 'unfinished' },
    el('h2', {}, text('continue.title')),
    list.element,
    more,
  );

  function showMore() {
    const firstNew = wanted;
    wanted += AT_A_TIME;
    render();
    list.element.children[firstNew]?.querySelector('a')?.focus();
  }

  /**
   * The key is kept, so the seat is not lost: the room's link still leads back to it.
   * @param {string} room
   */
  function putAway(room) {
    noteVisit(room, { open: false });
    render();
    const next = element.hidden
      ? document.querySelector('.chosen .primary')
      : list.element.querySelector('a');
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** @param {Visit} visit */
  async function check({ room, seats }) {
    news.set(room, {});
    const answer = await readRoom(room);
    news.set(room, answer);
    const { code, over, members } = answer;
    if (code === 'no_such_room') forgetVisit(room);
    else if (members && (over || !seats.some((seat) => members.seats[seat])))
      noteVisit(room, { open: false });
    render();
  }

  /** @type {(visit: Visit) => Row} */
  function describe({ room, game, seats }) {
    const { state, members } = news.get(room) ?? {};
    const details = members ? [CARDS[game].progress(state), ...playerNames(game, members.seats, seats)] : [];
    return { room, game, href: watchUrl(room), details };
  }

  function render() {
    const open = visits().filter((visit) => visit.open && gameIds.includes(visit.game));
    const first = open.slice(0, wanted);
    first.filter(({ room }) => !news.has(room)).forEach(check);
    list.show(first.map(describe));
    element.hidden = !open.length;
    more.hidden = open.length <= wanted;
  }

  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    news.clear();
    render();
  });
  onLanguageChange(render);
  render();
  return element;
}
