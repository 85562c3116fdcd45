// Tank Change in a room: ties the board, the input and the words to the session.
import { el, setContent } from '../../lib/dom.js';
import { t, text } from '../../lib/i18n.js';
import { BoardWords } from '../../ui/board-words.js';
import { catchLostFocus, moveFocus } from '../../ui/focus.js';
import { Board } from './board.js';
import { Controls } from './controls.js';
import { describeBoard } from './description.js';
import { finishCard } from './finish.js';
import { placesUnderFire } from './fire.js';
import { rulesCard } from './lessons.js';
import { otherSide, reachFrom, sameCell, tankAt } from './model.js';
import { Picker } from './picker.js';
import { Places } from './places.js';
import { Playback } from './playback.js';
import { Remarks } from './remarks.js';
import { statusLine } from './status.js';
import { Voice } from './voice.js';

/** @import { Point } from '../../art/motion.js' */
/** @import { Session } from '../../play/session.js' */
/** @import { GameView } from '../../play/manifest.js' */
/** @import { Cell, GameEvent, State } from './model.js' */
/** @import { Remark } from './remarks.js' */

const KEYS = ['cursor', 'choose', 'jump', 'aids', 'read', 'list'];

/** @type {(session: Session) => GameView} */
export function tankView(session) {
  /** @type {Cell | null} */
  let hovered = null;
  /** @type {Point | undefined} */
  let dragAt;
  /** @type {Playback | undefined} */
  let playback;
  let seatsHeld = session.seats.join();

  const board = new Board(session.state, {
    shown,
    hit: () => say({ key: 'tank.say.hit', tone: 'bad' }),
    laidOut() {
      places.arrange(board.layout);
      render();
    },
  });
  const remarks = new Remarks(session, render);
  const underFire = placesUnderFire(session, render);
  const voice = new Voice(session, board);
  const picker = new Picker(session, (complaint) => {
    if (complaint) voice.complain(complaint.key);
    else voice.picked(picker.selected);
    if (complaint?.cell) board.crossOut(complaint.cell);
    say(complaint && { key: complaint.key, tone: 'bad', side: session.state.turn });
  });
  const places = new Places(board.layout, {
    choose: (cell) => picker.choose(cell),
    grab: (cell) => picker.grab(cell),
    cancel: () => picker.cancel(),
    blocked: (hole) => voice.blocked(hole),
    shortcut,
    hover(cell, at) {
      if (!at && !dragAt && (cell === hovered || sameCell(cell, hovered))) return;
      [hovered, dragAt] = [cell, at];
      markBoard();
    },
  });
  const status = statusLine(session);
  const controls = new Controls(session, () => {
    voice.fireSwitched(controls.showsFire);
    render();
  });
  const rules = rulesCard();
  const overlay = el('div', { class: 'tank-overlay' });
  const words = new BoardWords('tank.words', () => moveFocus(home()));
  const tip = el('p', { class: 'board-tip', 'aria-hidden': 'true' }, text('tank.places.tip'));
  const stage = el('div', {}, board.canvas, places.element, overlay, tip, words.element);
  status.element.append(voice.narrator.element);
  catchLostFocus(home);

  /** @returns {HTMLElement} */
  function home() {
    return overlay.querySelector('section') ?? places.current.button;
  }

  /** @type {(key: string, backwards: boolean) => boolean} */
  function shortcut(key, backwards) {
    /** @type {State} */
    const state = session.state;
    const movers = state.tanks.filter(({ side }) => side === state.turn).map(({ at }) => at);
    const control = controls.buttonFor(key);
    if (key === 'n') places.cycle(movers, backwards);
    else if (key === 'm' && picker.selected) places.cycle(reachFrom(state, picker.selected), backwards);
    else if (key === 'm') voice.picked(null);
    else if (key === 'b') voice.narrator.answer(voice.standing(playback));
    else if (key === 'r') voice.narrator.repeat(voice.standing(playback));
    else if (key === 'l') words.open();
    else if (!control) return false;
    else if (control.getAttribute('aria-disabled') !== 'true') control.click();
    else voice.narrator.answer(t('tank.told.unavailable', { name: control.textContent ?? '' }));
    return true;
  }

  /** @param {Remark | undefined} news */
  function say(news) {
    remarks.current = news;
    render();
  }

  /** @param {GameEvent[] | null} events */
  function advance(events) {
    /** @type {State} */
    const state = session.state;
    picker.selected = null;
    remarks.expect(events);
    voice.expect(events);
    playback?.stop();
    playback = state.solution && new Playback(board, state, state.solution, render);
    if (events) board.play(events, playback?.state ?? state);
    else board.show(playback?.state ?? state);
  }

  /**
   * The words wait for the picture, so as not to give a shot or the finish away.
   * @param {GameEvent[]} events
   */
  function shown(events) {
    remarks.shown(board.busy ? events : undefined);
    voice.shown(events, playback);
    if (!board.busy) playback?.carryOn();
    render();
  }

  function markBoard() {
    /** @type {State} */
    const state = session.state;
    const { selected } = picker;
    const settled = !board.busy;
    const pointedTank = settled && tankAt(state, session.pointed);
    board.setMarks({
      selected,
      hovered,
      hint: settled ? remarks.hint : null,
      reach: reachFrom(state, selected),
      ready: settled ? picker.ready : [],
      drag: dragAt && { side: state.turn, to: dragAt },
      pointed: pointedTank || null,
      fire: controls.showsFire ? { side: otherSide(board.state.turn), lines: board.state.fire } : null,
    });
  }

  function render() {
    const { ready } = picker;
    if (!ready.length) picker.selected = null;
    // "You are watching" and the like stop being true with a change of seats.
    if (seatsHeld !== session.seats.join()) remarks.current = undefined;
    seatsHeld = session.seats.join();
    const { selected } = picker;
    markBoard();
    const { showsFire } = controls;
    const solved = board.state.status === 'solved';
    places.describe(board.state, {
      ready,
      selected,
      pointed: session.pointed,
      underFire: showsFire ? underFire(board.state) : [],
    });
    // The finish card covers places, which must not take the focus unseen.
    places.element.inert = solved;
    words.render([
      ...describeBoard(board.state, board.layout, { selected, hint: remarks.hint, showsFire }),
      { title: t('tank.keys'), lines: KEYS.map((name) => t(`tank.keys.${name}`)) },
    ]);
    voice.render(playback);
    stage.setAttribute('aria-busy', String(board.busy));
    stage.classList.toggle('unplugged', session.link !== 'up');
    status.render({
      state: board.state,
      hasTank: Boolean(selected) || board.busy,
      remark: remarks.current,
      playback,
    });
    controls.render(playback);
    rules.render(board.state, board.layout);
    // After a restart the board shows the old round a moment longer, but the award has gone.
    setContent(overlay, solved && session.over ? finishCard(session, board.state) : '');
  }

  return {
    parts: { status: status.element, stage, actions: controls.element, rules: rules.element },
    advance,
    render,
  };
}
