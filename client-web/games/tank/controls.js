// The buttons beside the board: one set for play, another for the solution.
import { el, setContent } from '../../lib/dom.js';
import { text } from '../../lib/i18n.js';
import { recall, remember } from '../../lib/storage.js';
import { icon } from '../../ui/icons.js';
import { button, confirmFirst, setEnabled } from '../../ui/widgets.js';
import { ideaOf } from './lessons.js';
import { inPlay } from './model.js';
import { nextPuzzleButton } from './next-puzzle.js';

/** @import { Session } from '../../play/session.js' */
/** @import { State } from './model.js' */
/** @import { Playback } from './playback.js' */

export class Controls {
  element = el('div');
  showsFire;
  #session;
  #changed;
  #skip;
  /** @type {Playback | undefined} */
  #playback;

  #hint = button('tank.hint', () => this.#session.act({ kind: 'hint' }), { icon: 'bulb' });
  #undo = button('tank.undo', () => this.#session.act({ kind: 'undo' }), { icon: 'undo' });
  #fire = button('tank.fire', () => this.#switchFire(), { icon: 'crosshair' });
  #giveUp = button('tank.give_up', () => this.#endRound('give_up'), { icon: 'flag' });
  #restart = button('tank.restart', () => this.#endRound('restart'), { icon: 'restart' });

  #back = button('tank.step_back', () => this.#playback?.step(-1), { icon: 'back' });
  #toggle = button('tank.pause', () => this.#playback?.toggle());
  #next = button('tank.step', () => this.#playback?.step(1), { icon: 'forward' });
  #again = button('tank.again', () => this.#endRound('restart'), { icon: 'restart', look: 'primary' });

  /**
   * @param {Session} session
   * @param {() => void} changed the lines of fire have been switched
   */
  constructor(session, changed) {
    this.#session = session;
    this.#changed = changed;
    // The first lessons show the lines to whoever has not chosen.
    this.showsFire = Boolean(
      recall('lines_of_fire', ['drive', 'fire'].includes(ideaOf(session.state) ?? '')),
    );
    this.#skip = nextPuzzleButton(session);
    this.#fire.setAttribute('role', 'switch');
    this.#toggle.dataset.meaning = 'playback';
    this.element.append(this.#hint, this.#undo, this.#fire, this.#giveUp, this.#restart);
    this.element.append(this.#back, this.#toggle, this.#next, this.#again, this.#skip);
  }

  /** @param {Playback | undefined} playback */
  render(playback) {
    this.#playback = playback;
    /** @type {State} */
    const state = this.#session.state;
    const seated = this.#session.seats.length > 0;
    const mayAct = seated && this.#session.link === 'up';

    for (const control of [this.#hint, this.#undo, this.#giveUp, this.#restart]) {
      control.hidden = Boolean(playback) || !seated;
    }
    setEnabled(this.#hint, mayAct && state.status === 'playing');
    setEnabled(this.#undo, mayAct && state.can_undo);
    setEnabled(this.#giveUp, mayAct && inPlay(state));
    setEnabled(this.#restart, mayAct);
    this.#undo.classList.toggle('primary', state.status === 'stuck');
    this.#fire.hidden = Boolean(playback);
    this.#fire.setAttribute('aria-checked', String(this.showsFire));

    for (const control of [this.#back, this.#toggle, this.#next]) control.hidden = !playback;
    this.#again.hidden = this.#skip.hidden = !playback || !seated;
    if (!playback) return;
    const mode = playback.playing ? 'pause' : 'play';
    setContent(this.#toggle, icon(mode), text(`tank.${mode}`));
    setEnabled(this.#back, playback.position > 0);
    setEnabled(this.#next, playback.position < playback.length);
    for (const control of [this.#again, this.#skip]) setEnabled(control, mayAct);
  }

  /**
   * The button that a key stands for, if it is there.
   * @param {string} key
   */
  buttonFor(key) {
    const control = { h: this.#hint, u: this.#undo, f: this.#fire }[key];
    return control?.hidden ? undefined : control;
  }

  #switchFire() {
    this.showsFire = !this.showsFire;
    remember('lines_of_fire', this.showsFire);
    this.#changed();
  }

  /**
   * A partner's consent guards against a slip of the finger. Without a partner, a question does.
   * @param {'give_up' | 'restart'} kind
   */
  #endRound(kind) {
    /** @type {State} */
    const state = this.#session.state;
    const send = () => this.#session.act({ kind });
    const somethingToLose = inPlay(state) && (kind === 'give_up' || state.moves > 0);
    if (somethingToLose && !this.#session.hasPartner) confirmFirst(`tank.${kind}`, send);
    else send();
  }
}
