// Duel in a room: a battle, with the deploying before it, the points, and the last turn to look back on.
import { el, setContent } from '../../lib/dom.js';
import { t } from '../../lib/i18n.js';
import { contestActions } from '../../play/contest-actions.js';
import { catchLostFocus, moveFocus, nextStop } from '../../ui/focus.js';
import { banner } from '../srpg/banner.js';
import { Battle } from '../srpg/battle.js';
import { throwConfetti } from '../srpg/choreography.js';
import { Coach } from '../srpg/coach.js';
import { inspector } from '../srpg/inspector.js';
import { legend } from '../srpg/legend.js';
import { digitAt, opponentOf, unitAt } from '../srpg/model.js';
import { statusBox } from '../srpg/status.js';
import { makeSwitch } from '../srpg/switches.js';
import { adviceOn, briefing } from './advice.js';
import { classPicker } from './class-picker.js';
import { controls } from './controls.js';
import { Deployment } from './deployment.js';
import { deployingKey, duelKeyLines } from './keys.js';
import { duelLessons } from './lessons.js';
import { duelMarks } from './marking.js';
import { openMenu } from './menu.js';
import { isLastChance, SIDES } from './model.js';
import { cover, endBanner } from './overlays.js';
import { Pace } from './pace.js';
import { before, latestTurn, recapLines, recapTitle } from './recap.js';
import { scoreboard } from './scoreboard.js';
import { DuelSight } from './sight.js';
import { DUEL_STAGING } from './staging.js';
import { DUEL_TELLING } from './telling.js';

/** @import { GameView } from '../../play/manifest.js' */
/** @import { Session } from '../../play/session.js' */
/** @import { GameEvent, Side } from '../srpg/model.js' */
/** @import { DuelState } from './model.js' */

