// A board in the room page, with whose turn it is, the rules, and the ways to end a round.
import { el, setContent } from '../lib/dom.js';
import { addTexts, hasText, labelled, language, phrase, t, text } from '../lib/i18n.js';
import { contestActions } from '../play/contest-actions.js';
import { holderName, namesOf, seatName } from '../play/names.js';
import { moveFocus } from '../ui/focus.js';
import { icon } from '../ui/icons.js';
import { Narrator, sentences } from '../ui/narrator.js';
import { button } from '../ui/widgets.js';
import { BoardBox } from './board.js';
import { boardKeys } from './keys.js';
import { tableOf } from './table.js';
import { seatColour } from './tokens.js';

/** @import { Action } from '../net/protocol.js' */
/** @import { GameView } from '../play/manifest.js' */
/** @import { Session } from '../play/session.js' */
/** @import { Board, Scene } from './board.js' */

addTexts({
  'kit.rules': { en: 'How to play', ja: '遊び方' },
  'kit.again': { en: 'Start again', ja: 'やり直す' },
  'kit.not_begun': { en: 'Waiting for players', ja: 'プレイヤーを待っています' },
  'kit.your_turn': { en: 'Your turn', ja: 'あなたの番です' },
  'kit.turn_of': { en: '{names} to play', ja: '{names}の番です' },
  'kit.playing': { en: 'Under way', ja: 'プレイ中' },
  'kit.over': { en: 'Round over', ja: 'ゲーム終了' },
  'kit.uncover': {
    en: 'Pass the screen to {seat}, and press here',
    ja: '{seat}に画面を渡して、ここを押してください',
  },
});

/**
 * The texts rule.1, rule.2 and so on.
 * @param {string} game
 */
function rulesOf(game) {
  const list = el('ul');
  for (let i = 1; hasText(`${game}.rule.${i}`); i++)
    list.append(el('li', {}, icon('check'), text(`${game}.rule.${i}`)));
  return list.firstChild
    ? el('section', {}, el('h2', {}, text('kit.rules')), list)
    : el('section', { hidden: '' });
}

/**
 * At one screen, all seats have the same name.
 * @type {(session: Session, seat: string) => HTMLElement}
 */
function playerIn(session, seat) {
  const isShared =
    session.members.seats[seat]?.member &&
    Object.entries(session.members.seats).some(
      ([other, held]) => other !== seat && held?.member === session.members.seats[seat]?.member,
    );
  return holderName(session, seat, isShared ? null : undefined);
}

/** @param {Session} session */
function headline(session) {
  const { over, seats, contest } = session;
  if (over) return phrase('kit.over');
  if (!contest.begun) return phrase('kit.not_begun');
  if (!contest.waitsFor) return phrase('kit.playing');
  if (seats.length === 1 && contest.waitsFor.includes(seats[0])) return phrase('kit.your_turn');
  return phrase('kit.turn_of', { names: namesOf(contest.waitsFor.map((seat) => playerIn(session, seat))) });
}

/** @param {Session} session */
function buttonsOf(session) {
  const { seats, clock } = tableOf(session.game);
  if (clock === undefined) {
    const again = button('kit.again', () => session.act({ kind: 'restart' }), { icon: 'restart' });
    const follow = () => (again.hidden = !session.seats.length);
    session.onChange(follow);
    follow();
    return [again];
  }
  const { draw, resign } = contestActions(session);
  return seats[1] ? [draw, resign] : [resign];
}

/**
 * The server's own sentence is English.
 * @type {(game: string, refusal: { code: string, reason?: string, message: string }) => string | undefined}
 */
function explain(game, { code, reason, message }) {
  if (code !== 'illegal_move' || reason === 'not_begun') return undefined;
  if (hasText(`${game}.refused.${reason}`)) return t(`${game}.refused.${reason}`);
  return language === 'en' ? message : undefined;
}

