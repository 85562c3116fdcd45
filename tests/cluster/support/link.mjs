// A node's way to PostgreSQL, which a test can break; relay.mjs says how. It has a thread of its own, or a
// test that is busy for some seconds would cost the node its lease.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

export class Link {
  #worker = new Worker(new URL('relay.mjs', import.meta.url));

  /** `database` is a URL, and `url` is then the same by way of this link. */
  static async to(database) {
    const link = new Link();
    return Object.assign(link, { url: await link.#call('listen', database) });
  }

  async #call(method, argument) {
    this.#worker.postMessage([method, argument]);
    return (await once(this.#worker, 'message'))[0];
  }

  reset = () => this.#call('reset');
  hold = () => this.#call('hold');
  holdAnswers = () => this.#call('holdAnswers');
  mend = () => this.#call('mend');
  mendForgetting = () => this.#call('mendForgetting');
  count = () => this.#call('count');
  close = () => this.#worker.terminate();
}
