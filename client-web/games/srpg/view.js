// SRPG in a room: ties the board, the input and the words to the session.
import { el, setContent } from '../../lib/dom.js';
import { t, text } from '../../lib/i18n.js';
import { BoardWords } from '../../ui/board-words.js';
import { catchLostFocus, moveFocus, nextStop } from '../../ui/focus.js';
import { Answers } from './answers.js';
import { Board } from './board.js';
import { noteWin } from './campaign.js';
import { Coach } from './coach.js';
import { battleCommands, endTurn, selectNext, skipCommands } from './commands.js';
import { controls } from './controls.js';
import { positionWords } from './description.js';
import { Editor } from './editor.js';
import { inspector } from './inspector.js';
import { destinations, targetCells } from './jumps.js';
import { brushName, legend, palette } from './legend.js';
import { marksFor } from './marking.js';
import { openMenu } from './menu.js';
import { digitAt, onMap, readyUnits, unitAt } from './model.js';
import { Orders } from './orders.js';
import { finishCard, turnBanner } from './overlays.js';
import { statusBox } from './status.js';
import { Surface } from './surface.js';
import { makeSwitches } from './switches.js';
import { Voice } from './voice.js';

/** @import { Session } from '../../play/session.js' */
/** @import { GameView } from '../../play/manifest.js' */
/** @import { Command } from './controls.js' */
/** @import { Cell, GameEvent, State } from './model.js' */

