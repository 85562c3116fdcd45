// The list of rooms to watch, and the message that puts a room on it.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { RESUME } from '../support/driller-actions.mjs';
import { assertHas, typesOf } from '../support/expect.mjs';
import { assertFailure } from '../support/hall.mjs';
import { largestBattle } from '../support/levels.mjs';
import { scenario } from '../support/scenario.mjs';
import { GIVE_UP } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';

const OWN = { own: true, clock: true };
const PAGE = 50;

const listing = (listed) => ({ type: 'listing', listed });
const page = (hall, after) => hall.read('/api/rooms', { after });
const idsOf = ({ rooms }) => rooms.map(({ room }) => room);

async function openListed(hall, { options, seats = ['blue'], ...fields } = {}) {
  const room = await hall.createRoom(options, { listed: true, ...fields });
  return { room, player: await hall.join(room, { seats, invite: fields.invite }) };
}

scenario('the list names what a room plays, but not its seed or a level of its own', OWN, async (hall) => {
  await openListed(hall, { options: { puzzle: 3, seed: 5 } });
  await openListed(hall, { options: { seed: 5 } });
  await openListed(hall, { game: 'srpg', options: { map: ['11'], title: 'Mine' }, seats: ['player'] });
  await openListed(hall, { game: 'srpg', options: largestBattle(), seats: ['player'] });
  const { rooms } = await page(hall);
  assert.deepEqual(
    rooms.flatMap(({ options }) => options ?? []),
    [{ puzzle: 3 }],
  );
  assert.equal(rooms.length, 4);
});

scenario('a room is on the list while it is listed and a seated person is online', OWN, async (hall) => {
  await hall.solo();
  await hall.createRoom({}, { listed: true });
  await openListed(hall, { seats: [] });
  await openListed(hall, { seats: [], options: { bot: 'red' } });
  await hall.match(newSecret());
  assert.deepEqual(await page(hall), { rooms: [], next: null });

  const { room, player } = await openListed(hall);
  const watcher = await hall.join(room);
  for (const [message, expected] of [
    [listing(false), []],
    [listing(true), [room]],
    [{ type: 'leave' }, []],
    [player.joining({ seats: ['red'] }), [room]],
  ]) {
    await player.request(message);
    assert.deepEqual(idsOf(await page(hall)), expected, JSON.stringify(message));
  }
  const twin = await hall.join(room, { key: player.key });
  await player.close();
  assert.deepEqual(idsOf(await page(hall)), [room]);
  await twin.close();
  await watcher.until(() => !watcher.members.seats.red.online);
  assert.deepEqual(idsOf(await page(hall)), []);

  await hall.killAndStart();
  assert.deepEqual(idsOf(await page(hall)), []);
  await hall.join(room, { key: player.key });
  assert.deepEqual(idsOf(await page(hall)), [room]);
});

scenario('the list shows each room as it is now, the newest first', OWN, async (hall) => {
  const tank = await openListed(hall, { options: { bot: 'red' } });
  const driller = await openListed(hall, { game: 'driller', seats: ['player'], invite: newSecret() });
  const srpg = await openListed(hall, { game: 'srpg', seats: ['player'] });
  async function assertShown(...statuses) {
    const expected = [];
    for (const [index, { room }] of [srpg, driller, tank].entries()) {
      const { game, members } = await hall.readRoom(room);
      delete members.guests;
      const item = { room, game, status: statuses[index], over: statuses[index] === 'gave_up', members };
      expected.push(game === 'driller' ? { ...item, needs_invite: true } : item);
    }
    assert.deepEqual((await page(hall)).rooms, expected);
  }
  await assertShown('playing', 'paused', 'playing');

  // An old room that is loaded again is still old.
  await tank.player.play(GIVE_UP);
  await tank.player.close();
  await eventually(async () => (await page(hall)).rooms.length === 2, 'the room to leave the list');
  await hall.join(tank.room, { key: tank.player.key, name: '<i>"אב"</i>' });
  await hall.join(srpg.room);
  await driller.player.play(RESUME);
  await assertShown('playing', 'playing', 'gave_up');
});

scenario('pages join up, also while rooms come and go', OWN, async (hall) => {
  const rooms = [];
  async function openUpTo(count) {
    while (rooms.length < count) rooms.unshift(await openListed(hall));
  }
  await openUpTo(PAGE);
  assertHas(await page(hall), { next: null });
  await openUpTo(2 * PAGE + 1);
  const first = await page(hall);
  await rooms[PAGE - 1].player.accepted(listing(false));
  await rooms[0].player.accepted(listing(false));
  await openListed(hall);
  const second = await page(hall, first.next);
  const third = await page(hall, second.next);
  assert.deepEqual([first.rooms.length, second.rooms.length, third.next], [PAGE, PAGE, null]);
  assert.deepEqual([first, second, third].flatMap(idsOf), idsOf({ rooms }));

  await rooms.at(-1).player.accepted(listing(false));
  assert.deepEqual(await page(hall, second.next), { rooms: [], next: null });
  for (const after of ['', '!', `${first.next}!`, '%E9%9C%A7']) {
    assertFailure(await hall.get(`/api/rooms?after=${after}`), 400, 'bad_message', {}, after);
  }
});

scenario('either seat lists or unlists at any time; all hear of it, and it is stored', OWN, async (hall) => {
  const { room, blue, red } = await hall.pair();
  const watcher = await hall.join(room);
  await watcher.refused(listing(true), 'not_seated');
  await blue.accepted({ type: 'act', action: GIVE_UP });
  await red.play(GIVE_UP);
  await Promise.all([blue.drain(), watcher.drain()]);

  for (const [player, listed] of [
    [blue, true],
    [red, false],
    [red, true],
  ]) {
    const message = { ...listing(listed), id: 1 };
    assert.deepEqual(typesOf(await player.exchange(message, message)), ['members', 'ok', 'ok']);
    assert.deepEqual(typesOf(await watcher.drain()), ['members']);
    assert.deepEqual([watcher.members.listed, watcher.seq], [listed, 1]);
  }
  await hall.killAndStart();
  assert.equal((await hall.readRoom(room)).members.listed, true);
});
