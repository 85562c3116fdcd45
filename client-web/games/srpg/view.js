// SRPG in a room: ties the board, the input and the words to the session.
import { el, setContent } from '../../lib/dom.js';
import { text } from '../../lib/i18n.js';
import { Answers } from './answers.js';
import { Board } from './board.js';
import { noteWin } from './campaign.js';
import { Coach } from './coach.js';
import { battleCommands, endTurn, selectNext, skipCommands } from './commands.js';
import { controls } from './controls.js';
import { Editor } from './editor.js';
import { inspector } from './inspector.js';
import { legend, palette } from './legend.js';
import { marksFor } from './marking.js';
import { openMenu } from './menu.js';
import { digitAt, readyUnits, unitAt } from './model.js';
import { Orders } from './orders.js';
import { finishCard, turnBanner } from './overlays.js';
import { openPasteDialog } from './paste-dialog.js';
import { statusBox } from './status.js';
import { Surface } from './surface.js';
import { makeSwitches } from './switches.js';

/** @import { Session } from '../../room/session.js' */
/** @import { GameView } from '../index.js' */
/** @import { Command } from './controls.js' */
/** @import { Cell, GameEvent, State } from './model.js' */

/** @type {(session: Session) => GameView} */
export function srpgView(session) {
  const battle = session.state.mode === 'battle';
  /** Whether the board is showing an update from the server, rather than a move that is being tried out. */
  let replaying = false;
  /** Whether that update ends a turn or the battle. A stray click on the map must not cut that short. */
  let momentous = false;

  const board = new Board(session.state, { changed: render, drawn: () => surface.render() });
  const answers = new Answers(session, render);
  const orders = new Orders(session, board, answers, render);
  const editor = new Editor(board);
  const coach = new Coach();
  const switches = makeSwitches(render);
  const surface = new Surface(board, {
    moved: render,
    choose,
    back: () => (replaying ? board.skip() : orders.back()),
    stroke(cells) {
      editor.paint(cells);
      return Boolean(editor.draft);
    },
    shortcut,
  });

  const status = statusBox();
  const card = inspector(session.state.scenario);
  const terrains = legend(session.state);
  const brushes = palette(session.state, editor);
  const buttons = controls(switches, {
    menu: () => openMenu(session),
    paste: () => openPasteDialog(board.state.map, editor.speed),
  });
  const overlay = el('div', { class: 'srpg-overlay' });
  const stage = el('div', {}, board.canvas, surface.element, surface.zoomButtons, overlay);
  const panel = el(
    'div',
    { class: 'srpg-panel' },
    card.element,
    editor.speedField,
    terrains.element,
    brushes.element,
  );
  card.element.hidden = !battle;
  if (!battle) panel.append(el('p', { class: 'srpg-note srpg-primer' }, text('srpg.primer')));

  /** @type {(cell: Cell, byTouch: boolean) => void} */
  function choose(cell, byTouch) {
    if (editor.draft) return editor.paint([cell]);
    if (replaying && momentous) return;
    if (replaying) board.skip();
    orders.choose(cell, byTouch);
  }

  /** @param {string} key */
  function shortcut(key) {
    if (editor.draft) {
      const brush =
        key === 's' ? 'start' : [...board.state.terrain.keys()].find((digit) => String(digit) === key);
      if (brush !== undefined) editor.pick(brush);
      return brush !== undefined;
    }
    if (key === 'p') switches.points.element.click();
    else if (!battle || (replaying && momentous)) return false;
    else if (key === 'd') switches.threats.element.click();
    else if (key === 'n') selectNextUnit();
    else if (key === 'e' && !orders.to) endTurn(session);
    else return false;
    return true;
  }

  function selectNextUnit() {
    if (replaying) board.skip();
    surface.element.focus({ preventScroll: true });
    selectNext(readyUnits(session.state), orders, surface);
  }

  /** @param {GameEvent[] | null} events */
  function advance(events) {
    /** @type {State} */
    const state = session.state;
    // A move that was being tried out here is void if the update came from elsewhere.
    if (orders.to && !orders.sending) orders.select(undefined);
    orders.forget();
    coach.moveOn();
    if (state.status === 'won' && session.seats.length) noteWin(state.scenario, state.turn);
    if (editor.draft) return;
    if (!events) return board.show(state);
    board.play(events, state);
    replaying = true;
    momentous = events.some(({ kind }) => ['turn_began', 'won', 'lost'].includes(kind));
  }

  /** @returns {(Command | undefined)[]} */
  function commands() {
    if (editor.draft) return editor.commands(session.state);
    if (!battle) {
      const edit = () => {
        orders.forget();
        editor.open(session.state);
      };
      return [undefined, { key: 'srpg.edit.open', glyph: 'brush', run: edit }];
    }
    if (replaying && momentous) return skipCommands(session, () => board.skip());
    return battleCommands(session, orders, surface);
  }

  function renderOverlay() {
    const over = board.state.status !== 'playing';
    const wasOver = Boolean(overlay.querySelector('.srpg-finish'));
    setContent(
      overlay,
      over ? finishCard(session, board.state) : board.banner ? turnBanner(board.banner) : '',
    );
    if (over && !wasOver) /** @type {HTMLElement | null} */ (overlay.querySelector('.primary'))?.focus();
  }

  function render() {
    replaying &&= board.busy;
    const { state } = board;
    const editing = Boolean(editor.draft);
    const seated = session.seats.length > 0;
    if (orders.to && !orders.commanded) return orders.select(undefined);
    const cursor = surface.active ? surface.cursor : undefined;
    // Marks and advice come from the newest state, so they wait until the picture has caught up with it.
    const settled = !replaying && !editing;
    const plan = settled ? orders.plan(cursor) : undefined;
    const moment = { state: session.state, orders, showsThreats: switches.threats.on };
    const lesson = settled && seated ? coach.lesson(moment) : undefined;
    const marks = settled ? marksFor({ state, orders, plan, answers, switches }) : {};
    board.setMarks({ ...marks, pointer: lesson?.pointer });

    const spokenCell = surface.byKeyboard ? cursor : undefined;
    status.render({ state, side: board.side, editing, seated, orders, plan, lesson, spokenCell });
    const unit = (cursor && unitAt(state, cursor)) ?? orders.selected;
    if (battle) card.render(unit, plan);
    terrains.render(state, orders.selected ?? unit, cursor && digitAt(state, cursor));
    brushes.render();
    terrains.element.hidden = editing;
    brushes.element.hidden = editor.speedField.hidden = !editing;
    buttons.render(editing ? 'edit' : state.mode, commands());
    renderOverlay();
    stage.setAttribute('aria-busy', String(board.busy || orders.sending));
    stage.classList.toggle('unplugged', session.link !== 'up');
  }

  return {
    parts: { status: status.element, stage, actions: buttons.element, rules: panel },
    advance,
    render,
  };
}
