// The lobby, matching, leaderboards and replays are the same from every node.
import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { newSecret } from '../support/client.mjs';
import { LONG_FALL, PAUSE, steer } from '../support/driller-actions.mjs';
import { playing, tickOf } from '../support/driller-rooms.mjs';
import { assertHas, person, withoutIds } from '../support/expect.mjs';
import { winner, WINS } from '../support/results.mjs';
import { alternate, BLUE_OPENS, HINT, act, shuffles } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';
import { clusterTests } from './support/cluster.mjs';

const { scenario } = await clusterTests();

/** Waits until all nodes give the same body, since presence is a second late, and returns it. */
async function agreed(halls, path, isRight = () => true) {
  let bodies;
  const isAgreed = async () => {
    bodies = await Promise.all(halls.map((hall) => hall.read(path)));
    return bodies.every((body) => isDeepStrictEqual(body, bodies[0])) && isRight(bodies[0]);
  };
  await eventually(isAgreed, path).catch((error) =>
    assert.fail(`${error.message}: ${JSON.stringify(bodies)}`),
  );
  return bodies[0];
}

/** Joins at this node, or at the one that it names. */
async function joinFrom(cluster, node, room, fields) {
  const client = await node.knock(room, fields);
  return client.welcome.type === 'moved' ? cluster[client.welcome.node].hall.join(room, fields) : client;
}

async function waiting(hall, name) {
  const room = await hall.createRoom({}, { listed: true });
  return { room, player: await hall.join(room, { seats: ['blue'], name }) };
}

const idsOf = ({ rooms }) => rooms.map(({ room }) => room);
const lists = (seated) => (lobby) =>
  isDeepStrictEqual(idsOf(lobby), seated.map(({ room }) => room).reverse());

scenario('the lobby lists the rooms of all nodes, while their players are there', async ({ halls, c }) => {
  const seated = [];
  for (const hall of halls) seated.push(await waiting(hall, `At ${hall.server.name}`));
  await halls[0].solo();
  const { rooms } = await agreed(halls, '/api/rooms', lists(seated));
  assert.deepEqual(withoutIds(rooms[0].members.seats), { blue: person('At c', true), red: null });

  await seated[0].player.close();
  await agreed(halls, '/api/rooms', lists(seated.slice(1)));
  await c.kill();
  await agreed(halls.slice(0, 2), '/api/rooms', lists([seated[1]]));
});

scenario('the pages of the lobby run across the nodes', async ({ halls }) => {
  const seated = [];
  for (let count = 0; count < 55; count++) seated.push(await waiting(halls[count % halls.length]));
  const { next } = await agreed(halls, '/api/rooms', lists(seated.slice(5)));
  assertHas(await agreed(halls, `/api/rooms?after=${next}`, lists(seated.slice(0, 5))), { next: null });
});

scenario('ten who ask at once, over three nodes, make five pairs that can play', async (cluster) => {
  const { nodes, halls } = cluster;
  const keys = Array.from({ length: 10 }, newSecret);
  const askAll = (shift) => Promise.all(keys.map((key, index) => halls[(index + shift) % 3].match(key)));
  const answers = await askAll(0);
  assert.deepEqual(await askAll(1), answers);

  const pairs = {};
  for (const [index, { room, seat }] of answers.entries()) {
    const player = await joinFrom(cluster, nodes[index % 3], room, { key: keys[index] });
    assert.deepEqual(player.seats, [seat]);
    pairs[room] = { ...pairs[room], [seat]: player };
  }
  const seatsOfPairs = Object.values(pairs).map((pair) => Object.keys(pair).sort());
  assert.deepEqual(seatsOfPairs, Array(5).fill(['blue', 'red']));
  for (const pair of Object.values(pairs)) await alternate(pair, shuffles(2));
});

scenario('a player who waits at one node is found from another', async (cluster) => {
  const { a, b, halls } = cluster;
  const { room, player } = await waiting(a.hall, 'Host');
  await agreed(halls, '/api/rooms', lists([{ room }]));
  const key = newSecret();
  assert.deepEqual(await b.hall.match(key, 'Guest'), { room, seat: 'red' });
  // The owner must not give the same seat to somebody else.
  const rival = await a.knock(room, { seats: ['red'] });
  assertHas(rival.welcome, { code: 'seat_taken' });
  assert.deepEqual((await joinFrom(cluster, b, room, { key })).seats, ['red']);
  await player.until(() => isDeepStrictEqual(withoutIds(player.members.seats.red), person('Guest', true)));
});

scenario('a player who waits is told of a partner from another node who never joins', async ({ a, b }) => {
  const key = newSecret();
  const { room } = await a.hall.match(key);
  const player = await a.hall.join(room, { key });
  assert.deepEqual(await b.hall.match(newSecret(), 'Guest'), { room, seat: 'red' });
  await player.until(() => isDeepStrictEqual(withoutIds(player.members.seats.red), person('Guest', false)));
});

scenario('reads that share a copy each show the moves made before them', async ({ a, b }) => {
  const { room, player } = await a.hall.solo();
  const reads = [];
  for (const action of shuffles(10)) {
    const { seq } = await player.play(action);
    reads.push(...Array.from({ length: 5 }, async () => assert.ok((await b.hall.readRoom(room)).seq >= seq)));
  }
  await Promise.all(reads);
});

scenario('a leaderboard has the rounds of all nodes, in one order', async ({ halls }) => {
  const entrants = [];
  for (const [index, hall] of halls.entries()) entrants.unshift(await winner(hall, WINS[2 - index]));
  const rooms = entrants.map(({ room }) => room);
  const roomsOnBoard = async (hall) => (await hall.leaderboard('srpg')).map(({ room }) => room);
  for (const hall of halls) {
    assert.deepEqual(await roomsOnBoard(hall), rooms);
    assertHas(await hall.result(rooms[1]), { rank: 2 });
  }
  await entrants[0].player.accepted({ type: 'listing', listed: false });
  for (const hall of halls) assert.deepEqual(await roomsOnBoard(hall), rooms.slice(1));
});

scenario('a live room, its replay and its frames are the same from every node', async ({ halls, a, b }) => {
  const tank = await a.hall.pair();
  await a.hall.join(tank.room);
  await alternate(tank, [BLUE_OPENS]);
  await tank.red.accepted(act(HINT));
  const driller = await playing(b.hall, { field: LONG_FALL });
  await tickOf(driller.player, steer('left'));
  await eventually(async () => (await a.hall.readRoom(driller.room)).state.tick > 0, 'a stored tick');
  assert.equal((await a.hall.readRoom(driller.room)).state.status, 'playing');
  await driller.player.play(PAUSE);

  for (const [room, { seq, state }] of [
    [tank.room, tank.blue],
    [driller.room, driller.player],
  ]) {
    const view = await agreed(halls, `/api/rooms/${room}`);
    assertHas({ ...view, spectators: view.members.spectators }, { seq, state, spectators: 1 });
    assert.ok((await agreed(halls, `/api/rooms/${room}/replay`)).log.length > 0);
    assert.deepEqual((await agreed(halls, `/api/rooms/${room}/frames`)).frames.at(-1).state, state);
  }
  assertHas((await b.hall.readRoom(tank.room)).members, { offer: { kind: 'hint', by: 'red' } });
});
