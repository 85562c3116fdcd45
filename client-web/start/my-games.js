// This player's games: those that wait for them and the unfinished in one line, and the others as a history.
import { gameIds } from '../games/index.js';
import { el } from '../lib/dom.js';
import { addTexts, onLanguageChange, text } from '../lib/i18n.js';
import { noteVisit, visitTo } from '../lib/visits.js';
import { readRoom } from '../net/api.js';
import { readMyRooms } from '../net/player.js';
import { icon } from '../ui/icons.js';
import { button } from '../ui/widgets.js';
import { pastRow, unfinishedRow } from './my-rows.js';
import { tieOldSeats } from './old-seats.js';
import { roomList } from './room-list.js';

/** @import { MyRoom } from '../net/api.js' */
/** @import { Row } from './room-list.js' */

addTexts({
  'mine.continue': { en: 'Continue', ja: '続きから' },
  'mine.history': { en: 'Your history', ja: 'これまでのゲーム' },
  'mine.put_away': { en: 'Remove from this list', ja: 'この一覧から消す' },
  'mine.more': { en: 'More', ja: 'もっと見る' },
  'mine.earlier': { en: 'Earlier games', ja: 'もっと前のゲーム' },
});

/** A hidden page goes on while there is a game that its title may come to count. */
const REFRESH_MS = 30_000;

/** @param {MyRoom} row */
const isUnfinished = ({ room, seats, over, has_next: hasNext }) =>
  seats.length > 0 && !over && !hasNext && !visitTo(room)?.putAway;

/**
 * A list that shows `step` rows more with each press of its button.
 * @param {{ step: number, moreKey: string, grown: () => Promise<void> }} settings
 */
function growingList({ step, moreKey, grown }) {
  const list = roomList();
  const more = button(moreKey, showMore, { look: 'quiet' });
  let wanted = step;

  async function showMore() {
    const firstNew = wanted;
    wanted += step;
    await grown();
    list.element.children[firstNew]?.querySelector('a')?.focus();
  }

  return {
    parts: [list.element, more],
    /** @param {MyRoom[]} rooms */
    isShortOf: (rooms) => rooms.length <= wanted,
    /** @type {(rooms: MyRoom[], describe: (room: MyRoom) => Row) => void} */
    show(rooms, describe) {
      list.show(rooms.slice(0, wanted).map(describe));
      more.hidden = rooms.length <= wanted;
    },
  };
}

/** @param {(count: number) => void} countWaiting is told how many games wait for this player */
export function myGames(countWaiting) {
  /** @type {MyRoom[]} */
  let rooms = [];
  /** @type {Map<string, { active: string, state?: any }>} How far the unfinished rooms have come. */
  const progress = new Map();
  let timer = 0;
  let refreshes = 0;

  const unfinished = growingList({ step: 3, moreKey: 'mine.more', grown: refresh });
  const past = growingList({ step: 6, moreKey: 'mine.earlier', grown: refresh });
  const line = el(
    'section',
    { class: 'unfinished' },
    el('h2', {}, text('mine.continue')),
    ...unfinished.parts,
  );
  const history = el(
    'section',
    { class: 'panel card history' },
    el('h2', {}, icon('restart'), text('mine.history')),
    ...past.parts,
  );

  /**
   * The seat is kept, and the history leads back to it.
   * @param {MyRoom} row
   */
  function putAway({ room, game, seats }) {
    noteVisit(room, { game, seats, at: Date.now(), tied: true, putAway: true });
    render();
    const next = line.hidden ? document.querySelector('.chosen .primary') : line.querySelector('a');
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /**
   * Each costs a request, so this is asked only for the rows that show.
   * @param {MyRoom} row
   */
  function stateOf({ room, active }) {
    const known = progress.get(room);
    if (known?.active !== active) {
      progress.set(room, { ...known, active });
      readRoom(room).then(({ state }) => {
        progress.set(room, { active, state });
        render();
      });
    }
    return known?.state;
  }

  /** Fetches pages until the history has enough rows. The server lists those that wait first. */
  async function fetchRooms() {
    /** @type {MyRoom[]} */
    const fetched = [];
    let after;
    do {
      const page = await readMyRooms({ history: true, after });
      if (!page.rooms) return undefined;
      fetched.push(...page.rooms.filter(({ game }) => gameIds.includes(game)));
      after = page.next;
    } while (after && past.isShortOf(fetched.filter((row) => !isUnfinished(row))));
    return fetched;
  }

  async function refresh() {
    const own = ++refreshes;
    clearTimeout(timer);
    const fetched = await fetchRooms();
    if (own !== refreshes) return;
    rooms = fetched ?? rooms;
    render();
    timer = setTimeout(() => (!document.hidden || rooms.some(isUnfinished)) && refresh(), REFRESH_MS);
  }

  function render() {
    const open = rooms.filter(isUnfinished);
    const others = rooms.filter((row) => !isUnfinished(row));
    unfinished.show(open, (row) => ({
      ...unfinishedRow(row, stateOf(row)),
      beside: button('mine.put_away', () => putAway(row), { icon: 'close', look: 'round' }),
    }));
    past.show(others, pastRow);
    line.hidden = !open.length;
    history.hidden = !others.length;
    countWaiting(open.filter((row) => row.your_turn).length);
  }

  document.addEventListener('visibilitychange', () => document.hidden || refresh());
  onLanguageChange(render);
  render();
  refresh();
  tieOldSeats(refresh);
  return { line, history, refresh };
}
