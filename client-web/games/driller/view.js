// Driller in a room: ties the picture, the player's input, the music and the words to the session.
import { el } from '../../lib/dom.js';
import { labelled, language, text } from '../../lib/i18n.js';
import { button, confirmFirst, setEnabled } from '../../ui/widgets.js';
import { overlayFor } from './cards.js';
import { controlsHelp, tipList, TIPS } from './help.js';
import { hud, READINGS } from './hud.js';
import { isOver } from './model.js';
import { Music } from './music.js';
import { Pilot } from './pilot.js';
import { Scene } from './scene.js';
import { volumeSlider } from './volume.js';

/** @import { Session } from '../../play/session.js' */
/** @import { GameView } from '../../play/manifest.js' */

/** @type {(session: Session) => GameView} */
export function drillerView(session) {
  const scene = new Scene(session.state, (moment) => dashboard.show(moment));
  const pilot = new Pilot(session, scene, render);
  const music = new Music();

  const pause = button('driller.pause', () => pilot.pause(), { icon: 'pause', look: 'round' });
  const askToRestart = () => confirmFirst('driller.restart', () => pilot.playAgain());
  const restart = button('driller.restart', askToRestart, { icon: 'restart' });
  const dashboard = hud(READINGS, volumeSlider(), pause);
  const overlay = el('div', { class: 'driller-overlay', 'aria-live': 'polite' });
  const stage = el('div', { class: 'driller-stage', role: 'group', tabindex: '0' }, scene.canvas, overlay);
  labelled(stage, 'driller.shaft');
  const rules = el(
    'section',
    {},
    el('h2', {}, text('driller.tips')),
    tipList([['flag', 'driller.tip.goal'], ...TIPS]),
    controlsHelp('driller.help.keys'),
    restart,
  );
  let overlaid = '';
  let hasJustEnded = false;
  let awaitsFocus = false;

  function showOverlay() {
    const { name, make } = overlayFor(session.state, pilot, hasJustEnded);
    if (overlaid === name + language) return;
    overlaid = name + language;
    awaitsFocus = true;
    overlay.replaceChildren(make());
    hasJustEnded = false;
    // Whoever scrolled down needs the shaft and the buttons back.
    if (pilot.count) scrollTo(0, 0);
  }

  /** The keys go to the card's button, but not those that were meant for the round that has just ended. */
  function placeFocus() {
    if (!awaitsFocus || pilot.isWindingDown) return;
    awaitsFocus = false;
    const focused = document.activeElement;
    const isFree = focused === document.body || focused === pause || stage.contains(focused);
    // From a countdown on, the keys must be the game's, wherever the focus was.
    if (pilot.count || (pilot.inCharge && isFree))
      (overlay.querySelector('button') ?? stage).focus({ preventScroll: true });
  }

  function render() {
    const { status, tick } = session.state;
    if (session.link !== 'up') scene.clock.stop();
    scene.clock.leads = pilot.inCharge;
    pilot.follow();
    music.follow(session.state, scene.clock.running);
    showOverlay();
    placeFocus();
    stage.classList.toggle('steered', pilot.isActive || pilot.isWindingDown);
    pilot.pad.element.classList.toggle('spent', isOver(session.state));
    stage.classList.toggle('unplugged', session.link !== 'up');
    stage.classList.toggle('breathless', session.state.danger && status === 'playing');
    pause.hidden = restart.hidden = pilot.pad.element.hidden = !session.seats.length;
    setEnabled(pause, pilot.inCharge && (status === 'playing' || pilot.count !== undefined));
    setEnabled(restart, pilot.inCharge && tick > 0);
    scene.redraw();
  }

  return {
    parts: { status: dashboard.element, stage, actions: pilot.pad.element, rules },
    advance(events) {
      scene.clock.leads = pilot.inCharge;
      hasJustEnded = Boolean(events?.some(({ kind }) => kind === 'end'));
      scene.hear(events, session.state);
    },
    render,
  };
}
