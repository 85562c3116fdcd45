// A guest's request for a seat. The server forgets it with the connection, so it is made again on each.

/** @import { Credentials } from '../net/credentials.js' */
/** @import { Session } from './session.js' */

export class Knocking {
  #credentials;
  #send;
  #unanswered = 0;

  /**
   * @param {Credentials} credentials
   * @param {(on: boolean) => Promise<boolean>} send resolves to whether the server has it
   */
  constructor(credentials, send) {
    this.#credentials = credentials;
    this.#send = send;
  }

  get isOn() {
    return Boolean(this.#credentials.secrets.asks);
  }

  /** @param {boolean} on */
  async set(on) {
    this.#unanswered++;
    if (await this.#send(on)) this.#credentials.save({ asks: on });
    this.#unanswered--;
  }

  /**
   * A seat ends the request, and another tab may have changed it.
   * @param {Session} session
   */
  notePresence({ link, seats, member, members }) {
    const listed =
      link === 'up' && !this.#unanswered && members.guests.find((guest) => guest.member === member);
    const asks = !seats.length && (listed ? listed.asks : this.isOn);
    if (asks !== this.isOn) this.#credentials.save({ asks });
  }
}
