// A group goes on to a new room together.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { newSecret } from '../support/client.mjs';
import { gridhall, runBackup } from '../support/command.mjs';
import { DAY, duelBetweenTwo, RESIGN } from '../support/contests.mjs';
import { assertHas } from '../support/expect.mjs';
import { assertGone } from '../support/hall.mjs';
import { METRICS, untilMetrics } from '../support/metrics.mjs';
import { admit, asker, blueOf, goOn, next, remove, roomsOf, rowOf } from '../support/people.mjs';
import { limited, scenario } from '../support/scenario.mjs';
import { scratchFolder } from '../support/server.mjs';
import { rowCounts } from '../support/store-rows.mjs';
import { BLUE_OPENS } from '../support/tank-actions.mjs';
import { storeFlags } from '../support/test-database.mjs';
import { eventually } from '../support/wait.mjs';

const OWN = { own: true };

async function assertRefused(hall, room, { key, ...fields }, code) {
  const client = await hall.connect(room, { key });
  await client.refused(client.joining(fields), code);
}

scenario('every member is sent the new room, which has the game and free seats', async (hall) => {
  const { room, blue, red } = await hall.pair();
  const watcher = await hall.join(room);
  await blue.play(BLUE_OPENS);
  await Promise.all([red.drain(), watcher.drain()]);
  const [message, ...rest] = await blue.exchange({ ...next('duel', { arena: 2 }), id: 7 });
  assert.deepEqual([message, rest], [{ type: 'next', room: message.room }, [{ type: 'ok', id: 7, seq: 1 }]]);
  for (const other of [red, watcher]) assert.deepEqual(await other.drain(), [message]);
  const made = await hall.readRoom(message.room);
  assertHas(
    { ...made, seats: made.members.seats },
    { game: 'duel', round: 1, seats: { blue: null, red: null } },
  );
  assertHas((await hall.join(message.room, { seats: ['red'] })).welcome, { next: undefined });
  assertHas(await hall.readRoom(room), { game: 'tank', seq: 1 });
});

scenario('a room has one successor for good, which a later next tells only its sender', OWN, async (hall) => {
  const { room, blue, red } = await hall.pair();
  const [one, other] = await Promise.all([goOn(blue, 'duel'), goOn(red, 'srpg')]);
  assert.equal(one, other);
  await hall.killAndStart();
  const [again, watcher] = [await hall.join(room, { key: red.key }), await hall.join(room)];
  assert.deepEqual(await again.exchange(next('driller')), [{ type: 'next', room: one }]);
  assert.deepEqual([await watcher.drain(), (await rowCounts(hall.server.data)).rooms], [[], 2]);
});

scenario(
  'next is refused from a spectator, while a contest is on, and for a room that cannot be',
  async (hall) => {
    const { room, blue, red } = await duelBetweenTwo(hall);
    await (await hall.join(room)).refused(next(), 'not_seated');
    await blue.refused(next(), 'illegal_move', { reason: 'round_on' });
    await red.play(RESIGN);
    await blue.refused({ type: 'next' }, 'bad_message', { field: 'game' });
    await blue.refused(next('tank', 7), 'bad_message', { field: 'options' });
    await blue.refused(next('chess'), 'unknown_game');
    await blue.refused(next('tank', { board: 'huge' }), 'bad_options', {
      field: 'board',
      reason: 'bad_value',
    });
    assertHas(await hall.readRoom(await goOn(blue, 'driller')), { game: 'driller' });
  },
);

scenario('the invite, the listing, the chat mode and the removals go along the chain', OWN, async (hall) => {
  const [invite, player] = [newSecret(), newSecret()];
  const { room, blue } = await blueOf(hall, undefined, { invite, listed: true });
  await blue.accepted({ type: 'chat_mode', who: 'seats' });
  const keyOnly = await hall.join(room);
  await blue.accepted(remove(keyOnly));
  const second = await goOn(blue);
  const seat = await hall.join(second, { invite, seats: ['blue'] });
  const [laterKey, byPlayer] = [await hall.join(second), await hall.join(second, { player })];
  for (const guest of [laterKey, byPlayer]) await seat.accepted(remove(guest));
  const third = await goOn(seat);
  await hall.killAndStart();

  const { needs_invite, members } = await hall.readRoom(third);
  assertHas({ needs_invite, ...members }, { needs_invite: true, listed: true, chat: 'seats' });
  for (const person of [{ key: keyOnly.key }, { key: laterKey.key }, { player }]) {
    await assertRefused(hall, third, { ...person, invite }, 'forbidden');
  }
  await assertRefused(hall, third, { seats: ['red'], invite: newSecret() }, 'not_invited');

  const way = [room];
  for (let further; (further = (await hall.join(way.at(-1), { invite })).welcome.next);) way.push(further);
  assert.deepEqual(way, [room, second, third]);
  await hall.join(third, { invite, seats: ['red'] });
});

