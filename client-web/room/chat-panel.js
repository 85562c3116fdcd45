// The chat's panel: the lines, the box to type in, and the settings. It is fetched when first opened.
import { asTyped, el, setContent } from '../lib/dom.js';
import { addTexts, labelled, language, phrase, t, text } from '../lib/i18n.js';
import { printable } from '../lib/player-name.js';
import { icon } from '../ui/icons.js';
import { isComposing } from '../lib/keys.js';
import { button, checkbox, field, toast, toastRefusal } from '../ui/widgets.js';
import { askForName } from './dialogs.js';
import { seatName } from '../play/names.js';

/** @import { Chat, Line, Speaker } from './chat.js' */
/** @import { Session } from '../play/session.js' */
/** @typedef {{ render: () => void, focus: () => void }} ChatPanel */

addTexts({
  'chat.close': { en: 'Close the chat', ja: 'チャットを閉じる' },
  'chat.lines': { en: 'Messages', ja: 'メッセージ一覧' },
  'chat.box': { en: 'Message', ja: 'メッセージ' },
  'chat.send': { en: 'Send', ja: '送信' },
  'chat.watching': { en: 'watching', ja: '観戦' },
  'chat.settings': { en: 'Chat settings', ja: 'チャットの設定' },
  'chat.who': { en: 'Who may chat', ja: '発言できる人' },
  'chat.who.all': { en: 'Everyone', ja: '全員' },
  'chat.who.seats': { en: 'Players only', ja: 'プレイヤーのみ' },
  'chat.who.none': { en: 'Nobody', ja: 'なし' },
  'chat.mute_all': { en: 'Mute everyone on this screen', ja: 'この画面では全員をミュート' },
  'chat.mute': { en: 'Mute {name}', ja: '{name}をミュート' },
  'chat.unmute': { en: 'Unmute {name}', ja: '{name}のミュートを解除' },
  'chat.note.empty': {
    en: 'Say hello. Only those who are here now will see it.',
    ja: 'あいさつしてみましょう。今ここにいる人にだけ届きます。',
  },
  'chat.note.seats': { en: 'Only the players may chat here.', ja: 'ここではプレイヤーだけが発言できます。' },
  'chat.note.none': { en: 'Chat is turned off in this room.', ja: 'この部屋のチャットはオフです。' },
  'chat.note.all_muted': { en: 'You have muted everyone.', ja: '全員をミュートしています。' },
  'chat.note.muted': {
    en: '{count} muted. The settings undo that.',
    ja: '{count}人をミュート中。設定で解除できます。',
  },
  'chat.too_long': { en: 'That message is too long.', ja: 'メッセージが長すぎます。' },
});

const LONGEST_MESSAGE = 280;
const MODES = ['all', 'seats', 'none'];
/** A reader who has scrolled back further than this is left where they are. */
const NEAR_END_PX = 40;

/** @type {(session: Session, chat: Chat, line: Line) => HTMLElement} */
function lineElement(session, chat, line) {
  const role = line.seats.map((seat) => seatName(session, seat)).join(' · ') || t('chat.watching');
  const speaker = el('p', { class: 'speaker' }, chat.nameOf(line), line.name && el('small', {}, role));
  if (!line.mine) {
    const label = t('chat.mute', { name: chat.nameOf(line).textContent ?? '' });
    const mute = el('button', { type: 'button', class: 'button quiet', 'aria-label': label }, icon('muted'));
    mute.title = label;
    mute.addEventListener('click', () => chat.setMuted(line, true));
    speaker.append(mute);
  }
  return el('div', { class: line.mine ? 'line mine' : 'line' }, speaker, asTyped(line.text));
}

/** @type {(session: Session, chat: Chat) => { element: HTMLElement, render: () => void }} */
function chatLog(session, chat) {
  const element = labelled(el('div', { class: 'chat-log', role: 'log', tabindex: '0' }), 'chat.lines');
  /** @type {Map<Line, HTMLElement>} Kept, so that a screen reader hears only what is new. */
  const shown = new Map();
  let shownIn = language;

  function render() {
    const { lines } = chat;
    const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < NEAR_END_PX;
    for (const [line, row] of shown) {
      if (lines.includes(line) && shownIn === language) continue;
      if (row.contains(document.activeElement)) element.focus();
      row.remove();
      shown.delete(line);
    }
    shownIn = language;
    lines.forEach((line, i) => {
      if (shown.has(line)) return;
      const row = lineElement(session, chat, line);
      shown.set(line, element.insertBefore(row, element.children[i] ?? null));
      if (atEnd || line.mine) element.scrollTop = element.scrollHeight;
    });
  }
  new ResizeObserver(() => (element.scrollTop = element.scrollHeight)).observe(element);
  return { element, render };
}

