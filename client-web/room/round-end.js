// What follows a round that is no contest: its replay, and its place on a leaderboard.
import { addTexts } from '../lib/i18n.js';
import { leaderboardUrl, replayUrl } from '../net/addresses.js';
import { getJson } from '../net/api.js';
import { button, linkButton } from '../ui/widgets.js';
import { askForName } from './dialogs.js';
import { notice, spare } from './notice.js';

/** @import { Session } from '../play/session.js' */
/** @import { Notice } from './notice.js' */
/** @typedef {{ board: Record<string, string>, rank: number | null, is_match?: boolean }} Result */

addTexts({
  'end.over': { en: 'The round is over.', ja: 'ゲーム終了です。' },
  'end.replay': { en: 'Watch replay', ja: 'リプレイ' },
  'end.ranked': { en: 'No. {rank} on the leaderboard!', ja: 'ランキング{rank}位に入りました！' },
  'end.matched': {
    en: 'That matches No. {rank} on the leaderboard!',
    ja: 'ランキング{rank}位の記録に並びました！',
  },
  'end.would_rank': {
    en: 'Good for No. {rank} on the leaderboard, if you list this room publicly.',
    ja: 'この部屋を一覧に公開すると、ランキング{rank}位に入ります。',
  },
  'end.entry': { en: 'See entry', ja: '順位を見る' },
  'end.list': { en: 'List this room', ja: '公開して登録' },
  'end.name': { en: 'Add name', ja: '名前を入力' },
  'end.name_title': { en: 'Your name on the leaderboard', ja: 'ランキングに載せる名前' },
});

const RETRY_MS = 5000;

/** @type {(session: Session) => HTMLElement} */
export const replayLink = ({ room, round }) => spare(linkButton('end.replay', replayUrl(room, round)));

/**
 * Returns a function that gives the notice for the round that is over.
 * @type {(session: Session, changed: () => void) => () => Notice}
 */
export function roundEndNotice(session, changed) {
  /** @type {Map<number, Result | null>} By round. */
  const results = new Map();
  let asked = '';

  /** The place is asked for again after a change of listing: others may have finished meanwhile. */
  async function keepResultFresh() {
    const { room, round, members } = session;
    const question = `${round} ${members.listed}`;
    if (question === asked) return;
    asked = question;
    const { code, result } = await getJson(`rooms/${room}/result`, { round });
    if (question !== asked) return;
    if (!code) {
      results.set(round, result);
      return changed();
    }
    setTimeout(() => {
      asked = '';
      changed();
    }, RETRY_MS);
  }

  const isNameless = () => session.seats.some((seat) => !session.members.seats[seat]?.name);

  async function list() {
    if (!isNameless() || (await askForName(session, { title: 'end.name_title', confirm: 'end.list' })))
      session.setListed(true);
  }

  /** @type {(result: Result | null | undefined, replay: HTMLElement) => Notice} */
  function describe(result, replay) {
    const { game, room, seats, members } = session;
    if (!result?.rank || !(members.listed || seats.length)) return notice('calm', 'end.over', {}, replay);
    const place = { rank: result.rank };
    const board = leaderboardUrl({ game, ...result.board }, room);
    const entry = linkButton('end.entry', board, { look: 'primary' });
    if (result.is_match) return notice('calm', 'end.matched', place, entry, replay);
    if (!members.listed)
      return notice('ask', 'end.would_rank', place, button('end.list', list, { look: 'primary' }), replay);
    const giveName = () => askForName(session, { title: 'end.name_title', confirm: 'name.save' });
    return notice(
      'ask',
      'end.ranked',
      place,
      entry,
      isNameless() && spare(button('end.name', giveName)),
      replay,
    );
  }

  return () => {
    keepResultFresh();
    return { ...describe(results.get(session.round), replayLink(session)), look: 'round-end' };
  };
}
