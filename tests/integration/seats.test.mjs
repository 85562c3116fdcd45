// Joining: seats, keys, names and invites.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertHas, person, typesOf, withoutIds } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import { act, BLUE_OPENS, RED_REPLIES, shuffle } from '../support/tank-actions.mjs';

scenario('the one who joins gets the whole room, and the others a members message', async (hall) => {
  const room = await hall.createRoom();
  const blue = await hall.join(room, { seats: ['blue'], name: 'Blue' });
  const red = await hall.connect(room);
  const answers = await red.exchange(red.joining({ seats: ['red'] }));
  const view = await hall.readRoom(room);
  assert.deepEqual(withoutIds(view.members.seats), { blue: person('Blue'), red: person('') });
  assert.deepEqual(answers, [
    { type: 'welcome', v: 1, member: view.members.seats.red.member, seats: ['red'], ...view },
  ]);
  assert.deepEqual(await blue.drain(), [{ type: 'members', members: view.members, seats: ['blue'] }]);
  assert.deepEqual(red.headcounts, []);
});

scenario('seats are given all or none, and a refused client may try again', async (hall) => {
  const { room, player } = await hall.solo({}, ['red']);
  const late = await hall.connect(room);
  await late.refused(late.joining({ seats: ['blue', 'red'], name: 'Late' }), 'seat_taken', {
    reason: 'held',
  });
  await late.refused(act(BLUE_OPENS), 'not_joined');
  assert.deepEqual(await player.drain(), []);
  await late.join({ seats: ['blue'] });
  assert.deepEqual(withoutIds(late.members.seats), { blue: person(), red: person() });
});

scenario('of many who ask for one seat at once, one gets it', async (hall) => {
  const room = await hall.createRoom();
  const rivals = await Promise.all(Array.from({ length: 10 }, () => hall.connect(room)));
  const answers = await Promise.all(rivals.map((rival) => rival.request(rival.joining({ seats: ['blue'] }))));
  const outcomes = answers.map(({ type, code }) => code ?? type).sort();
  assert.deepEqual(outcomes, [...Array(9).fill('seat_taken'), 'welcome']);
});

scenario('a later join takes more seats or changes the name, with the same key only', async (hall) => {
  const room = await hall.createRoom();
  const player = await hall.join(room, { seats: ['blue'], name: 'First' });
  assert.deepEqual((await player.join({ seats: ['red'] })).seats, ['blue', 'red']);
  assert.deepEqual(withoutIds(player.members.seats), { blue: person('First'), red: person('First') });
  assert.deepEqual((await player.join({ seats: ['red', 'red'], name: 'Second' })).seats, ['blue', 'red']);
  await player.refused(player.joining({ key: newSecret(), name: 'Third' }), 'bad_message');
  assert.deepEqual(withoutIds((await hall.readRoom(room)).members.seats), {
    blue: person('Second'),
    red: person('Second'),
  });
  await player.join({ name: '' });
  assert.deepEqual(withoutIds(player.members.seats.blue), person(''));
  assert.equal((await player.play(BLUE_OPENS, RED_REPLIES)).seq, 2);
});

scenario('a seat and its name wait for their key', async (hall) => {
  const { room, blue, red } = await hall.pair();
  await red.close();
  assert.deepEqual(withoutIds((await blue.next('members')).members.seats.red), person('Red', false));
  const stranger = await hall.connect(room);
  await stranger.refused(stranger.joining({ seats: ['red'] }), 'seat_taken');
  const { state } = await blue.play(BLUE_OPENS);

  const back = await hall.join(room, { key: red.key });
  assertHas(back.welcome, { seats: ['red'], seq: 1, state });
  assert.deepEqual(typesOf(await blue.drain()), ['update', 'members']);
  assert.deepEqual(withoutIds(blue.members.seats.red), person('Red'));
});

scenario('a key holds nothing in another room', async (hall) => {
  const { player } = await hall.solo();
  const elsewhere = await hall.join(await hall.createRoom(), { key: player.key });
  await player.play(BLUE_OPENS);
  assertHas(elsewhere, { seats: [], seq: 0 });
  assert.deepEqual(await elsewhere.drain(), []);
});

