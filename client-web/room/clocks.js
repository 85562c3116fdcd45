// A contest's clocks, for the seats' cards. They run on from the server's last figures.
import { melody, play } from '../lib/audio.js';
import { el, setContent } from '../lib/dom.js';
import { addTexts, t } from '../lib/i18n.js';
import { LAST_SECONDS_MS, written } from '../play/clock-face.js';
import { seatName } from '../play/names.js';

/** @import { Session } from '../play/session.js' */

addTexts({
  'clock.low': { en: 'You have {count} {count|second|seconds} left.', ja: '残り{count}秒です。' },
});

const LOW_WARNING = melody([19, 14, 19, 14], 0.09, { wave: 'square', volume: 0.07 });
const TICK = melody([24], 0.03, { wave: 'square', volume: 0.05 });

/**
 * An eighth of the base, but time enough to do something about it, and no more than a minute.
 * @param {number} baseSeconds
 */
const lowMark = (baseSeconds) => 1000 * Math.min(60, baseSeconds / 2, Math.max(15, baseSeconds / 8));

/** @type {(session: Session) => { faces: Record<string, HTMLElement>, voice: HTMLElement, render: () => void }} */
export function clocks(session) {
  const { contest } = session;
  const seats = Object.keys(session.members.seats);
  const faces = Object.fromEntries(seats.map((seat) => [seat, el('b', { class: 'clock', role: 'timer' })]));
  const voice = el('p', { class: 'spoken', 'aria-live': 'assertive' });
  /** @type {Map<string, number>} What each of this player's clocks had when it was last seen running. */
  const lastSeen = new Map();
  let timer = 0;

  /** @type {(seat: string, left: number, low: number) => void} */
  function warn(seat, left, low) {
    const before = lastSeen.get(seat) ?? Infinity;
    lastSeen.set(seat, left);
    const hasPassed = (/** @type {number} */ mark) => before >= mark && left < mark;
    const last = Math.min(low, LAST_SECONDS_MS);
    if (hasPassed(low) || hasPassed(last)) {
      play(LOW_WARNING);
      voice.textContent = t('clock.low', { count: Math.ceil(left / 1000) });
    } else if (left < last && hasPassed(Math.floor(before / 1000) * 1000)) play(TICK);
  }

  function render() {
    clearTimeout(timer);
    const running = contest.clock?.running ?? [];
    const low = lowMark(contest.timeControl?.base_s ?? Infinity);
    const waits = [];
    for (const [seat, face] of Object.entries(faces)) {
      face.hidden = !contest.clock;
      if (!contest.clock) continue;
      const left = contest.timeLeft(seat);
      const runs = running.includes(seat) && left > 0;
      setContent(face, ...written(left));
      face.setAttribute('aria-label', t('clock.label', { seat: seatName(session, seat) }));
      face.classList.toggle('running', runs);
      face.classList.toggle('low', left < low);
      if (runs && session.seats.includes(seat)) warn(seat, left, low);
      if (runs) waits.push((left % (left <= LAST_SECONDS_MS ? 100 : 1000)) + 1);
    }
    if (waits.length) timer = setTimeout(render, Math.min(...waits));
    else voice.textContent = '';
  }

  return { faces, voice, render };
}
