// Visitors who come, send without waiting, and vanish, while rooms load, commit and unload around them.
// The sanitizers watch the server, and each client its own messages.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { seeded } from '../support/random.mjs';
import { scenario } from '../support/scenario.mjs';
import { act, GIVE_UP, HINT, RESTART, shuffles, UNDO } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';

const SEATS = [[], ['blue'], ['red'], ['blue', 'red']];
const MESSAGES = [
  ...[...shuffles(4), HINT, UNDO, GIVE_UP, RESTART].map((action) => act(action)),
  ...['decline', 'leave', 'point', 'ping', 'dance'].map((type) => ({ type })),
  { type: 'free', seat: 'red' },
];
const EXITS = [
  (client) => client.socket.terminate(),
  (client) => client.close(),
  (client) => client.drain().then(() => client.socket.terminate()),
  (client) => client.socket.send(Buffer.alloc(1)),
];

async function visit(hall, room, keys, random) {
  const client = await hall.connect(room, { key: random.pick(keys) });
  const joining = () => client.joining({ seats: random.pick(SEATS), name: random.pick(['A', 'B', null]) });
  client.send(joining());
  for (let id = random.below(25); id > 0; id--) {
    client.send({ ...(random.below(5) ? random.pick(MESSAGES) : joining()), id });
  }
  if (random.below(4) === 0) await hall.replay(room);
  await random.pick(EXITS)(client);
  await client.closed();
}

async function countUpdates(hall, room, rounds) {
  let count = rounds - 1;
  for (let round = 1; round <= rounds; round++) count += (await hall.replay(room, round)).log.length;
  return count;
}

scenario('after hundreds of abrupt visits, nobody is left over and the logs add up', async (hall) => {
  const rooms = [await hall.createRoom(), await hall.createRoom(), await hall.createRoom()];
  const keys = [newSecret(), newSecret(), newSecret()];
  await Promise.all(
    [1, 2, 3].map(seeded).map(async (random) => {
      for (let count = 0; count < 100; count++) await visit(hall, random.pick(rooms), keys, random);
    }),
  );

  // What the last visitors sent may still be on its way, so each room has time to settle.
  for (const room of rooms) {
    await eventually(async () => {
      const { seq, round, members } = await hall.readRoom(room);
      const isEmpty = members.spectators === 0 && Object.values(members.seats).every((seat) => !seat?.online);
      return isEmpty && (await countUpdates(hall, room, round)) === seq;
    }, 'the room to be empty, with as many updates as its logs explain');
    assert.ok((await hall.readRoom(room)).seq > 0, 'nothing was played');
  }
});
