// The shipped HAProxy configuration, before three stand-ins that say who they are.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import WebSocket, { WebSocketServer } from 'ws';
import { NODE_NAMES } from '../../deploy/cluster/haproxy.mjs';
import { assertFailure } from '../support/hall.mjs';
import { eventually, within } from '../support/wait.mjs';
import { Front } from './support/front.mjs';

const ROOMS = Array.from({ length: 60 }, (_, index) => `01AB1Z00${10 + index}`);

async function startStandIn(name) {
  const standIn = { name, health: 200 };
  standIn.server = createServer(({ url, headers }, response) => {
    response.writeHead(url === '/healthz' ? standIn.health : 200, {
      connection: 'close',
      'x-node': name,
      'x-client': headers['x-forwarded-for'] ?? '',
    });
    response.end();
  });
  new WebSocketServer({ server: standIn.server });
  await once(standIn.server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(standIn, { port: standIn.server.address().port });
}

function routing(name, body) {
  test(name, async () => {
    const nodes = await Promise.all(NODE_NAMES.map(startStandIn));
    const front = await new Front().start(nodes);
    const headersOf = async (path, hall = front.hall) => (await hall.http('HEAD', path)).headers;
    const nodeOf = async (path) => (await headersOf(path))['x-node'];
    const spread = () => Promise.all(ROOMS.map((room) => nodeOf(`/ws/${room}`)));
    try {
      await body({ front, nodes, headersOf, nodeOf, spread });
    } finally {
      await front.stop();
      for (const { server } of nodes) server.close();
    }
  });
}

routing('a room goes to one node, by every route and in every spelling', async ({ nodeOf, spread }) => {
  const owners = await spread();
  assert.deepEqual(new Set(owners), new Set(NODE_NAMES));
  for (const [index, room] of ROOMS.slice(0, 12).entries()) {
    for (const path of [
      `/api/rooms/${room}`,
      `/api/rooms/${room}/replay?round=2`,
      `/ws/${room.toLowerCase()}`,
      `/ws/${room.slice(0, 5)}-${room.slice(5)}`,
      `/api/rooms/${room.slice(0, 5)}%20${room.slice(5)}/frames`,
      `/ws/${room.replaceAll('0', 'o').replace('1', 'I').replace('1', 'l')}`,
    ]) {
      assert.equal(await nodeOf(path), owners[index], path);
    }
  }
});

routing('?node= is honoured, unless that node is unknown or down', async ({ front, nodes, nodeOf }) => {
  const path = `/ws/${ROOMS[0]}`;
  const usual = await nodeOf(path);
  for (const name of NODE_NAMES) assert.equal(await nodeOf(`${path}?node=${name}`), name);
  for (const name of ['z', '', '%00']) assert.equal(await nodeOf(`${path}?node=${name}`), usual);
  const other = nodes.find(({ name }) => name !== usual);
  other.health = 503;
  await front.untilMarked(other, 'DOWN');
  assert.equal(await nodeOf(`${path}?node=${other.name}`), usual);
});

routing('a node that is down loses its connections, and no other loses a room', async (setting) => {
  const { front, nodes, spread } = setting;
  const before = await spread();
  const sockets = NODE_NAMES.map((name) => new WebSocket(`ws://${front.listen}/ws/${ROOMS[0]}?node=${name}`));
  await within(Promise.all(sockets.map((socket) => once(socket, 'open'))), 'the handshakes');
  nodes[0].health = 503;
  await within(once(sockets[0], 'close'), 'the connection to be closed');
  for (const [index, name] of (await spread()).entries()) {
    if (before[index] === 'a') assert.match(name, /^[bc]$/);
    else assert.equal(name, before[index]);
  }
  for (const { readyState } of sockets.slice(1)) assert.equal(readyState, WebSocket.OPEN);

  nodes[0].health = 200;
  await front.untilMarked(nodes[0], 'UP');
  assert.deepEqual(await spread(), before);
});

routing('a node that has stopped is passed over at once', async ({ nodes, nodeOf, spread }) => {
  nodes[0].server.close();
  const [named, names] = await Promise.all([nodeOf(`/ws/${ROOMS[0]}?node=a`), spread()]);
  for (const name of [named, ...names]) assert.match(name, /^[bc]$/);
});

routing('with no node left, the refusal is in the form of the protocol', async ({ front, nodes }) => {
  for (const node of nodes) node.health = 503;
  await eventually(async () => (await front.hall.http('HEAD', '/')).status === 503, 'all to be down');
  assertFailure(await front.hall.get('/api/rooms'), 503, 'unavailable');
});

routing("a page's files come from one node, which learns the client's address", async (setting) => {
  const hall = setting.front.hall.from({ localAddress: '127.0.0.7' });
  const paths = ['/', `/r/${ROOMS[0]}`, '/static/start-1.js', '/static/room-2.css', '/api/rooms'];
  const answers = await Promise.all(paths.map((path) => setting.headersOf(path, hall)));
  assert.equal(new Set(answers.map((headers) => headers['x-node'])).size, 1);
  assert.equal(answers[0]['x-client'], '127.0.0.7');
});
