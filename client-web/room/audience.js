// Who is watching: a line of names, and the dialog in which a player lets one in or removes one.
import { el, setContent } from '../lib/dom.js';
import { addTexts, language, t, text } from '../lib/i18n.js';
import { guestName } from '../play/names.js';
import { icon } from '../ui/icons.js';
import { button, confirmFirst, openDialog } from '../ui/widgets.js';
import { admitButton } from './seat-requests.js';

/** @import { Guest } from '../net/protocol.js' */
/** @import { Session } from '../play/session.js' */

addTexts({
  'audience.count': { en: '{count} watching', ja: '観戦 {count}人' },
  'audience.title': { en: 'Who is watching', ja: '観戦している人' },
  'audience.nobody': { en: 'Nobody is watching.', ja: '観戦している人はいません。' },
  'audience.more': { en: 'and {count} more', ja: 'ほか{count}人' },
  'audience.asks': { en: 'asks for a seat', ja: '席をリクエスト中' },
  'expel.button': { en: 'Remove', ja: '退室させる' },
  'expel.title': { en: 'Remove this spectator?', ja: 'この人を退室させますか？' },
  'expel.body': {
    en: '{name} cannot come back to this room, or follow you to the next.',
    ja: '{name}は、この部屋にも次のゲームにも入れなくなります。',
  },
  'expel.yes': { en: 'Remove', ja: '退室させる' },
  'expel.no': { en: 'Cancel', ja: 'やめる' },
});

/** The server lists no more than this. */
const MOST_LISTED = 20;

/**
 * The server counts connections, so one person's two tabs are two. A list that has everybody knows better.
 * @param {Session} session
 */
const headCount = ({ members: { guests, spectators } }) =>
  guests.length && guests.length < MOST_LISTED ? guests.length : spectators;

/** @type {(session: Session, guest: Guest, done: () => void) => HTMLElement} */
function guestRow(session, guest, done) {
  const { member, asks } = guest;
  const remarks = [member === session.member && t('presence.you'), asks && t('audience.asks')].filter(
    Boolean,
  );
  const who = el('p', { id: `guest-${member}` }, guestName(guest), el('small', {}, remarks.join(' · ')));
  const admit = asks && admitButton(session, guest);
  if (admit) admit.addEventListener('click', done);
  const expel = () => confirmFirst('expel', () => session.expel(member), { name: guestName(guest) });
  const buttons = [
    admit,
    session.seats.length > 0 && button('expel.button', expel, { look: 'quiet' }),
  ].flatMap((one) => one || []);
  for (const control of buttons) control.setAttribute('aria-describedby', who.id);
  return el('li', { 'data-subject': member }, who, el('div', { class: 'row' }, ...buttons));
}

/**
 * Opens the dialog, and returns what keeps it up to date.
 * @param {Session} session
 */
function openAudienceDialog(session) {
  const list = el('ul', { class: 'guests' });
  const rest = el('p');
  const dialog = openDialog('audience.title', list, rest);
  /** @type {Map<string, HTMLElement>} Rows are kept, so that others' coming and going leaves the focus alone. */
  let rows = new Map();

  return () => {
    if (!dialog.open) return;
    const { guests } = session.members;
    const hadFocus = dialog.contains(document.activeElement);
    const before = rows;
    rows = new Map(
      guests.map((guest) => {
        const row = guestRow(session, guest, () => dialog.close());
        const old = before.get(guest.member);
        return [guest.member, old?.isEqualNode(row) ? old : row];
      }),
    );
    for (const [member, row] of before) if (rows.get(member) !== row) row.remove();
    [...rows.values()].forEach(
      (row, i) => list.children[i] === row || list.insertBefore(row, list.children[i] ?? null),
    );
    if (hadFocus && !dialog.contains(document.activeElement)) dialog.focus();
    const count = headCount(session) - guests.length;
    list.hidden = !guests.length;
    rest.hidden = !list.hidden && count <= 0;
    setContent(
      rest,
      guests.length
        ? t('audience.more', { count })
        : count
          ? t('audience.count', { count })
          : text('audience.nobody'),
    );
  };
}

/** @type {(session: Session) => { element: HTMLElement, render: () => void }} */
export function audience(session) {
  const names = el('span');
  const element = el(
    'button',
    { type: 'button', class: 'button quiet audience', 'aria-haspopup': 'dialog', 'data-meaning': 'audience' },
    icon('eye'),
    names,
  );
  let renderDialog = () => {};
  element.addEventListener('click', () => (renderDialog = openAudienceDialog(session))());

  /** @type {(guest: Guest, i: number) => import('../lib/dom.js').Content[]} */
  const entry = (guest, i) => [
    i ? ', ' : ': ',
    guestName(guest),
    ...(guest.asks ? [icon('hand'), el('span', { class: 'spoken' }, ` (${t('audience.asks')})`)] : []),
  ];

  /** @type {unknown[]} A real-time game changes the session many times a second. */
  let shown = [];

  function render() {
    const { guests, spectators } = session.members;
    const facts = [guests, spectators, language];
    if (facts.some((fact, i) => fact !== shown[i]))
      setContent(names, t('audience.count', { count: headCount(session) }), ...guests.flatMap(entry));
    shown = facts;
    renderDialog();
  }
  return { element, render };
}
