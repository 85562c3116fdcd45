// How each server of the comparison is started, and how a client creates a room, joins it and acts.
// join() resolves to act(action, seq); onUpdate(seq) is called for each update that the client receives.
import { fileURLToPath } from 'node:url';
import { binary, scratchFolder } from '../support/server.mjs';
import { createRoom, joinRoom } from './wire.mjs';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const BUN = here('peers/node_modules/@oven/bun-linux-x64/bin/bun');
const WORKERD = here('peers/node_modules/@cloudflare/workerd-linux-64/bin/workerd');

const peerCommand = (name, port, program = process.execPath) => [program, here(`peers/${name}.mjs`), port];

// Only these need the peers' packages.
const peerClients = () => import('./peers/clients.mjs');

const gridhallClient = {
  create: (port) => createRoom(port, 'tank'),
  async join(port, room, seat, onUpdate) {
    const socket = await joinRoom(port, room, seat, ({ type, seq }) => type === 'update' && onUpdate(seq));
    return (action, seq) => socket.send(JSON.stringify({ type: 'act', seq, action }));
  },
};

/** Each gives `{command, create, join}`. `flags` are for gridhall. */
export const SERVERS = {
  gridhall: (port, flags) => ({
    command: [binary, 'serve', '--listen', `127.0.0.1:${port}`, '--no-rate-limits', ...flags],
    ...gridhallClient,
  }),
  bun: (port) => ({ command: peerCommand('bun', port, BUN), ...gridhallClient }),
  'durable-objects': (port) => ({
    command: [
      WORKERD,
      'serve',
      here('peers/durable-objects.capnp'),
      `--socket-addr=http=127.0.0.1:${port}`,
      `--directory-path=store=${scratchFolder()}`,
    ],
    ...gridhallClient,
  }),
  colyseus: async (port) => ({ command: peerCommand('colyseus', port), ...(await peerClients()).colyseus }),
  'boardgame.io': async (port) => ({
    command: peerCommand('boardgame-io', port),
    ...(await peerClients()).boardgameIo,
  }),
};
