// The viewer: a game's screen, and around it the controls and the words that all games share.
import { el, setContent } from '../lib/dom.js';
import { t } from '../lib/i18n.js';
import { Narrator } from '../ui/narrator.js';
import { onwardLinks, players, roundChooser } from './credits.js';
import { MoveList } from './move-list.js';
import { withOutcome } from './outcome.js';
import { RealTimePlayer } from './real-time-player.js';
import { transport } from './transport.js';
import { TurnPlayer } from './turn-player.js';

/** @import { Round } from './credits.js' */
/** @import { Frame } from '../play/game-replay.js' */
/** @import { Film } from './film.js' */
/** @import { AnyPlayer } from './player.js' */
/** @import { Entry, GameReplay } from '../play/game-replay.js' */

/**
 * @typedef {object} Show The parts in which turn-based and real-time games differ.
 * @property {AnyPlayer} player
 * @property {HTMLElement} stage
 * @property {HTMLElement} status
 * @property {MoveList} [moves]
 * @property {() => boolean} busy
 * @property {() => void} render
 */

/** @type {(box: HTMLElement, entry: Entry) => void} */
function writeCaption(box, { headline, caption, side = '', flaw }) {
  box.dataset.side = side;
  const line = flaw ? [el('b', { class: 'replay-flaw' }, flaw.badge), ' ', flaw.words] : [caption];
  setContent(box, el('strong', {}, headline), ' ', el('p', {}, ...line));
}

/** @type {(film: Film, round: Round, gameReplay: GameReplay, first: Frame, changed: () => void) => Show} */
function stageShow(film, round, gameReplay, first, changed) {
  if ('realTime' in gameReplay) {
    const screen = gameReplay.realTime(first, round.names);
    const player = new RealTimePlayer(film, first, screen, changed);
    return { player, stage: screen.stage, status: screen.status, busy: () => false, render: screen.render };
  }
  function reworded() {
    moves.reword();
    changed();
  }
  const screen = withOutcome(gameReplay.turns(first, { changed, reworded }), round);
  const player = new TurnPlayer(film, first, screen, changed);
  const moves = new MoveList(film, screen, player);
  const status = el('div', { class: 'replay-caption' });
  function render() {
    screen.render();
    writeCaption(status, player.entry);
    moves.render();
  }
  return { player, stage: screen.stage, status, moves, busy: screen.busy, render };
}

/** @type {(film: Film, round: Round, gameReplay: GameReplay, first: Frame) => { element: HTMLElement, player: AnyPlayer, reword: () => void }} */
export function viewer(film, round, gameReplay, first) {
  let queued = false;
  let described = '';
  const show = stageShow(film, round, gameReplay, first, renderSoon);
  const { player, stage, status, moves } = show;
  const controls = transport(player);
  const [people, rounds] = [players(round, gameReplay), roundChooser(round)];
  const narrator = new Narrator();
  const holdUp = el('p', { class: 'replay-hold-up', role: 'status' });
  stage.classList.add('stage');
  status.classList.add('status');

  /** A screen reports while it is being given a frame, so nothing is drawn until that is over. */
  function renderSoon() {
    if (!queued) queueMicrotask(render);
    queued = true;
  }

  function render() {
    queued = false;
    player.catchUp();
    show.render();
    people.render('frame' in player ? player.frame.clock : undefined);
    controls.render(moves?.flaws);
    stage.setAttribute('aria-busy', String(player.waiting || show.busy()));
    const reason = film.trouble?.reason ?? 'loading';
    setContent(holdUp, player.waiting ? el('span', { class: reason }, t(`replay.hold_up.${reason}`)) : '');
    // Speech cannot keep up with a real-time game, nor with a fast one.
    const speakable = !player.waiting && (!player.playing || (moves && player.speed <= 1));
    if (speakable && described !== player.description) narrator.answer((described = player.description));
  }

  function reword() {
    rounds.render();
    moves?.reword();
    renderSoon();
  }

  const element = el(
    'div',
    { class: 'replay', 'data-game': round.game },
    people.element,
    status,
    stage,
    holdUp,
    controls.element,
    rounds.element,
    moves?.element ?? '',
    onwardLinks(round, player),
    narrator.element,
  );
  reword();
  return { element, player, reword };
}
