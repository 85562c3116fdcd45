// The frames of a Tank Change replay, in words and in signs.
import { bearing, TURN } from '../../art/motion.js';
import { el } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { icon } from '../../ui/icons.js';
import { positionWords } from './description.js';
import { narrate } from './narration.js';
import { costOf } from './replay-review.js';
import { summary } from './summary.js';

/** @import { Frame, Entry } from '../../play/game-replay.js' */
/** @import { IconName } from '../../ui/icons.js' */
/** @import { Layout } from './art/layout.js' */
/** @import { Move, Side, State } from './model.js' */

/** @type {Record<string, IconName | undefined>} The updates that are not moves, by their first event. */
const ASIDES = { undone: 'undo', hint: 'bulb', gave_up: 'flag' };

/**
 * An arrow that points as the move does on this screen, and the number of places.
 * @type {(move: Move, layout: Layout) => HTMLElement}
 */
function wayOf({ from, to }, layout) {
  const way = el('span', { class: 'tank-way' }, el('i'), String(Math.abs(to[0] - from[0])));
  way.style.setProperty('--bearing', `${bearing(layout.point(from), layout.point(to)) / TURN}turn`);
  return way;
}

/** @param {number} cost */
function flawOf(cost) {
  if (cost === Infinity) return { badge: '✕', words: t('tank.replay.dead_end') };
  return cost > 0 ? { badge: `+${cost}`, words: t('tank.replay.longer', { count: cost }) } : undefined;
}

/** @param {Frame} frame */
function captionOfMove({ state, review }) {
  if (state.status === 'solved') return t('tank.replay.solved', { count: state.moves, par: state.par });
  if (state.status === 'stuck') return t('tank.next.stuck_watch');
  return review
    ? t('tank.replay.on_course', { count: review.left })
    : t('tank.replay.par', { par: state.par });
}

/** @type {(frame: Frame, before: Frame | undefined, layout: Layout) => Entry} */
export function entryOf(frame, before, layout) {
  /** @type {State} */
  const state = frame.state;
  const [event] = frame.events;
  if (!before || !event) {
    const headline = t('replay.opening');
    const name = state.board === 'catalogue' ? `${summary.describe(state)} · ` : '';
    const caption = name + t('tank.replay.opening', { side: t(`tank.seat.${state.turn}`), par: state.par });
    return { headline, caption, spoken: [caption, positionWords(state, layout)], brief: [headline] };
  }
  const spoken = narrate(frame.events, state, layout);
  if (event.kind !== 'tank_moved') {
    const picture = ASIDES[event.kind];
    const kind = picture ? event.kind : 'other';
    const headline = t(`tank.replay.${kind}`);
    const caption = t(`tank.replay.${kind}.caption`, { count: frame.events.length });
    return { headline, caption, spoken, brief: [picture ? icon(picture) : '', headline] };
  }
  /** @type {Side} */
  const side = before.state.turn;
  const move = before.state.moves + 1;
  const headline = t('tank.replay.move', { move, side: t(`tank.seat.${side}`) });
  const emblem = el('i', { class: 'tank-sign' });
  if (state.moves < move) {
    const brief = [emblem, icon('crosshair'), t('tank.replay.shot')];
    return { headline, caption: t('tank.replay.shot.caption'), spoken, brief, side };
  }
  const brief = [emblem, el('b', {}, String(move)), wayOf(event, layout)];
  return {
    headline,
    caption: captionOfMove(frame),
    spoken,
    brief,
    side,
    flaw: flawOf(costOf(frame, before)),
  };
}
