// The real HAProxy before some nodes, each of which has a `name` and a `port`.
import { startHaproxy } from '../../../deploy/cluster/haproxy.mjs';
import { freePort } from '../../../deploy/cluster/programs.mjs';
import { Hall } from '../../support/hall.mjs';
import { scratchFolder } from '../../support/server.mjs';
import { eventually } from '../../support/wait.mjs';

/** Not 127.0.0.1, so that nothing takes the port between our choosing it and HAProxy's start. */
const ADDRESS = '127.0.0.102';

export class Front {
  #settings;

  async start(nodes, address = ADDRESS) {
    this.listen = `${address}:${await freePort(address)}`;
    const addresses = Object.fromEntries(nodes.map(({ name, port }) => [name, `127.0.0.1:${port}`]));
    this.#settings = { folder: scratchFolder(), listen: this.listen, nodes: addresses };
    this.haproxy = await startHaproxy(this.#settings);
    this.hall = new Hall(`http://${this.listen}`);
    return this;
  }

  /** Waits until HAProxy takes a node to be 'UP', as it does at first, or 'DOWN'. */
  untilMarked({ name }, state) {
    const lastWord = () => this.haproxy.log.match(new RegExp(`(?<=/${name} is )(UP|DOWN)`, 'g'))?.at(-1);
    return eventually(() => (lastWord() ?? 'UP') === state, `HAProxy to find ${name} ${state}`);
  }

  async restart() {
    await this.stop();
    this.haproxy = await startHaproxy(this.#settings);
  }

  async stop() {
    await this.haproxy?.stop();
  }
}
