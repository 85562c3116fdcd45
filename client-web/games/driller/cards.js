// What lies over the shaft: the start screen, the pause, the countdown and the end.
import { el } from '../../lib/dom.js';
import { t, text } from '../../lib/i18n.js';
import { ROOT } from '../../net/addresses.js';
import { button } from '../../ui/widgets.js';
import { banner, interlude, lastDeath } from './banners.js';
import { controlsHelp, lessonList } from './help.js';
import { grouped, metres } from './hud.js';
import { isOver } from './model.js';
import { portrait } from './pictures.js';

/** @import { Content } from '../../lib/dom.js' */
/** @import { State } from './model.js' */
/** @import { Pilot } from './pilot.js' */

/** @type {(kind: string, ...content: Content[]) => HTMLElement} */
const card = (kind, ...content) => el('section', { class: `card driller-card ${kind}` }, ...content);

/** @param {Pilot} pilot */
function startScreen(pilot) {
  const start = button('driller.start', () => pilot.resume(), { icon: 'play', look: 'primary' });
  return card('lessons', lessonList(), controlsHelp('driller.help.keys'), start);
}

/** @param {Pilot} pilot */
const pauseScreen = (pilot) =>
  card(
    'paused',
    portrait({ time: 185 }),
    el('h2', {}, text('driller.paused')),
    button('driller.resume', () => pilot.resume(), { icon: 'play', look: 'primary' }),
  );

/** @type {Record<string, Partial<import('./art/miner.js').Pose>>} By how the round has ended. */
const LAST_POSES = {
  won: { act: 'cheer', time: 0 },
  air: { act: 'choked', time: 125, y: -0.08 },
  crushed: { act: 'crushed', time: 125, y: -0.2 },
};

/** @type {(state: State, pilot: Pilot) => HTMLElement} */
function endCard(state, pilot) {
  const { status, out, score, depth, lives } = state;
  /** @type {(key: string, value: string) => HTMLElement} */
  const figure = (key, value) => el('div', {}, el('dt', {}, t(key)), el('dd', {}, value));
  const won = status === 'won';
  return card(
    `ended ${status}`,
    portrait(LAST_POSES[out?.cause ?? status]),
    el('h2', {}, t(`driller.${status}`)),
    el('p', { class: 'cause' }, won ? t('driller.won.spare', { count: lives }) : lastDeath(state)),
    el('dl', {}, figure('driller.score', grouped(score)), figure('driller.depth', metres(depth))),
    pilot.inCharge
      ? button('driller.again', () => pilot.playAgain(), { icon: 'restart', look: 'primary' })
      : '',
    el('a', { href: ROOT.href }, t('driller.home')),
  );
}

/**
 * An end that is seen as it happens has the miner's last scene first, under the banner of any other death.
 * @type {(state: State, pilot: Pilot, isLive: boolean) => HTMLElement}
 */
const endScreen = (state, pilot, isLive) =>
  el(
    'div',
    { class: `driller-end ${isLive ? 'live' : ''}` },
    isLive ? interlude(state).make() : '',
    endCard(state, pilot),
  );

/**
 * What belongs over the shaft now.
 * @type {(state: State, pilot: Pilot, hasJustEnded: boolean) => import('./banners.js').Overlay}
 */
export function overlayFor(state, pilot, hasJustEnded) {
  const { status, tick } = state;
  const { count } = pilot;
  if (isOver(state))
    return { name: `${status} ${pilot.inCharge}`, make: () => endScreen(state, pilot, hasJustEnded) };
  if (count !== undefined)
    return { name: `count ${count}`, make: () => banner('count', count ? String(count) : t('driller.go')) };
  if (status === 'paused' && pilot.inCharge)
    return tick
      ? { name: 'paused', make: () => pauseScreen(pilot) }
      : { name: 'start', make: () => startScreen(pilot) };
  if (status === 'paused') {
    const key = tick ? 'driller.paused' : 'driller.waiting';
    return { name: key, make: () => banner('quiet', t(key)) };
  }
  return interlude(state);
}