/** @param {Chat} chat */
function composer(chat) {
  const box = el('input', { type: 'text', dir: 'auto', autocomplete: 'off', enterkeyhint: 'send' });
  const send = button('chat.send', () => {}, { icon: 'send', look: 'round' });
  send.type = 'submit';
  const form = el('form', { class: 'row' }, labelled(box, 'chat.box'), send);
  /** Lines go one after another, so that one which waits for the rate limit is not overtaken. */
  let sending = Promise.resolve();

  /** @param {string} words */
  async function deliver(words) {
    const code = await chat.say(words);
    if (!code) return;
    box.value ||= words;
    if (code === 'bad_message') toast(t('chat.too_long'));
    else toastRefusal(code);
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const words = printable(box.value);
    if ([...words].length > LONGEST_MESSAGE) return toast(t('chat.too_long'));
    box.value = '';
    box.focus();
    if (words.trim()) sending = sending.then(() => deliver(words));
  });
  return { form, box };
}

/** @type {(session: Session, chat: Chat) => { element: HTMLElement, render: () => void }} */
function chatSettings(session, chat) {
  const options = MODES.map((who) =>
    el('option', { value: who, 'data-text': `chat.who.${who}` }, t(`chat.who.${who}`)),
  );
  const mode = el('select', {}, ...options);
  let asking = 0;
  mode.addEventListener('change', async () => {
    asking++;
    await session.setChatMode(mode.value);
    asking--;
    render();
  });
  const modeField = field('chat.who', mode);
  const muteAll = checkbox('chat.mute_all', (muted) => chat.setAllMuted(muted));
  const mutedPeople = el('div', { class: 'muted-people' });

  /** @param {Speaker} speaker */
  function unmuteButton(speaker) {
    const words = el('span', {}, ...phrase('chat.unmute', { name: chat.nameOf(speaker) }));
    const control = el('button', { type: 'button', class: 'button quiet' }, icon('sound'), words);
    control.addEventListener('click', () => {
      muteAll.box.focus();
      chat.setMuted(speaker, false);
    });
    return control;
  }

  function render() {
    modeField.hidden = !session.seats.length;
    if (!asking) mode.value = session.members.chat;
    muteAll.box.checked = chat.allMuted;
    setContent(mutedPeople, ...chat.muted.map(unmuteButton));
  }

  const rename = button('name.change', () => askForName(session), { icon: 'pencil', look: 'quiet' });
  const choices = el('div', {}, modeField, muteAll.element, mutedPeople, rename);
  return { element: el('details', {}, el('summary', {}, text('chat.settings')), choices), render };
}

/** @type {(session: Session, chat: Chat) => ChatPanel} */
export function chatPanel(session, chat) {
  const log = chatLog(session, chat);
  const { form, box } = composer(chat);
  const settings = chatSettings(session, chat);
  const note = el('p', { class: 'chat-note', role: 'status' });
  const close = button('chat.close', () => chat.setOpen(false), { icon: 'close', look: 'round' });
  const panel = labelled(el('aside', { class: 'chat card', hidden: '' }), 'chat.title');
  panel.append(el('h2', {}, text('chat.title')), close, log.element, note, form, settings.element);
  panel.addEventListener('keydown', (event) => {
    // The games listen on the window, and would take typing for steering.
    event.stopPropagation();
    if (event.key === 'Escape' && !isComposing(event)) chat.setOpen(false);
  });
  document.querySelector('main')?.after(panel);

  function render() {
    panel.hidden = !chat.isOpen;
    if (panel.hidden) return;
    const who = session.members.chat;
    const maySpeak = who === 'all' || (who === 'seats' && session.seats.length > 0);
    if (!maySpeak && form.contains(document.activeElement)) log.element.focus();
    form.hidden = !maySpeak;
    box.placeholder = t('chat.box');
    const remarks = [
      !maySpeak && (who === 'seats' ? 'seats' : 'none'),
      chat.allMuted && 'all_muted',
      chat.muted.length > 0 && 'muted',
      !chat.lines.length && 'empty',
    ];
    const remark = remarks.find(Boolean);
    setContent(note, remark ? t(`chat.note.${remark}`, { count: chat.muted.length }) : '');
    log.render();
    settings.render();
  }
  return { render, focus: () => (form.hidden ? log.element : box).focus() };
}
