// One of several servers.
import { Hall } from '../../support/hall.mjs';
import { Server } from '../../support/server.mjs';
import { eventually, within } from '../../support/wait.mjs';

export class Node extends Server {
  /** The node as a client sees it who goes round HAProxy. */
  hall = new Hall('', this);

  constructor(name, database, options) {
    super(options);
    Object.assign(this, { name, database });
  }

  storeFlags() {
    return ['--database', this.database, '--node', this.name];
  }

  async start() {
    await within(super.start(), `node ${this.name} to start`);
    this.hall.url = this.url;
    return this;
  }

  stop() {
    return within(super.stop(), `node ${this.name} to stop`);
  }

  get isRunning() {
    return this.process?.exitCode === null && this.process.signalCode === null;
  }

  freeze = () => this.process.kill('SIGSTOP');
  thaw = () => this.process.kill('SIGCONT');

  untilHealth(status) {
    const isSo = async () => (await this.hall.get('/healthz')).status === status;
    return eventually(isSo, `health ${status} of node ${this.name}`);
  }

  /** The first answer to a join: `welcome`, `moved` or an error. */
  async knock(room, { key, ...fields } = {}) {
    const client = await this.hall.connect(room, { key });
    client.welcome = await client.request(client.joining(fields));
    return client;
  }

  /** Joins as soon as this node can take the room. */
  async takeOver(room, fields) {
    let client;
    await eventually(async () => {
      client?.socket.terminate();
      client = await this.knock(room, fields);
      return client.welcome.type === 'welcome';
    }, `node ${this.name} to take ${room}`);
    return client;
  }
}
