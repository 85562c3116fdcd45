// What has been said in the room, who is muted on this screen, and the button that opens the panel.
import { asTyped, el } from '../lib/dom.js';
import { text } from '../lib/i18n.js';
import { recall, remember } from '../lib/storage.js';
import { button, toast } from '../ui/widgets.js';
import { chatPanel } from './chat-panel.js';
import { guestName, seatName } from '../play/names.js';

/** @import { ChatLine } from '../net/protocol.js' */
/** @import { Session } from '../play/session.js' */
/** @import { ChatPanel } from './chat-panel.js' */
/** @typedef {Pick<ChatLine, 'name' | 'seats'> & { member?: string }} Speaker */
/** @typedef {ChatLine & { mine: boolean }} Line */

const MOST_LINES = 200;

/** As in chat.css: from here on, the panel stands beside the game. */
const roomBeside = matchMedia('(min-width: 1250px)');

/**
 * An earlier release muted by seat, or else by name. Such an entry stands for whoever fits it.
 * @type {(muted: Speaker, speaker: Speaker) => boolean}
 */
const sameSpeaker = (muted, { member, name, seats }) =>
  muted.member ? muted.member === member : muted.name === name && muted.seats.join() === seats.join();

export class Chat {
  /** @type {Line[]} */
  #lines = [];
  /** @type {Speaker[]} */
  muted;
  allMuted = Boolean(recall('chat_muted', false));
  isOpen = false;
  button = button('chat.title', () => this.setOpen(!this.isOpen), { icon: 'chat' });

  #session;
  #badge = el('b', { class: 'unread', hidden: '' });
  #unread = 0;
  /** @type {HTMLElement | undefined} */
  #preview;
  /** @type {ChatPanel | undefined} */
  #panel;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.muted = recall(`muted.${session.room}`, []);
    this.button.classList.add('collapsible');
    this.button.append(this.#badge);
  }

  /** Those that are not muted. */
  get lines() {
    return this.#lines.filter((line) => this.#shows(line));
  }

  /** @param {Speaker} speaker */
  nameOf(speaker) {
    const { name, seats } = speaker;
    return seats.length ? asTyped(name || seatName(this.#session, seats[0])) : guestName(speaker);
  }

  /** Opens the panel unasked where it costs the game no room, and the game is one for two people. */
  offer() {
    const { seats, members, hasChat } = this.#session;
    const holders = Object.values(members.seats);
    const inCompany = holders.length > Math.max(1, seats.length) && !holders.some((holder) => holder?.bot);
    if (hasChat && inCompany && roomBeside.matches && !this.allMuted && recall('chat_open', true))
      this.setOpen(true, false);
  }

  /** @param {boolean} open */
  setOpen(open, byHand = true) {
    if (byHand) remember('chat_open', open);
    this.isOpen = open;
    this.#unread = 0;
    this.#preview?.remove();
    this.#panel ??= chatPanel(this.#session, this);
    this.render();
    if (byHand) (this.isOpen ? this.#panel : this.button).focus();
  }

  /** @param {string} words */
  say(words) {
    return this.#session.say(words);
  }

  /** @param {ChatLine} line */
  hear({ member, name, seats, text: words }) {
    const line = { member, name, seats, text: words, mine: member === this.#session.member };
    // From here on, an old entry follows that person. One for nameless spectators never meant just one.
    const isKnownAtLast = this.muted.some((muted) => !muted.member && sameSpeaker(muted, line));
    if (isKnownAtLast && !line.mine && (name || seats.length)) this.setMuted(line, true);
    this.#lines = [...this.#lines.slice(1 - MOST_LINES), line];
    if (!this.isOpen && !line.mine && this.#shows(line)) {
      this.#unread++;
      // A crowd of spectators must not be able to cover the game.
      if (seats.length) this.#preview = toast(this.nameOf(line), ': ', asTyped(words));
    }
    this.render();
  }

  /** @type {(speaker: Speaker, muted: boolean) => void} */
  setMuted({ member, name, seats }, muted) {
    this.muted = this.muted.filter((other) => !sameSpeaker(other, { member, name, seats }));
    if (muted) this.muted.push({ member, name, seats });
    remember(`muted.${this.#session.room}`, this.muted);
    this.render();
  }

  /** @param {boolean} muted */
  setAllMuted(muted) {
    remember('chat_muted', (this.allMuted = muted));
    this.render();
  }

  render() {
    const { hasChat, link } = this.#session;
    this.button.hidden = !hasChat || ['removed', 'expelled', 'barred'].includes(link);
    this.isOpen &&= !this.button.hidden;
    this.button.setAttribute('aria-expanded', String(this.isOpen));
    this.#badge.hidden = !this.#unread;
    if (this.#unread)
      this.#badge.replaceChildren(
        this.#unread > 9 ? '9+' : String(this.#unread),
        el('span', { class: 'spoken' }, ' ', text('chat.unread')),
      );
    this.#panel?.render();
  }

  /** @param {Line} line */
  #shows(line) {
    return line.mine || !(this.allMuted || this.muted.some((speaker) => sameSpeaker(speaker, line)));
  }
}
