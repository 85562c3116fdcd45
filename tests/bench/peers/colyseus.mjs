// Colyseus with immediate broadcasts: its default state patches would add up to 50 ms to each move.
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import * as tank from './tank.mjs';

class TankRoom extends Room {
  onCreate() {
    this.patchRate = null;
    const room = { state: tank.start(), seq: 0 };
    this.onMessage('act', (client, action) => {
      const update = tank.act(room, client.userData, action);
      if (!update) return client.send('error', { code: 'illegal_move' });
      const { type, ...fields } = update;
      this.broadcast(type, fields);
    });
  }

  onJoin(client, { seat }) {
    client.userData = seat;
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false, gracefullyShutdown: false });
server.define('tank', TankRoom);
await server.listen(Number(process.argv[2]), '127.0.0.1');