/** @type {(session: Session) => GameView} */
export function srpgView(session) {
  const battle = session.state.mode === 'battle';
  /** Whether the board is showing an update from the server, rather than a move that is being tried out. */
  let replaying = false;
  /** Whether that update ends a turn or the battle. A stray click on the map must not cut that short. */
  let momentous = false;
  /** @type {Cell | undefined} */
  let lastMove;

  const board = new Board(session.state, { changed: render, drawn: () => surface.render() });
  const answers = new Answers(session, render);
  const orders = new Orders(session, board, answers, () => {
    voice.sayOrders();
    render();
  });
  const editor = new Editor(session, board);
  const coach = new Coach();
  const switches = makeSwitches(render);
  const voice = new Voice({ session, orders, answers, editor, switches });
  const surface = new Surface(board, {
    moved: render,
    look: (cell) => voice.sayCell(cell),
    owns,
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
  const buttons = controls(switches, { menu: () => openMenu(session) });
  buttons.element.prepend(...editor.tools.buttons);
  const overlay = el('div', { class: 'srpg-overlay' });
  const words = new BoardWords('srpg.words', () => moveFocus(surface.element));
  const tip = el('p', { class: 'board-tip', 'aria-hidden': 'true' }, text('srpg.map.tip'));
  const stage = el(
    'div',
    {},
    board.canvas,
    surface.element,
    surface.zoomButtons,
    overlay,
    tip,
    words.element,
  );
  const panel = el(
    'div',
    { class: 'srpg-panel' },
    card.element,
    editor.tools.bar,
    terrains.element,
    brushes.element,
  );
  card.element.hidden = !battle;
  if (!battle) panel.append(el('p', { class: 'srpg-note srpg-primer' }, text('srpg.primer')));
  status.element.append(voice.narrator.element);
  catchLostFocus(home);

  /** @returns {HTMLElement} */
  function home() {
    return overlay.querySelector('.srpg-finish') ?? surface.element;
  }

  /** @type {(target: Element | null) => boolean} */
  function owns(target) {
    return [stage, buttons.element, panel].some((part) => part.contains(target));
  }

  /** @type {(cell: Cell, byTouch: boolean) => void} */
  function choose(cell, byTouch) {
    if (editor.draft) {
      voice.sayCell(cell);
      editor.paint([cell]);
      return render();
    }
    if (makeWay()) orders.choose(cell, byTouch);
  }

  /** Cuts the picture short for the player's next step, and returns whether it could. */
  function makeWay() {
    if (replaying && momentous) voice.narrator.answer(t('srpg.told.busy'));
    else if (replaying) board.skip();
    return !(replaying && momentous);
  }

  /** @type {(key: string, backwards: boolean) => boolean} */
  function shortcut(key, backwards) {
    const { state } = voice;
    const unit = orders.selected;
    /** @param {Cell[]} cells */
    const cycle = (cells) =>
      makeWay() && surface.goTo(nextStop(cells, surface.cursor, backwards) ?? surface.cursor);
    if (key === 'l') words.open();
    else if (key === 'b') voice.narrator.answer(positionWords(state));
    else if (key === 'r') voice.narrator.repeat(positionWords(state));
    else if (key === 'u') cycle(state.units.map(({ at }) => at));
    else if (editor.draft) return pickBrush(key);
    else if (key === 'm') nextMove(backwards);
    else if (key === 'p') flip('points');
    else if (!battle) return false;
    else if (key === 'd') flip('threats');
    else if (key === 't') {
      if (orders.targetId !== undefined) orders.back();
      cycle(targetCells(state, orders.targets, orders.to ?? unit?.at));
    } else if (key === 'n') selectNextUnit(backwards);
    else if (key === 'e' && !orders.to && makeWay()) endTurn(session);
    else return false;
    return true;
  }

  /**
   * The best move comes first, unless the cursor is still where this key left it.
   * @param {boolean} backwards
   */
  function nextMove(backwards) {
    if (!makeWay()) return;
    const unit = orders.selected;
    const cells = unit ? destinations(session.state, unit) : [];
    const here = surface.cursor === lastMove ? surface.cursor : [];
    surface.goTo((lastMove = nextStop(cells, here, backwards) ?? surface.cursor));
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

  /** @param {'points' | 'threats'} name */
  function flip(name) {
    const aid = switches[name];
    aid.element.click();
    voice.narrator.answer(t(aid.on ? 'srpg.told.on' : 'srpg.told.off', { name: t(`srpg.show.${name}`) }));
  }

  /** @param {boolean} backwards */
  function selectNextUnit(backwards) {
    if (!makeWay()) return;
    moveFocus(surface.element);
    selectNext(readyUnits(session.state), orders, surface, backwards);
  }

  /**
   * A line of the map in words stands for a click on its cell.
   * @param {Cell} cell
   */
  function chooseListed(cell) {
    surface.jumpTo(cell);
    choose(cell, false);
  }

  /** @param {GameEvent[] | null} events */
  function advance(events) {
    /** @type {State} */
    const state = session.state;
    // A move that was being tried out here is void if the update came from elsewhere.
    if (orders.to && !orders.sending) orders.select(undefined);
    orders.forget();
    coach.moveOn();
    voice.advance(events);
    if (state.status === 'won' && session.seats.length) noteWin(state.scenario, state.turn);
    if (editor.draft) return;
    if (!events) return board.show(state);
    board.play(events, state);
    replaying = true;
    momentous = events.some(({ kind }) => ['turn_began', 'won', 'lost'].includes(kind));
  }

  /** @returns {(Command | undefined)[]} */
  function commands() {
    if (editor.draft) return editor.commands();
    if (!battle) {
      const edit = () => {
        orders.forget();
        voice.say(() => t('srpg.told.editor'));
        editor.open();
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
    // Not from someone who is typing in the chat.
    if (over && !wasOver && owns(document.activeElement)) moveFocus(home());
  }

  function render() {
    replaying &&= board.busy;
    const { state } = board;
    const editing = Boolean(editor.draft);
    const seated = session.seats.length > 0;
    if (orders.to && !orders.commanded) return orders.select(undefined);
    if (!onMap(state.map, surface.cursor)) surface.cursor = state.units[0].at;
    const cursor = surface.active ? surface.cursor : undefined;
    // Marks and advice come from the newest state, so they wait until the picture has caught up with it.
    const settled = !replaying && !editing;
    const plan = settled ? orders.plan(cursor) : undefined;
    const moment = { state: session.state, orders, showsThreats: switches.threats.on };
    const lesson = settled && seated ? coach.lesson(moment) : undefined;
    const marks = settled ? marksFor({ state, orders, plan, answers, switches }) : {};
    board.setMarks({ ...marks, pointer: lesson?.pointer });

    voice.speak(replaying, lesson);
    voice.list(words, chooseListed);
    status.render({ state, side: board.side, editing, seated, orders, plan, lesson });
    const unit = (cursor && unitAt(state, cursor)) ?? orders.selected;
    if (battle) card.render(unit, plan);
    terrains.render(state, orders.selected ?? unit, cursor && digitAt(state, cursor));
    brushes.render();
    terrains.element.hidden = editing;
    brushes.element.hidden = !editing;
    editor.tools.render();
    buttons.render(editing ? 'edit' : state.mode, commands());
    renderOverlay();
    stage.setAttribute('aria-busy', String(board.busy || orders.sending));
    stage.classList.toggle('unplugged', session.link !== 'up');
  }

  editor.reopen();
  return {
    parts: { status: status.element, stage, actions: buttons.element, rules: panel },
    advance,
    render,
  };
}
