// The line that always says the move's number, whose turn it is and what to do next.
import { el, setContent } from '../../lib/dom.js';
import { phrase, t } from '../../lib/i18n.js';
import { holderName } from '../../play/names.js';

/** @import { Content } from '../../lib/dom.js' */
/** @import { Session } from '../../play/session.js' */
/** @import { Playback } from './playback.js' */
/** @import { Side, State } from './model.js' */
/** @import { Remark } from './remarks.js' */

/** @type {(state: State, playback: Playback | undefined) => string} */
export function headline({ status, moves, turn }, playback) {
  if (playback) {
    const values = { move: playback.position, count: playback.length };
    return t(playback.position ? 'tank.head.solution' : 'tank.head.solution_start', values);
  }
  if (status === 'solved') return t('tank.head.solved', { count: moves });
  const values = { move: moves + 1, side: t(`tank.seat.${turn}`) };
  return t(status === 'stuck' ? 'tank.head.stuck' : 'tank.head.turn', values);
}

/** @param {Session} session */
const hasPartnerGoneOn = ({ next, seats, members }) =>
  next && seats.length > 0 && Object.values(members.seats).some((held) => held && !held.online);

/** @type {(session: Session, state: State, hasTank: boolean, playback?: Playback) => string} */
export function nextStep(session, state, hasTank, playback) {
  const { seats, members, isSeeking, link, award } = session;
  const { status, turn } = state;
  if (isSeeking) return 'seeking';
  if (playback?.playing) return 'solution';
  if (playback) return playback.position < playback.length ? 'solution_paused' : 'solution_end';
  if (hasPartnerGoneOn(session)) return 'gone_on';
  if (status === 'solved' && !award) return 'solved_watch';
  if (status === 'solved' || status === 'stuck') return seats.length ? status : `${status}_watch`;
  if (link !== 'up') return 'unplugged';
  if (seats.includes(turn)) return hasTank ? 'place' : 'tank';
  const mover = members.seats[turn];
  if (!mover) return 'empty';
  if (!mover.online) return 'offline';
  return seats.length ? 'wait' : 'watch';
}

/**
 * A text that may name that side, or its holder.
 * @type {(session: Session, side: Side, key: string, count?: number) => Content[]}
 */
export const sayAbout = (session, side, key, count = 0) =>
  phrase(key, { side: t(`tank.seat.${side}`), name: holderName(session, side), count });

/** @param {Session} session */
export function statusLine(session) {
  const head = el('strong');
  const detail = el('p');
  const par = el('small');
  // It is not read aloud as it changes: voice.js says the same in its place among the moves.
  const words = el('div', { role: 'status', 'aria-live': 'off' }, head, detail);
  const element = el('div', { class: 'tank-status' }, el('span', { class: 'tank-emblem' }), words, par);

  /** @param {{ state: State, hasTank: boolean, remark?: Remark, playback?: Playback }} now */
  function render({ state, hasTank, remark, playback }) {
    const key = remark?.key ?? `tank.next.${nextStep(session, state, hasTank, playback)}`;
    setContent(head, headline(state, playback));
    setContent(detail, ...sayAbout(session, remark?.side ?? state.turn, key, remark?.count));
    setContent(par, t('tank.finish.par'), ' ', el('b', {}, String(state.par)));
    par.hidden = Boolean(playback);
    element.dataset.side = state.status === 'solved' || playback ? 'both' : state.turn;
    element.dataset.tone = remark?.tone ?? (state.status === 'stuck' ? 'bad' : '');
  }

  return { element, render };
}
