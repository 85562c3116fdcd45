// The list of a turn-based round's moves. It fills as their frames come, and is one stop for the Tab key.
import { el } from '../lib/dom.js';
import { labelled, text } from '../lib/i18n.js';
import { button } from '../ui/widgets.js';

/** @import { Frame } from '../play/game-replay.js' */
/** @import { Film } from './film.js' */
/** @import { Entry, TurnScreen } from '../play/game-replay.js' */

/** Few rounds are longer. One that is could be a hundred megabytes, so the rest waits to be asked for. */
const LISTED_AT_ONCE = 300;

/** @param {Entry} entry */
export const inWords = ({ headline, spoken, flaw }) =>
  [`${headline}:`, ...spoken, flaw?.words ?? ''].join(' ').trim();

export class MoveList {
  /** @type {{ index: number, badge: string, side: string }[]} A new array whenever it changes. */
  flaws = [];
  #list = labelled(el('ol'), 'replay.moves');
  #verdict = el('p');
  #more = button('replay.more', () => this.#listMore(), { look: 'quiet' });
  #scroller = el('div', { class: 'replay-scroller' }, this.#list, this.#more);
  element = el(
    'section',
    { class: 'replay-moves' },
    el('h2', {}, text('replay.moves')),
    this.#verdict,
    this.#scroller,
  );
  /** @type {{ frame: Frame, item: HTMLElement, control: HTMLElement }[]} */
  #rows = [];
  /** The last frame to list. */
  #wanted;
  /** @type {HTMLElement | undefined} */
  #current;
  #film;
  #screen;
  #player;

  /**
   * @param {Film} film
   * @param {TurnScreen} screen
   * @param {import('./player.js').Player} player
   */
  constructor(film, screen, player) {
    this.#film = film;
    this.#screen = screen;
    this.#player = player;
    // Further pages wait until the replay is under way, unless the slider needs them for its marks.
    const next = film.round?.next;
    this.#wanted = next && !film.frame(0)?.review ? next - 1 : LISTED_AT_ONCE;
  }

  render() {
    const { length, position } = this.#player;
    if (position > 0) this.#wanted = Math.max(this.#wanted, LISTED_AT_ONCE);
    const listed = this.#rows.length;
    while (this.#rows.length <= Math.min(length, this.#wanted)) {
      const frame = this.#film.frame(this.#rows.length);
      if (!frame) break;
      this.#append(frame);
    }
    if (this.#rows.length > listed) this.#judge();
    this.#more.hidden = this.#wanted >= length;
    this.#highlight(position);
  }

  reword() {
    this.flaws = [];
    this.#rows.forEach((_, index) => this.#write(index));
    this.#judge();
  }

  #listMore() {
    this.#wanted += LISTED_AT_ONCE;
    // The button may go, and would take the focus with it.
    this.#current?.focus({ preventScroll: true });
    this.#player.changed();
  }

  /** @param {Frame} frame */
  #append(frame) {
    const control = el('button', { type: 'button', tabindex: '-1' });
    control.addEventListener('click', () => this.#player.stopAt(frame.index));
    const item = el('li', {}, control);
    this.#rows.push({ frame, item, control });
    this.#list.append(item);
    this.#write(frame.index);
  }

  /** @param {number} index */
  #write(index) {
    const { frame, item, control } = this.#rows[index];
    const entry = this.#screen.entry(frame, this.#rows[index - 1]?.frame);
    const { side = '', chapter, brief, flaw } = entry;
    control.dataset.side = side;
    control.title = flaw?.words ?? entry.caption;
    control.classList.toggle('flawed', Boolean(flaw));
    control.replaceChildren(
      el(
        'span',
        { 'aria-hidden': 'true' },
        ...brief,
        flaw ? el('b', { class: 'replay-flaw' }, flaw.badge) : '',
      ),
      el('span', { class: 'spoken' }, inWords(entry)),
    );
    if (chapter) item.dataset.chapter = chapter;
    if (flaw) this.flaws = [...this.flaws, { index, badge: flaw.badge, side }];
  }

  #judge() {
    const whole = this.#rows.length > this.#player.length && this.#player.length > 0;
    const reviewed = whole && this.#rows[0].frame.review;
    this.#verdict.textContent = (reviewed && this.#screen.verdict?.(this.flaws.length)) || '';
  }

  /** @param {number} position */
  #highlight(position) {
    // Past the end of the list, its last row keeps it within the Tab key's reach.
    const control = (this.#rows[position] ?? this.#rows.at(-1))?.control;
    if (!control) return;
    if (control !== this.#current) {
      this.#current?.setAttribute('tabindex', '-1');
      this.#current?.removeAttribute('aria-current');
      this.#current = control;
      control.setAttribute('tabindex', '0');
      if (this.#list.contains(document.activeElement)) control.focus({ preventScroll: true });
      // Unlike `scrollIntoView`, this leaves the page where it is.
      const [row, box] = [control, this.#scroller].map((element) => element.getBoundingClientRect());
      if (row.top < box.top || row.bottom > box.bottom)
        this.#scroller.scrollTop += row.top - box.top - (box.height - row.height) / 2;
    }
    control.setAttribute('aria-current', this.#rows[position] ? 'step' : 'false');
  }
}