/** @type {(board: Board, session: Session) => GameView} */
function boardView(board, session) {
  const { game, contest } = session;
  const box = new BoardBox(game, board, followBoard);
  const keepFocus = boardKeys(box.element);
  const narrator = new Narrator();
  const cover = el('button', { type: 'button', class: 'button kit-cover' });
  const stage = labelled(el('div', { role: 'group' }, box.element, cover), `${game}.title`);
  const words = el('div');
  const status = el('div', { class: 'kit-status' }, words, narrator.element);
  /** @type {any[]} */
  let latestEvents = [];
  let drawn = '';
  let isSending = false;
  /** The round and the seat whose secrets the people at one screen have asked to see. */
  let uncovered = '';
  const secrets = () => `${session.round} ${session.actingSeat}`;

  session.explain = (refusal) => explain(game, refusal);
  cover.addEventListener('click', () => {
    uncovered = secrets();
    render();
    box.element.querySelector('button')?.focus({ preventScroll: true });
  });

  function followBoard() {
    stage.setAttribute('aria-busy', String(box.isBusy));
    keepFocus();
  }

  /** @param {Action} action */
  async function act(action) {
    if (isSending) return;
    isSending = true;
    await session.act(action);
    isSending = false;
  }

  const isCovered = () =>
    Boolean(tableOf(game).secrets) && session.seats.length > 1 && contest.isOn && uncovered !== secrets();

  /** @type {(events: any[]) => Scene} */
  function sceneWith(events) {
    const { state, actingSeat: seat, over: isOver, link } = session;
    const canAct =
      link === 'up' && !isOver && !isCovered() && (contest.waitsFor?.includes(seat) ?? Boolean(seat));
    const nameOf = (/** @type {string} */ other) => playerIn(session, other).textContent ?? '';
    return { state, events, seat, waitsFor: contest.waitsFor ?? [], isOver, canAct, act, nameOf };
  }

  /** A needless drawing would cut an animation short. */
  function signature() {
    const { seat, canAct } = sceneWith([]);
    const names = tableOf(game).seats.map((each) => playerIn(session, each).textContent);
    return JSON.stringify([seat, canAct, names, language]);
  }

  /** @param {any[]} events */
  function draw(events) {
    drawn = signature();
    box.show(sceneWith(events));
  }

  const news = () => (isCovered() ? [] : box.tell(sceneWith(latestEvents)));

  /** @param {any[] | null} events */
  function advance(events) {
    latestEvents = events ?? [];
    draw(latestEvents);
    const standing = el('p', {}, ...headline(session)).textContent;
    if (events) narrator.tell(sentences(...news(), !session.over && standing));
  }

  function render() {
    if (signature() !== drawn) draw([]);
    const wasInUse = box.element.contains(document.activeElement);
    cover.hidden = !isCovered();
    box.element.hidden = isCovered();
    if (isCovered()) setContent(cover, t('kit.uncover', { seat: seatName(session, session.actingSeat) }));
    if (isCovered() && wasInUse) moveFocus(cover);
    actions.classList.toggle('kit-actions', session.seats.length > 0);
    const [mover, other] = contest.waitsFor ?? [];
    const tint = mover && !other && `color-mix(in srgb, ${seatColour(game, mover).main} 24%, var(--surface))`;
    status.style.setProperty('--tint', tint || 'var(--gold-soft)');
    const hint = sceneWith([]).canAct && hasText(`${game}.hint`) && t(`${game}.hint`);
    setContent(
      words,
      el('strong', {}, ...headline(session)),
      ' ',
      el('p', {}, sentences(...news()) || hint || ''),
    );
  }

  const actions = el('div', {}, ...buttonsOf(session));
  return { parts: { status, stage, actions, rules: rulesOf(game) }, advance, render };
}

/** @type {(game: string, board: Board) => () => Promise<object>} */
export const roomOf = (_, board) => async () => ({
  default: { view: (/** @type {Session} */ session) => boardView(board, session) },
});
