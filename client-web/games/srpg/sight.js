// A room's battle as this browser sees it. The battle's parts read and act through this, and so fit any two sides.
import { readyUnits } from './model.js';

/** @import { Action } from '../../net/protocol.js' */
/** @import { Session } from '../../play/session.js' */
/** @import { State } from './model.js' */

/** @template {State} [Seen=State] */
export class Sight {
  /** @type {{ source: unknown, seats: string, state: Seen } | undefined} */
  #last;
  #read;

  /**
   * @param {Session} session
   * @param {(state: any, seats: string[]) => Seen} read turns the server's state into the client's
   */
  constructor(session, read) {
    this.session = session;
    this.#read = read;
  }

  /** The same object until the state or the seats change. */
  get state() {
    const { state: source, seats } = this.session;
    if (this.#last?.source !== source || this.#last?.seats !== seats.join()) this.#last = undefined;
    return (this.#last ??= { source, seats: seats.join(), state: this.#read(source, seats) }).state;
  }

  /** The units that this browser may move now. */
  get ready() {
    return readyUnits(this.state).filter(({ side }) => this.state.held.includes(side));
  }

  get online() {
    return this.session.link === 'up';
  }

  /** @param {Action} action */
  act(action) {
    return this.session.act(action);
  }

  /** @param {Action} query */
  ask(query) {
    return this.session.ask(query);
  }
}
