// A Durable Object for each room, on workerd: the one peer that, like gridhall, holds an update back until its move is stored.
/* global WebSocketPair */
import { DurableObject } from 'cloudflare:workers';
import * as tank from './tank.mjs';

export class Room extends DurableObject {
  state = tank.start();
  seq = 0;
  sockets = [];

  constructor(context, environment) {
    super(context, environment);
    context.storage.sql.exec('CREATE TABLE IF NOT EXISTS log (seq INTEGER PRIMARY KEY, action TEXT)');
  }

  fetch() {
    const [client, socket] = Object.values(new WebSocketPair());
    let seat;
    socket.accept();
    socket.addEventListener('message', ({ data }) => {
      const { type, seats, action } = JSON.parse(data);
      if (type === 'join') {
        seat = seats[0];
        this.sockets.push(socket);
        return socket.send(JSON.stringify({ type: 'welcome', seats, seq: this.seq, state: this.state }));
      }
      const update = tank.act(this, seat, action);
      if (!update) return socket.send('{"type":"error","code":"illegal_move"}');
      this.ctx.storage.sql.exec('INSERT INTO log VALUES (?, ?)', this.seq, JSON.stringify(action));
      const text = JSON.stringify(update);
      for (const member of this.sockets) member.send(text);
    });
    return new Response(null, { status: 101, webSocket: client });
  }
}

export default {
  fetch(request, { rooms }) {
    if (request.method === 'POST')
      return Response.json({ room: crypto.randomUUID().slice(0, 8) }, { status: 201 });
    const [, room] = request.url.split('/ws/');
    return room ? rooms.get(rooms.idFromName(room)).fetch(request) : Response.json({});
  },
};
