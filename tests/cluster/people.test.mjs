// Players, guests and successors, with each room on a node of its own.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertHas } from '../support/expect.mjs';
import { admit, asker, blueOf, goOn, remove, roomsOf, rowOf, wonBattle } from '../support/people.mjs';
import { BLUE_OPENS, RED_REPLIES } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';
import { clusterTests } from './support/cluster.mjs';

const { scenario } = await clusterTests();

scenario('any node knows whose turn it is, at once and after the owner has died', async ({ a, b, c }) => {
  const [aoi, ren] = [newSecret(), newSecret()];
  const { room, blue } = await blueOf(a.hall, aoi, { listed: true });
  await eventually(async () => (await b.hall.read('/api/rooms')).rooms.length, 'the room to seek');
  assert.deepEqual(await b.hall.match(newSecret(), 'Ren', { player: ren }), { room, seat: 'red' });
  const turns = async () => [
    (await rowOf(b.hall, aoi, room)).your_turn,
    (await rowOf(c.hall, ren, room)).your_turn,
  ];
  assert.deepEqual(await turns(), [true, false]);
  assert.deepEqual((await a.hall.join(room, { player: ren })).seats, ['red']);
  await blue.play(BLUE_OPENS);
  assert.deepEqual(await turns(), [false, true]);
  await a.kill();
  assert.deepEqual(await turns(), [false, true]);
  await (await b.takeOver(room, { player: ren })).play(RED_REPLIES);
  assert.deepEqual(await turns(), [true, false]);
});

scenario('absorbing on one node reaches a room on another, and its entry', async ({ a, b, c }) => {
  const [first, second] = [newSecret(), newSecret()];
  const { room, seat } = await wonBattle(a.hall, second, 0);
  await wonBattle(c.hall, first, 1);
  await b.hall.me(first, { absorb: second });
  await seat.join({ name: 'Renamed' });
  assert.deepEqual((await a.hall.join(room, { player: first })).seats, ['player']);
  assert.deepEqual((await a.hall.join(room, { player: second })).seats, []);
  assert.deepEqual([(await roomsOf(c.hall, first)).length, await roomsOf(c.hall, second)], [2, []]);
  assert.deepEqual(
    (await c.hall.leaderboard('srpg')).map((entry) => entry.room),
    [room],
  );
});

scenario('a group goes on to a room on another node, with its rights and removals', async ({ a, b, c }) => {
  const [invite, player, pest] = [newSecret(), newSecret(), newSecret()];
  const { room, blue } = await blueOf(a.hall, player, { invite });
  await blue.accepted(remove(await a.hall.join(room, { player: pest })));
  const guest = await asker(a.hall, room, { name: 'Ren' });
  let guests;
  await eventually(
    async () => ({ guests } = (await c.hall.readRoom(room)).members).guests[0]?.asks,
    'the list',
  );
  assert.deepEqual(guests, [{ member: guest.welcome.member, name: 'Ren', asks: true }]);

  const second = await goOn(blue, 'duel');
  await b.hall.join(second, { player, seats: ['blue'] });
  assertHas((await b.knock(second, { player: pest })).welcome, { code: 'forbidden', reason: 'removed' });
  assertHas((await b.knock(second, { key: guest.key, seats: ['red'] })).welcome, { code: 'not_invited' });
  await blue.accepted(admit(guest));
  await b.hall.join(second, { key: guest.key, seats: ['red'] });
  await a.kill();
  assertHas((await c.takeOver(room, { invite })).welcome, { next: second });
});
