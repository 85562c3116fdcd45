// SRPG in a room: a battle or a walk, with the coach and the card at the end.
import { el, setContent } from '../../lib/dom.js';
import { t, text } from '../../lib/i18n.js';
import { editorUrl } from '../../net/addresses.js';
import { catchLostFocus, moveFocus } from '../../ui/focus.js';
import { banner } from './banner.js';
import { Battle } from './battle.js';
import { Coach } from './coach.js';
import { battleCommands } from './commands.js';
import { controls } from './controls.js';
import { finishCard } from './finish.js';
import { inspector } from './inspector.js';
import { keyLines } from './keys.js';
import { legend } from './legend.js';
import { soloLessons, spokenTip } from './lessons.js';
import { KEYS, openMenu } from './menu.js';
import { digitAt, unitAt } from './model.js';
import { Sight } from './sight.js';
import { readSolo, SOLO_STAGING, SOLO_TELLING } from './solo.js';
import { briefing, soloStatus } from './solo-status.js';
import { statusBox } from './status.js';
import { makeSwitch } from './switches.js';

/** @import { Session } from '../../play/session.js' */
/** @import { GameView } from '../../play/manifest.js' */
/** @import { Command } from './controls.js' */
/** @import { GameEvent } from './model.js' */
/** @import { SoloState } from './solo.js' */

/** @type {(session: Session) => GameView} */
export function srpgView(session) {
  const sight = new Sight(session, readSolo);
  const { mode } = sight.state;
  const switches = {
    threats: makeSwitch('srpg', 'threats', 'danger', render),
    points: makeSwitch('srpg', 'points', 'numbers', render),
  };
  /** @type {Battle} */
  const battle = new Battle(sight, {
    staging: SOLO_STAGING,
    telling: SOLO_TELLING,
    changed: render,
    controls: () => [buttons.element, panel],
    shortcut,
    keys: () => keyLines(KEYS[mode]),
    isMomentous: (events) => events.some(({ kind }) => ['turn_began', 'won', 'lost'].includes(kind)),
    threatening: () => (switches.threats.on ? ['red'] : []),
    threatsOf: (side) => (side === 'red' ? {} : undefined),
  });
  const { board, orders, voice, surface, overlay } = battle;
  const coach = new Coach(soloLessons);

  const status = statusBox();
  const card = inspector(() => briefing(sight.state));
  const terrains = legend(sight.state);
  const buttons = controls(switches, { menu: () => openMenu(session) });
  const panel = el('div', { class: 'srpg-panel' }, card.element, terrains.element);
  card.element.hidden = mode !== 'battle';
  if (mode !== 'battle') panel.append(el('p', { class: 'srpg-note srpg-primer' }, text('srpg.primer')));
  status.element.append(voice.narrator.element);
  catchLostFocus(home);

  /** @returns {HTMLElement} */
  function home() {
    return overlay.querySelector('.srpg-finish') ?? surface.element;
  }

  /** @param {string} key */
  function shortcut(key) {
    if (key === 'p') return battle.flip(switches.points);
    return key === 'd' && mode === 'battle' && battle.flip(switches.threats);
  }

  /** @param {GameEvent[] | null} events */
  function advance(events) {
    coach.moveOn();
    battle.advance(events);
    if (sight.state.hopeless && events?.some(({ kind }) => kind === 'unit_fell'))
      voice.narrator.tell(t('srpg.say.hopeless'));
  }

  /** @returns {(Command | undefined)[]} */
  function commands() {
    if (mode === 'battle') return battleCommands(battle);
    const edit = () => location.assign(editorUrl({ room: session.room }));
    return [undefined, { key: 'srpg.edit.open', glyph: 'brush', run: edit }];
  }

  /** @param {SoloState} state */
  function renderOverlay(state) {
    const over = state.status !== 'playing';
    const wasOver = Boolean(overlay.querySelector('.srpg-finish'));
    setContent(overlay, over ? finishCard(session, state) : board.banner ? banner(board.banner) : '');
    // Not from someone who is typing in the chat.
    if (over && !wasOver && battle.owns(document.activeElement)) moveFocus(home());
  }

  function render() {
    const state = /** @type {SoloState} */ (board.state);
    const moment = { state: sight.state, orders, showsThreats: switches.threats.on };
    const lesson = battle.settled && sight.ready.length ? coach.lesson(moment) : undefined;
    battle.render({ pointer: lesson?.pointer, pointsLeft: switches.points.on }, lesson && spokenTip(lesson));

    const { cursor, plan } = battle;
    status.render(soloStatus(battle, state, lesson));
    const unit = (cursor && unitAt(state, cursor)) ?? orders.selected;
    if (mode === 'battle') card.render(unit, plan);
    terrains.render(state, orders.selected ?? unit, cursor && digitAt(state, cursor));
    buttons.render(mode, commands());
    renderOverlay(state);
  }

  return {
    parts: { status: status.element, stage: battle.stage, actions: buttons.element, rules: panel },
    advance,
    render,
  };
}
