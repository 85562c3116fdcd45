// The listed games that are being played now. It shows only while there are any, and keeps itself fresh
// while the page is visible.
import { gameIds, SUMMARIES } from '../games/index.js';
import { el, setContent } from '../lib/dom.js';
import { addTexts, onLanguageChange, t, text } from '../lib/i18n.js';
import { visitTo } from '../lib/visits.js';
import { claimUrl, watchUrl } from '../net/addresses.js';
import { getJson } from '../net/api.js';
import { icon } from '../ui/icons.js';
import { button } from '../ui/widgets.js';
import { playerNames, roomList } from './room-list.js';

/** @import { Members } from '../net/protocol.js' */
/** @import { Row } from './room-list.js' */
/** @typedef {{ room: string, game: string, status: string, over: boolean, members: Members, options?: object, needs_invite?: boolean }} Listing */

addTexts({
  'lobby.title': { en: 'Live games', ja: 'プレイ中のゲーム' },
  'lobby.failed': {
    en: 'The list could not be fetched. Trying again shortly.',
    ja: '一覧を取得できませんでした。しばらくして再試行します。',
  },
  'lobby.more': { en: 'Show more', ja: 'さらに表示' },
  'lobby.watch': { en: 'Watch', ja: '観戦する' },
  'lobby.join': { en: 'Join', ja: '参加する' },
  'lobby.yours': { en: 'Your game', ja: '自分のゲーム' },
  'lobby.waiting': { en: 'waiting for a partner', ja: '相手を待っています' },
  'lobby.ended': { en: 'just finished', ja: '終了' },
});

const REFRESH_MS = 10_000;
const FIRST_ROWS = 6;
const MORE_ROWS = 20;

/** @type {(listing: Listing) => Row} */
function describe(listing) {
  const { room, game, status, over, options, needs_invite: needsInvite } = listing;
  const { seats, spectators } = listing.members;
  const free =
    !over && !SUMMARIES[game].isOn?.({ status }) && Object.keys(seats).find((seat) => !seats[seat]);
  const details = [
    ...playerNames(game, seats),
    over ? t('lobby.ended') : '',
    free ? t('lobby.waiting') : '',
    spectators ? t('audience', { count: spectators }) : '',
  ];
  const row = {
    room,
    game,
    variant: options && SUMMARIES[game].describe?.(options),
    details,
    href: watchUrl(room),
  };
  if (visitTo(room)?.seats.length) return { ...row, action: 'lobby.yours' };
  if (free && !needsInvite) return { ...row, action: 'lobby.join', href: claimUrl(room, { seats: [free] }) };
  return { ...row, action: 'lobby.watch' };
}

/**
 * Fetches pages until there are more rooms than `count`, or no more pages.
 * @type {(count: number) => Promise<{ rooms: Listing[], code?: string, retry_ms?: number }>}
 */
async function fetchRooms(count) {
  /** @type {Listing[]} */
  const rooms = [];
  let after;
  do {
    const page = await getJson('rooms', after ? { after } : {});
    if (page.code) return { ...page, rooms };
    rooms.push(...page.rooms.filter((/** @type {Listing} */ { game }) => gameIds.includes(game)));
    after = page.next;
  } while (after && rooms.length <= count);
  return { rooms };
}

export function lobby() {
  /** @type {Listing[]} */
  let rooms = [];
  let hasFailed = false;
  let wanted = FIRST_ROWS;
  let timer = 0;
  const list = roomList();
  const note = el('p', { class: 'note' });
  const more = button('lobby.more', showMore, { look: 'quiet' });
  const heading = el('h2', {}, icon('eye'), text('lobby.title'));
  const element = el('section', { class: 'panel card lobby' }, heading, list.element, note, more);

  async function showMore() {
    const firstNew = wanted;
    wanted += MORE_ROWS;
    await refresh();
    list.element.children[firstNew]?.querySelector('a')?.focus();
  }

  async function refresh() {
    clearTimeout(timer);
    if (document.hidden) return;
    const answer = await fetchRooms(wanted);
    if (!answer.code) rooms = answer.rooms;
    hasFailed = Boolean(answer.code);
    render();
    clearTimeout(timer);
    timer = setTimeout(refresh, Math.max(REFRESH_MS, answer.retry_ms ?? 0));
  }

  function render() {
    list.show(rooms.slice(0, wanted).map(describe));
    setContent(note, hasFailed ? t('lobby.failed') : '');
    element.hidden = !rooms.length;
    more.hidden = rooms.length <= wanted;
  }

  document.addEventListener('visibilitychange', refresh);
  onLanguageChange(render);
  render();
  refresh();
  return element;
}
