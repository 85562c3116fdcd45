// The least a Node server can do for this job: no storage, no limits, no reconnection.
import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import * as tank from './tank.mjs';

const rooms = new Map();
const http = createServer((request, response) => {
  if (request.method !== 'POST') return response.end('{}');
  const room = randomBytes(4).toString('hex');
  rooms.set(room, { state: tank.start(), seq: 0, sockets: [] });
  request.resume();
  response.writeHead(201).end(JSON.stringify({ room }));
});

new WebSocketServer({ server: http }).on('connection', (socket, request) => {
  const room = rooms.get(request.url.split('/').pop());
  let seat;
  socket.on('message', (data) => {
    const { type, seats, action } = JSON.parse(data);
    if (type === 'join') {
      seat = seats[0];
      room.sockets.push(socket);
      return socket.send(JSON.stringify({ type: 'welcome', seats, seq: room.seq, state: room.state }));
    }
    if (action.kind === 'restart') room.state = tank.start();
    const events =
      action.kind === 'restart'
        ? [{ kind: 'restarted' }]
        : tank.move(room.state, seat, action.from, action.to);
    if (!events) return socket.send('{"type":"error","code":"illegal_move"}');
    const update = Buffer.from(
      JSON.stringify({ type: 'update', seq: ++room.seq, events, state: room.state }),
    );
    for (const member of room.sockets) member.send(update, { binary: false });
  });
});
http.listen(Number(process.argv[2]), '127.0.0.1');
