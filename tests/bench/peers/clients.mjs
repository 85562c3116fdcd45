// The peers' own client libraries, behind the interface of ../servers.mjs.
import { Client } from '@colyseus/sdk';
import { io } from 'socket.io-client';
import { post } from '../wire.mjs';

export const colyseus = {
  create: async () => ({}),
  async join(port, handle, seat, onUpdate) {
    const client = new Client(`ws://127.0.0.1:${port}`);
    const room = await (handle.id ? client.joinById(handle.id, { seat }) : client.create('tank', { seat }));
    handle.id = room.roomId;
    room.onMessage('update', ({ seq }) => onUpdate(seq));
    room.onMessage('error', ({ code }) => {
      throw new Error(code);
    });
    return (action) => room.send('act', action);
  },
};

export const boardgameIo = {
  create: async (port) => (await post(port, '/games/tank/create', { numPlayers: 2 })).matchID,
  async join(port, match, seat, onUpdate) {
    const playerID = { blue: '0', red: '1' }[seat];
    const options = { transports: ['websocket'], forceNew: true, reconnection: false };
    const socket = io(`http://127.0.0.1:${port}/tank`, options);
    socket.on('update', (_, state) => onUpdate(state._stateID));
    socket.emit('sync', match, playerID, undefined, 2);
    await new Promise((synced) => socket.once('sync', synced));
    return ({ kind, from, to }, seq) => {
      const action = { type: 'MAKE_MOVE', payload: { type: kind, args: [from, to], playerID } };
      socket.emit('update', action, seq, match, playerID);
    };
  },
};