/** @type {(session: Session) => GameView} */
export function duelView(session) {
  const sight = new DuelSight(session);
  const deployment = new Deployment(sight, () => battle);
  const switches = {
    threats: makeSwitch('srpg', 'threats', 'danger', render),
    blue: makeSwitch('duel', 'blue', 'danger', render),
    red: makeSwitch('duel', 'red', 'danger', render),
  };
  /** @type {Battle} */
  const battle = new Battle(sight, {
    staging: DUEL_STAGING,
    telling: DUEL_TELLING,
    drafter: deployment,
    changed: render,
    controls: () => [buttons.element, panel],
    shortcut,
    keys: () => duelKeyLines(sight.state, deployment),
    chapters,
    // A clock may be running, so any step of the player's cuts the picture short.
    isMomentous: () => false,
    // At one screen, a tap too many would end the other's turn.
    paysToWait: () => !session.isAlone && sight.state.flag_holders.includes(sight.state.to_move),
    threatening,
    threatsOf: (side) => ({ side }),
  });
  const { board, orders, voice, surface, overlay } = battle;
  const coach = new Coach(duelLessons, 'duel_learnt');
  const pace = new Pace(session, board);
  /** @type {'none' | 'due' | 'shown' | 'dismissed'} The banner of the end. It is due while the last blow is shown. */
  let finale = 'none';

  const status = statusBox();
  const card = inspector(() => briefing(shownState()));
  const classes = classPicker(sight.state, deployment);
  const terrains = legend(sight.state);
  const panel = el(
    'div',
    { class: 'srpg-panel duel-panel' },
    card.element,
    classes.element,
    terrains.element,
  );
  const endings = Object.values(contestActions(session));
  const buttons = controls(sight, deployment, switches, {
    menu: () => openMenu(sight.state, battle.variant.keys(), endings),
    recap: replayLatestTurn,
  });
  status.element.classList.add('duel-status');
  status.element.append(voice.narrator.element);
  catchLostFocus(() => overlay.querySelector('.duel-cover') ?? surface.element);
  for (const use of ['pointerdown', 'keydown']) surface.element.addEventListener(use, dismissFinale);

  function shownState() {
    return /** @type {DuelState} */ (board.state);
  }

  /** @returns {Side[]} */
  function threatening() {
    const { held, viewer, to_move: mover } = sight.state;
    if (!held.length) return SIDES.filter((side) => switches[side].on);
    return switches.threats.on && mover ? [opponentOf(viewer ?? mover)] : [];
  }

  function chapters() {
    const turn = latestTurn(sight.state);
    return turn ? [{ title: recapTitle(sight.state, turn), lines: recapLines(sight.state, turn) }] : [];
  }

  function replayLatestTurn() {
    const { state } = sight;
    const turn = latestTurn(state);
    if (!turn || orders.sending) return;
    dismissFinale();
    board.skip();
    orders.moveOn();
    battle.play([], before(state, turn));
    battle.play(turn.events, state);
    voice.say(() => [`${recapTitle(state, turn)}:`, ...recapLines(state, turn)].join(' '));
    render();
  }

  function dismissFinale() {
    if (finale !== 'shown') return;
    finale = 'dismissed';
    render();
  }

  /** @type {(key: string, backwards: boolean) => boolean} */
  function shortcut(key, backwards) {
    const { held, flags } = sight.state;
    if (key === 'f') surface.goTo(nextStop(flags, surface.cursor, backwards) ?? surface.cursor);
    else if (deployment.isOpen) return deployingKey(battle, deployment, key, backwards);
    else if (key === 'v') replayLatestTurn();
    else return key === 'd' && battle.flip(switches[held.length ? 'threats' : backwards ? 'red' : 'blue']);
    return true;
  }

  /** Where the cursor or the camera was left would tell the next at this screen where a unit stands. */
  function followDeployment() {
    if (!deployment.follow() || !deployment.army.length) return;
    board.effects.clear();
    surface.active = false;
    surface.cursor = (sight.state.suggested ?? [])[0].at;
    board.reveal(surface.cursor, Infinity);
  }

  /** @param {GameEvent[] | null} events */
  function advance(events) {
    if (!session.contest.outcome) finale = 'none';
    else if (finale === 'none') finale = events ? 'due' : 'shown';
    coach.moveOn();
    followDeployment();
    battle.advance(sight.orient(events));
    if (events) pace.hurry(events);
    // After a tap the cursor stays, and the unit under it would keep the new turn's news off the card.
    if (events?.some(({ kind }) => kind === 'turn_began')) surface.active = false;
  }

  /** @param {DuelState} state */
  function renderOverlay(state) {
    const { winners } = session.contest;
    if (finale === 'due' && !board.busy) {
      finale = 'shown';
      if (winners.length === 1 && (state.viewer ?? winners[0]) === winners[0]) throwConfetti(board);
    }
    const hadFocus = battle.owns(document.activeElement) && !overlay.contains(document.activeElement);
    if (deployment.isCovered) setContent(overlay, cover(state, deployment));
    else if (finale === 'shown') setContent(overlay, endBanner(state, session.contest));
    else setContent(overlay, board.banner ? banner(board.banner) : '');
    const lid = overlay.querySelector('.duel-cover');
    if (lid instanceof HTMLElement && hadFocus && !surface.element.inert) moveFocus(lid);
    surface.element.inert = surface.zoomButtons.inert = deployment.isCovered;
  }

  function render() {
    followDeployment();
    pace.relax();
    const moment = { state: sight.state, orders, showsThreats: switches.threats.on };
    const isCalm = battle.settled && sight.ready.length > 0 && !isLastChance(sight.state);
    const lesson = isCalm ? coach.lesson(moment) : undefined;
    const words = lesson && t(`duel.coach.${lesson.name}`, { goal: sight.state.points_to_win });
    battle.render({ ...duelMarks(battle, sight.state, deployment), pointer: lesson?.pointer }, words);

    const state = shownState();
    const { cursor, plan } = battle;
    status.render({
      side: deployment.army.length ? deployment.side : (state.to_move ?? null),
      head: scoreboard(state),
      advice: adviceOn(battle, state, deployment),
      lesson: words,
      complaint: deployment.complaint?.() ?? orders.complaint?.words(),
    });
    status.element.classList.toggle('last-chance', isLastChance(state));
    const unit = (cursor && unitAt(state, cursor)) ?? deployment.unit ?? orders.selected;
    card.render(unit, plan);
    classes.render();
    terrains.render(state, orders.selected ?? unit, cursor && digitAt(state, cursor));
    buttons.render(battle);
    renderOverlay(state);
  }

  return {
    parts: { status: status.element, stage: battle.stage, actions: buttons.element, rules: panel },
    advance,
    render,
  };
}
