// The notice of the next game: the way to pick one, or to the one that was picked.
import { CHIME, play } from '../lib/audio.js';
import { addTexts, hasText, t } from '../lib/i18n.js';
import { readRoom } from '../net/api.js';
import { follow } from '../play/onward.js';
import { button, toast } from '../ui/widgets.js';
import { closeNextDialog, openNextDialog } from './next-dialog.js';
import { mainButton, notice } from './notice.js';

/** @import { Claim } from '../net/addresses.js' */
/** @import { Session } from '../play/session.js' */
/** @import { Notice } from './notice.js' */

addTexts({
  'next.chosen': { en: 'Next up: {game}.', ja: '次は「{game}」です。' },
  'next.chosen.unknown': { en: 'The next game is ready.', ja: '次のゲームが決まりました。' },
  'next.follow': { en: 'Go there', ja: '移動する' },
  'next.followed': {
    en: 'The group has gone on to {game}, and you with it.',
    ja: 'みんなといっしょに「{game}」へ移動しました。',
  },
});

/**
 * A spectator follows at once. A player may have something to finish.
 * @param {Session} session
 */
export function onWentOn(session) {
  if (!session.seats.length) return follow(session);
  play(CHIME);
  closeNextDialog();
}

/** @type {(session: Session, claim: Claim) => void} */
export function explainArrival({ game }, { as }) {
  if (as === 'watcher' || as === 'asker' || as === 'latecomer')
    toast(t('next.followed', { game: t(`${game}.title`) }));
}

/**
 * Returns a function that gives the notice, if there is one.
 * @type {(session: Session, changed: () => void) => (isAtEnd: boolean) => Notice | undefined}
 */
export function nextNotice(session, changed) {
  let isAsked = false;
  let title = '';

  /** @param {string} room */
  async function askForTitle(room) {
    isAsked = true;
    const key = `${(await readRoom(room)).game}.title`;
    title = hasText(key) ? key : '';
    changed();
  }

  return (isAtEnd) => {
    const { next, contest, mayGoOn } = session;
    if (next && !contest.isOn) {
      if (!isAsked) askForTitle(next);
      const go = mainButton('next.follow', () => follow(session));
      return title
        ? notice('ask', 'next.chosen', { game: t(title) }, go)
        : notice('ask', 'next.chosen.unknown', {}, go);
    }
    if (isAtEnd && mayGoOn)
      return { tone: 'calm', words: [], buttons: [mainButton('next.title', () => openNextDialog(session))] };
  };
}

/** @param {Session} session */
export const nextButton = (session) =>
  button('next.title', () => openNextDialog(session), { icon: 'forward', look: 'quiet' });
