// Driller in a room: ties the picture, the player's input, the music and the words to the session.
import { el } from '../../lib/dom.js';
import { labelled, language, text } from '../../lib/i18n.js';
import { icon } from '../../ui/icons.js';
import { button, confirmFirst, setEnabled } from '../../ui/widgets.js';
import { controlsHelp, overlayFor } from './cards.js';
import { hud } from './hud.js';
import { Music } from './music.js';
import { Pilot } from './pilot.js';
import { Scene } from './scene.js';
import { volumeSlider } from './volume.js';

/** @import { Session } from '../../play/session.js' */
/** @import { GameView } from '../../play/manifest.js' */

/** @type {[import('../../ui/icons.js').IconName, string][]} */
const TIPS = [
  ['flag', 'driller.tip.goal'],
  ['bulb', 'driller.tip.chain'],
  ['close', 'driller.tip.hard'],
  ['undo', 'driller.tip.climb'],
];

/** @type {(session: Session) => GameView} */
export function drillerView(session) {
  const scene = new Scene(session.state, (moment) => dashboard.show(moment));
  const pilot = new Pilot(session, scene, render);
  const music = new Music();

  const pause = button('driller.pause', () => pilot.pause(), { icon: 'pause', look: 'round' });
  const askToRestart = () => confirmFirst('driller.restart', () => pilot.playAgain());
  const restart = button('driller.restart', askToRestart, { icon: 'restart' });
  const dashboard = hud(volumeSlider(), pause);
  const overlay = el('div', { class: 'driller-overlay', 'aria-live': 'polite' });
  const stage = el('div', { class: 'driller-stage', role: 'group', tabindex: '0' }, scene.canvas, overlay);
  labelled(stage, 'driller.shaft');
  const rules = el(
    'section',
    {},
    el('h2', {}, text('driller.tips')),
    el('ul', {}, ...TIPS.map(([picture, key]) => el('li', {}, icon(picture), text(key)))),
    controlsHelp(),
    restart,
  );
  let overlaid = '';

  function showOverlay() {
    const { name, make } = overlayFor(session.state, pilot);
    if (overlaid === name + language) return;
    overlaid = name + language;
    const focusIsFree = document.activeElement === document.body || stage.contains(document.activeElement);
    overlay.replaceChildren(make());
    // From a countdown on, the keys must be the game's, wherever the focus was.
    if (pilot.count || (pilot.inCharge && (focusIsFree || document.activeElement === pause)))
      (overlay.querySelector('button') ?? stage).focus({ preventScroll: true });
    // Whoever scrolled down needs the shaft and the buttons back.
    if (pilot.count) scrollTo(0, 0);
  }

  function render() {
    const { status, tick } = session.state;
    if (session.link !== 'up') scene.clock.stop();
    scene.clock.leads = pilot.inCharge;
    pilot.follow();
    music.follow(session.state, scene.clock.running);
    showOverlay();
    stage.classList.toggle('unplugged', session.link !== 'up');
    stage.classList.toggle('breathless', session.state.danger && status === 'playing');
    pause.hidden = restart.hidden = pilot.hands.pad.hidden = !session.seats.length;
    setEnabled(pause, pilot.inCharge && (status === 'playing' || pilot.count !== undefined));
    setEnabled(restart, pilot.inCharge && tick > 0);
    scene.redraw();
  }

  return {
    parts: { status: dashboard.element, stage, actions: pilot.hands.pad, rules },
    advance(events) {
      scene.clock.leads = pilot.inCharge;
      scene.hear(events, session.state);
    },
    render,
  };
}
