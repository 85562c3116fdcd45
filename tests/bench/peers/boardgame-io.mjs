// boardgame.io with its default in-memory store.
import { createRequire } from 'node:module';
import * as tank from './tank.mjs';

const require = createRequire(import.meta.url);
const { Server, Origins } = require('boardgame.io/server');
const { ActivePlayers, INVALID_MOVE } = require('boardgame.io/core');

const game = {
  name: 'tank',
  disableUndo: true,
  setup: () => tank.start(),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    move: ({ G, playerID }, from, to) =>
      tank.move(G, playerID === '0' ? 'blue' : 'red', from, to) ? undefined : INVALID_MOVE,
    restart: () => tank.start(),
  },
};

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, done) => listen(port, '127.0.0.1', done);
await server.run(Number(process.argv[2]));
