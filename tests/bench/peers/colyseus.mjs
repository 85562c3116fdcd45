// Colyseus with immediate broadcasts: its default state patches would add up to 50 ms to each move.
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import * as tank from './tank.mjs';

class TankRoom extends Room {
  onCreate() {
    this.patchRate = null;
    this.game = tank.start();
    this.seq = 0;
    this.onMessage('act', (client, action) => {
      if (action.kind === 'restart') this.game = tank.start();
      const events =
        action.kind === 'restart'
          ? [{ kind: 'restarted' }]
          : tank.move(this.game, client.userData, action.from, action.to);
      if (!events) return client.send('error', { code: 'illegal_move' });
      this.broadcast('update', { seq: ++this.seq, events, state: this.game });
    });
  }

  onJoin(client, { seat }) {
    client.userData = seat;
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
server.define('tank', TankRoom);
await server.listen(Number(process.argv[2]), '127.0.0.1');
