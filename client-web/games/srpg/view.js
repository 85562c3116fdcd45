// SRPG in a room: a battle or a walk, with the coach, the editor and the card at the end.
import { el, setContent } from '../../lib/dom.js';
import { t, text } from '../../lib/i18n.js';
import { catchLostFocus, moveFocus } from '../../ui/focus.js';
import { banner } from './banner.js';
import { Battle } from './battle.js';
import { Coach } from './coach.js';
import { battleCommands } from './commands.js';
import { controls } from './controls.js';
import { Editor } from './editor.js';
import { finishCard } from './finish.js';
import { inspector } from './inspector.js';
import { keyLines } from './keys.js';
import { brushName, legend, palette } from './legend.js';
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
    drafter: {
      draft: () => editor.draft,
      choose: (cell) => editor.paint([cell]),
      stroke(cells) {
        editor.paint(cells);
        return true;
      },
    },
    changed: render,
    controls: () => [buttons.element, panel],
    shortcut,
    keys: () => keyLines(KEYS[editor.draft ? 'edit' : mode]),
    isMomentous: (events) => events.some(({ kind }) => ['turn_began', 'won', 'lost'].includes(kind)),
    threatening: () => (switches.threats.on ? ['red'] : []),
    threatsOf: (side) => (side === 'red' ? {} : undefined),
  });
  const { board, orders, voice, surface, overlay } = battle;
  const editor = new Editor(sight, board);
  const coach = new Coach(soloLessons);

  const status = statusBox();
  const card = inspector(() => briefing(sight.state));
  const terrains = legend(sight.state);
  const brushes = palette(sight.state, editor);
  const buttons = controls(switches, { menu: () => openMenu(session) });
  buttons.element.prepend(...editor.tools.buttons);
  const panel = el(
    'div',
    { class: 'srpg-panel' },
    card.element,
    editor.tools.bar,
    terrains.element,
    brushes.element,
  );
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
    if (editor.draft) return pickBrush(key);
    if (key === 'p') return battle.flip(switches.points);
    return key === 'd' && mode === 'battle' && battle.flip(switches.threats);
  }

  /** @param {string} key */
  function pickBrush(key) {
    const brush =
      key === 's' ? 'start' : [...board.state.terrain.keys()].find((digit) => String(digit) === key);
    if (brush === undefined) return false;
    editor.pick(brush);
    voice.narrator.answer(t('srpg.told.brush', { name: t(brushName(brush)) }));
    return true;
  }

  /** @param {GameEvent[] | null} events */
  function advance(events) {
    coach.moveOn();
    battle.advance(events);
  }

  /** @returns {(Command | undefined)[]} */
  function commands() {
    if (editor.draft) return editor.commands();
    if (mode === 'battle') return battleCommands(battle);
    const edit = () => {
      orders.forget();
      voice.say(() => t('srpg.told.editor'));
      editor.open();
    };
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
    const editing = Boolean(editor.draft);
    const moment = { state: sight.state, orders, showsThreats: switches.threats.on };
    const lesson = battle.settled && sight.ready.length ? coach.lesson(moment) : undefined;
    battle.render({ pointer: lesson?.pointer, pointsLeft: switches.points.on }, lesson && spokenTip(lesson));

    const { cursor, plan } = battle;
    status.render(soloStatus(battle, state, editing, lesson));
    const unit = (cursor && unitAt(state, cursor)) ?? orders.selected;
    if (mode === 'battle') card.render(unit, plan);
    terrains.render(state, orders.selected ?? unit, cursor && digitAt(state, cursor));
    brushes.render();
    terrains.element.hidden = editing;
    brushes.element.hidden = !editing;
    editor.tools.render();
    buttons.render(editing ? 'edit' : mode, commands());
    renderOverlay(state);
  }

  editor.reopen();
  return {
    parts: { status: status.element, stage: battle.stage, actions: buttons.element, rules: panel },
    advance,
    render,
  };
}
