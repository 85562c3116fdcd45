// Resign and Offer a draw, for a contest of turns to put among its buttons.
import { addTexts } from '../lib/i18n.js';
import { button, confirmFirst, setEnabled } from '../ui/widgets.js';
import { seatName } from './names.js';

/** @import { Session } from './session.js' */

addTexts({
  'resign.button': { en: 'Resign', ja: '投了' },
  'resign.title': { en: 'Resign?', ja: '投了しますか？' },
  'resign.body': { en: '{seat} loses this round.', ja: 'この対局は{seat}の負けになります。' },
  'resign.yes': { en: 'Resign', ja: '投了する' },
  'draw.button': { en: 'Offer a draw', ja: '引き分け提案' },
  'draw.title': { en: 'Call it a draw?', ja: '引き分けにしますか？' },
  'draw.body': { en: 'The round ends, and nobody wins.', ja: '勝敗をつけずに対局を終えます。' },
  'draw.yes': { en: 'Draw', ja: '引き分けにする' },
});

/**
 * Asks first, and acts only if that round is still on.
 * @type {(session: Session, kind: 'resign' | 'draw') => void}
 */
function confirmEnding(session, kind) {
  const { round, actingSeat: seat } = session;
  const proceed = () => session.round === round && session.contest.isOn && session.insist({ kind }, seat);
  confirmFirst(kind, proceed, { seat: seatName(session, seat) }).classList.add('ends-round');
}

/**
 * The buttons keep themselves up to date. They show while this browser plays in a round that is not over.
 * @type {(session: Session) => { draw: HTMLElement, resign: HTMLElement }}
 */
export function contestActions(session) {
  // An offer can be withdrawn. Where nobody has to agree, a question guards against a slip.
  const offerDraw = () =>
    session.isAlone ? confirmEnding(session, 'draw') : session.insist({ kind: 'draw' });
  const draw = button('draw.button', offerDraw, { icon: 'equal' });
  const resign = button('resign.button', () => confirmEnding(session, 'resign'), { icon: 'flag' });

  function render() {
    const { seats, contest, link, members } = session;
    const mayAct = contest.isOn && link === 'up';
    draw.hidden = resign.hidden = !seats.length || Boolean(contest.outcome);
    setEnabled(draw, mayAct && members.offer?.kind !== 'draw');
    setEnabled(resign, mayAct);
  }

  session.onChange(render);
  render();
  return { draw, resign };
}
