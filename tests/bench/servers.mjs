// How each server of the comparison is started, and how a client creates a room, joins it and acts.
// join() resolves to act(action, seq); onUpdate(seq) is called for each update that the client receives.
import { fileURLToPath } from 'node:url';
import { binary } from '../support/server.mjs';
import { record, STEPS } from './tank-round.mjs';
import { createRoom, joinRoom } from './wire.mjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const FLOOR = process.env.FLOOR ?? here('../../build/bench/floor');

const peerCommand = (name, port) => [process.execPath, here(`peers/${name}.mjs`), port];

// Only these need the peers' packages.
const peerClients = () => import('./peers/clients.mjs');

const gridhallClient = {
  create: (port) => createRoom(port, 'tank'),
  async join(port, room, seat, onUpdate) {
    const socket = await joinRoom(port, room, seat, ({ type, seq }) => type === 'update' && onUpdate(seq));
    return (action, seq) => socket.send(JSON.stringify({ type: 'act', seq, action }));
  },
};

/** gridhall's own updates, from the comma after `seq` on. */
async function updateTails() {
  const { updates } = await record(STEPS);
  return updates.map(
    (update) => `,${JSON.stringify({ ...update, type: undefined, seq: undefined }).slice(1)}`,
  );
}

/** Each gives `{command, create, join}`. `flags` are for gridhall. */
export const SERVERS = {
  gridhall: (port, flags) => ({
    command: [binary, 'serve', '--listen', `127.0.0.1:${port}`, '--no-rate-limits', ...flags],
    ...gridhallClient,
  }),
  async floor(port) {
    let rooms = 0;
    return { command: [FLOOR, port, ...(await updateTails())], ...gridhallClient, create: () => rooms++ };
  },
  'node-ws': (port) => ({ command: peerCommand('node-ws', port), ...gridhallClient }),
  colyseus: async (port) => ({ command: peerCommand('colyseus', port), ...(await peerClients()).colyseus }),
  'boardgame.io': async (port) => ({
    command: peerCommand('boardgame-io', port),
    ...(await peerClients()).boardgameIo,
  }),
};