scenario('whoever holds a seat in the old room needs no invite, and nobody else is let off', async (hall) => {
  const player = newSecret();
  const { room, blue } = await blueOf(hall, player, { invite: newSecret() });
  const [guest, late] = [await asker(hall, room), await asker(hall, room, { name: 'Late' })];
  await blue.accepted(admit(guest));
  const second = await goOn(blue);
  assertHas((await hall.join(second, { key: late.key, name: 'Late' })).members.guests[0], { name: 'Late' });
  await assertRefused(hall, second, { key: late.key, seats: ['blue'] }, 'not_invited');
  await hall.join(second, { player, seats: ['red'] });
  await (await hall.join(second, { key: guest.key, seats: ['blue'] })).accepted({ type: 'leave' });

  await guest.accepted(admit(late, { hand_over: true }));
  await assertRefused(hall, second, { key: guest.key, seats: ['blue'] }, 'not_invited');
  await hall.join(second, { key: late.key, seats: ['blue'] });
});

scenario('welcome names the next room only to a seat, or with the invite', async (hall) => {
  for (const invite of [newSecret(), undefined]) {
    const player = newSecret();
    const { room, blue } = await blueOf(hall, player, { invite });
    const second = await goOn(blue);
    const toldTo = async (fields) => (await hall.join(room, fields)).welcome.next;
    assert.deepEqual([await toldTo({ key: blue.key }), await toldTo({ player })], [second, second]);
    assert.deepEqual([await toldTo({}), await toldTo({ invite: newSecret() })], [undefined, undefined]);
    assert.equal(await toldTo({ invite }), invite && second);
    assertHas(await rowOf(hall, player, room), { has_next: true });
  }
});

scenario('matching leaves both rooms alone', OWN, async (hall) => {
  const { room, blue } = await blueOf(hall, undefined, { listed: true });
  assert.deepEqual(blue.welcome.seeking, {});
  const told = [];
  blue.socket.on('message', (data) => told.push(JSON.parse(data)));
  const [message] = await blue.exchange(next());
  assertHas(
    told.find(({ type }) => type === 'members'),
    { seeking: undefined },
  );
  assertHas((await hall.join(message.room, { seats: ['blue'] })).welcome, { seeking: undefined });
  assert.ok(![room, message.room].includes((await hall.match(newSecret())).room));
});

scenario('next counts as a new room', limited('--rooms-a-minute', 2), async (hall) => {
  const second = await goOn((await blueOf(hall)).blue);
  await (
    await hall.join(second, { seats: ['blue'] })
  ).refused(next(), 'rate_limited', { reason: 'new_rooms' });
});

scenario(
  'a room stays as long as its successor, and then goes with all its rows',
  { clock: true, flags: METRICS },
  async (hall) => {
    const rows = await rowCounts(hall.server.data);
    const [invite, player] = [newSecret(), newSecret()];
    const { room, blue } = await blueOf(hall, player, { invite });
    await blue.accepted(remove(await hall.join(room)));
    const second = await goOn(blue);
    async function stayAway(days) {
      hall.hangUp();
      await untilMetrics(hall.server, { gridhall_loaded_rooms: 0 });
      await hall.advance(days * DAY);
    }
    await stayAway(80);
    await (await hall.join(second, { player, seats: ['blue'] })).play(BLUE_OPENS);
    await stayAway(89);
    assert.deepEqual(await roomsOf(hall, player), [room, second]);
    assertHas((await hall.join(room, { invite })).welcome, { next: second });
    await stayAway(2);
    for (const gone of [room, second]) await assertGone(hall, gone);
    await eventually(async () => (await rowCounts(hall.server.data)).removals === 0, 'the purge');
    assert.deepEqual([await rowCounts(hall.server.data), await roomsOf(hall, player)], [rows, []]);
  },
);

scenario(
  "a room that the operator removes leaves its player's list, and its successor stays",
  OWN,
  async (hall) => {
    const [invite, player] = [newSecret(), newSecret()];
    const { room, blue } = await blueOf(hall, player, { invite });
    const second = await goOn(blue);
    await hall.join(second, { player, seats: ['blue'] });
    assertHas(await gridhall('remove', ...(await storeFlags(hall.server.data)), room), { status: 0 });
    assert.equal(await blue.closed(), 4404);
    assert.deepEqual(await roomsOf(hall, player), [second]);
    await hall.join(second, { invite, seats: ['red'] });
  },
);

scenario(
  'a backup restores players, removals and the chain',
  { own: true, sqlite: 'pg_dump backs up PostgreSQL' },
  async (hall) => {
    const [player, pest, file] = [newSecret(), newSecret(), join(scratchFolder(), 'backup.db')];
    const { room, blue } = await blueOf(hall, player);
    await blue.accepted(remove(await hall.join(room, { player: pest })));
    const second = await goOn(blue);
    const list = await hall.me(player);
    assertHas(await runBackup(hall.server.data, file), { status: 0 });
    await hall.me(newSecret(), { absorb: player });
    await hall.server.stop();
    assertHas(await gridhall('restore', '--data', hall.server.data, file), { status: 0 });
    await hall.server.start();
    assert.deepEqual(await hall.me(player), list);
    assertHas((await hall.join(room, { player })).welcome, { next: second });
    await assertRefused(hall, second, { player: pest }, 'forbidden');
  },
);