scenario('every connection of a key holds its seats, and may act', async (hall) => {
  const { room, player: first } = await hall.solo({}, ['blue']);
  const second = await hall.join(room, { key: first.key, seats: ['red'] });
  assert.deepEqual((await first.next('members')).seats, ['blue', 'red']);
  for (const [index, client] of [second, first, first, second].entries()) await client.play(shuffle(index));
  await first.close();
  const { seq, members } = await hall.readRoom(room);
  assertHas(withoutIds({ seq, ...members }), {
    seq: 4,
    spectators: 0,
    seats: { blue: person(), red: person() },
  });
});

scenario("a key's ninth connection closes its oldest with 4409", async (hall) => {
  const { room, blue, red } = await hall.pair();
  const others = [];
  while (others.length < 7) others.push(await hall.join(room, { key: blue.key }));
  assert.deepEqual(await blue.drain(), []);

  others.push(await hall.join(room, { key: blue.key }));
  assert.equal(await blue.closed(), 4409);
  await others[0].play(BLUE_OPENS);
  for (const client of [...others, red]) assert.deepEqual(typesOf(await client.drain()), ['update']);
});

scenario('taking a seat needs the invite; watching and coming back do not', async (hall) => {
  const invite = newSecret();
  const room = await hall.createRoom({}, { invite });
  const guest = await hall.connect(room);
  for (const wrong of [undefined, newSecret(), invite.toUpperCase(), `${invite}x`]) {
    await guest.refused(guest.joining({ seats: ['blue'], invite: wrong }), 'not_invited');
  }
  assertHas(await guest.join({ invite: newSecret() }), { seats: [], needs_invite: true });
  assert.deepEqual((await guest.join({ seats: ['blue'], invite })).seats, ['blue']);

  const again = await hall.join(room, { key: guest.key, seats: ['blue'] });
  assert.deepEqual(again.seats, ['blue']);
  await again.refused(again.joining({ seats: ['blue', 'red'] }), 'not_invited');
  await again.accepted({ type: 'leave' });
  await again.refused(again.joining({ seats: ['blue'] }), 'not_invited');
});

scenario('a room without an invite ignores one', async (hall) => {
  const player = await hall.join(await hall.createRoom(), { seats: ['red'], invite: newSecret() });
  assert.deepEqual(player.seats, ['red']);
  assert.equal(player.welcome.needs_invite, undefined);
});

scenario('leave frees the named seats, or all, and the connection stays to watch', async (hall) => {
  const { room, player } = await hall.solo();
  const [members, ok] = await player.exchange({ type: 'leave', seats: ['red'], id: 1 });
  assertHas(members, { type: 'members', seats: ['blue'] });
  assert.deepEqual(ok, { type: 'ok', id: 1, seq: 0 });

  const heir = await hall.join(room, { seats: ['red'] });
  await player.accepted({ type: 'leave', seats: ['red'] });
  await player.accepted({ type: 'leave', seats: [] });
  assert.deepEqual(withoutIds(player.members.seats), { blue: person(), red: person() });

  await player.accepted({ type: 'leave' });
  assertHas(withoutIds(player.members), { seats: { blue: null, red: person() }, spectators: 1 });
  await player.refused(act(BLUE_OPENS), 'not_seated');
  assert.deepEqual(await player.exchange({ type: 'leave', id: 2 }), [{ type: 'ok', id: 2, seq: 0 }]);
  await heir.join({ seats: ['blue'] });
  await heir.play(BLUE_OPENS);
  assert.deepEqual(typesOf(await player.drain()), ['members', 'update']);
});

scenario('a key keeps its name while it watches, and loses it once it has gone', async (hall) => {
  const { room, blue, red } = await hall.pair();
  await red.accepted({ type: 'leave' });
  await red.join({ seats: ['red'] });
  assert.deepEqual(withoutIds(red.members.seats.red), person('Red'));

  await red.accepted({ type: 'leave' });
  await blue.until(() => blue.members.spectators === 1);
  await red.close();
  await blue.until(() => blue.members.spectators === 0);
  const back = await hall.join(room, { key: red.key, seats: ['red'] });
  assert.deepEqual(withoutIds(back.members.seats.red), person(''));
});
