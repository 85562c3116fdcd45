// Spectators as people: their ids, their list, asking for a seat, and being removed.
import assert from 'node:assert/strict';
import { answersTo, assertBucket } from '../support/buckets.mjs';
import { newSecret } from '../support/client.mjs';
import { duelBetweenTwo, RESIGN } from '../support/contests.mjs';
import { playing } from '../support/driller-rooms.mjs';
import { assertHas, typesOf } from '../support/expect.mjs';
import { inBatches } from '../support/many.mjs';
import { admit, asker, blueOf, KNOCK, remove, roomsOf } from '../support/people.mjs';
import { limited, scenario } from '../support/scenario.mjs';
import { rowCounts } from '../support/store-rows.mjs';
import { BLUE_OPENS, RED_REPLIES, RESTART } from '../support/tank-actions.mjs';

const REMOVED = { type: 'error', code: 'forbidden', reason: 'removed' };
const listed = (guest, name, asks) => ({ member: guest.welcome.member, name, asks });
const guestsIn = async (hall, room) => (await hall.readRoom(room)).members.guests;

async function answerToJoin(hall, room, { key, ...fields }) {
  const client = await hall.connect(room, { key });
  return client.request(client.joining(fields));
}

for (const by of ['key', 'player']) {
  scenario(
    `an id follows one ${by} in one room, whatever their name or seat`,
    { own: true },
    async (hall) => {
      const [room, person] = [await hall.createRoom(), { [by]: newSecret() }];
      const first = await hall.join(room, { ...person, name: 'Aoi' });
      const { member } = first.welcome;
      assert.notEqual((await hall.join(room)).welcome.member, member);
      assert.notEqual((await hall.join(await hall.createRoom(), person)).welcome.member, member);
      assertHas((await first.exchange({ type: 'chat', text: 'Hello' }))[0], { member });
      assertHas(await first.join({ name: 'Ren', seats: ['red'] }), { member });
      await hall.restart();
      assertHas((await hall.readRoom(room)).members.seats.red, { member });
      const again = await hall.join(room, person);
      await again.accepted({ type: 'leave' });
      await again.close();
      assertHas((await hall.join(room, person)).welcome, { member });
    },
  );
}

scenario('the list has each spectator once, up to 20, and those who ask first', async (hall) => {
  const { room, blue } = await blueOf(hall, undefined, { listed: true });
  const guests = [];
  while (guests.length < 23) guests.push(await hall.join(room, { name: `${guests.length}` }));
  const twin = await hall.join(room, { key: guests[0].key });
  const names = async () => (await guestsIn(hall, room)).map(({ name, asks }) => name + (asks ? '?' : ''));
  const from = (first, count) => Array.from({ length: count }, (_, index) => `${first + index}`);
  assert.deepEqual(await names(), from(0, 20));
  for (const guest of [guests[22], twin]) await guest.accepted(KNOCK);
  assert.deepEqual(await names(), ['22?', '0?', ...from(1, 18)]);
  await guests[0].accepted({ ...KNOCK, on: false });
  await guests[22].join({ name: 'Late' });
  assert.deepEqual(await names(), ['Late?', ...from(0, 19)]);
  await blue.until(() => blue.members.guests[0]?.name === 'Late' && !blue.members.guests[1].asks);

  await guests[22].close();
  await blue.until(() => blue.members.guests[0].name === '0');
  assert.equal((await hall.join(room, { key: guests[22].key })).members.guests[0].asks, false);
  const { rooms } = await hall.read('/api/rooms');
  assert.ok(!('guests' in rooms.find((entry) => entry.room === room).members));
});

scenario('changes to the list go out at most once a second', async (hall) => {
  const { room, blue } = await blueOf(hall);
  const began = performance.now();
  const guest = await hall.join(room);
  for (let count = 1; count <= 40; count++) {
    await guest.accepted({ ...KNOCK, on: count % 2 === 0 });
    await guest.join({ name: `${count}` });
  }
  await blue.until(() => blue.members.guests[0]?.name === '40');
  assert.deepEqual([blue.members.guests, blue.inbox], [[listed(guest, '40', true)], []]);
  assert.ok(
    blue.headcounts.length <= 2 + (performance.now() - began) / 1000,
    `${blue.headcounts.length} were sent`,
  );
});

scenario('in a crowd, only the seats are sent the list', async (hall) => {
  const { room, blue } = await blueOf(hall);
  const [first] = await inBatches(99, () => hall.join(room));
  assert.equal((await hall.join(room)).members.guests.length, 20);
  const last = await asker(hall, room);
  await blue.until(() => blue.members.guests[0]?.asks);
  await first.until(() => first.members.spectators === 101);
  assert.deepEqual(
    [first, last, blue].map(({ members }) => members.guests.length),
    [0, 0, 20],
  );
});

scenario(
  'a guest who asks is given a free seat with no invite, which is theirs like any',
  { own: true },
  async (hall) => {
    const player = newSecret();
    const { room, blue } = await blueOf(hall, undefined, { invite: newSecret() });
    const guest = await asker(hall, room, { name: 'Ren', player });
    assert.deepEqual(typesOf(await blue.exchange(admit(guest, { id: 1 }))), ['members', 'ok']);
    assertHas(await guest.next('members'), { seats: ['red'] });
    assertHas(guest.members, { spectators: 0, guests: [] });
    assertHas(guest.members.seats.red, { member: guest.welcome.member, name: 'Ren', online: true });
    await blue.play(BLUE_OPENS);
    await guest.play(RED_REPLIES);

    await hall.killAndStart();
    assert.deepEqual([await roomsOf(hall, player), (await hall.replay(room)).names.red], [[room], 'Ren']);
    const again = await hall.join(room, { key: guest.key });
    await again.accepted({ type: 'leave' });
    assert.deepEqual(again.members.guests, [listed(guest, 'Ren', false)]);
  },
);

scenario('admitting a guest begins a contest, in which they have their own view', async (hall) => {
  const { room, blue } = await blueOf(hall, undefined, { game: 'duel', invite: newSecret() });
  const guest = await asker(hall, room);
  await blue.accepted(admit(guest, { seat: 'red' }));
  assertHas(await guest.next('members'), { seats: ['red'] });
  assertHas(await guest.next('update'), { begun: true });
  await guest.play({ kind: 'deploy', units: guest.state.suggested });
});

scenario('knock, admit and remove are refused for their causes, and change nothing', async (hall) => {
  const { room, blue, red } = await hall.pair();
  const [guest, quiet] = [await asker(hall, room), await hall.join(room)];
  await blue.refused(KNOCK, 'forbidden', { reason: 'seated' });
  await guest.refused({ ...KNOCK, on: 1 }, 'bad_message', { field: 'on' });
  for (const message of [admit, remove]) {
    await quiet.refused(message(guest), 'not_seated');
    await blue.refused(message(red), 'forbidden', { reason: 'seated' });
    await blue.refused({ ...message(guest), member: 'nobody' }, 'not_found');
    await blue.refused({ ...message(guest), member: 7 }, 'bad_message', { field: 'member' });
  }
  for (const seat of [undefined, 'blue', 'red']) {
    await blue.refused(admit(guest, { seat }), 'seat_taken', { reason: 'held' });
  }
  await blue.refused(admit(guest, { seat: 'green' }), 'bad_message', { field: 'seat' });
  await blue.refused(admit(guest, { seat: 'red', hand_over: true }), 'not_seated');
  await red.accepted({ type: 'leave' });
  await blue.refused(admit(quiet), 'forbidden', { reason: 'not_asking' });

  const alone = await blueOf(hall, undefined, { options: { bot: 'red' } });
  await alone.blue.refused(admit(await asker(hall, alone.room), { seat: 'red' }), 'seat_taken', {
    reason: 'bot',
  });
});

scenario('a seat is handed over between rounds, and the score starts afresh', async (hall) => {
  const { room, blue, red } = await duelBetweenTwo(hall);
  const guest = await asker(hall, room, { name: 'Next' });
  await red.refused(admit(guest, { hand_over: true }), 'seat_taken', { reason: 'round_on' });
  await red.play(RESIGN);
  const [members] = await red.exchange(admit(guest, { hand_over: true }));
  assertHas(members, { seats: [], score: { blue: 0, red: 0 } });
  assertHas(await hall.readRoom(room), { names: { blue: 'Blue', red: 'Red' }, score: { blue: 0, red: 0 } });
  await blue.accepted({ type: 'act', action: RESTART });
  await guest.play(RESTART);
  assert.deepEqual((await guest.play(RESIGN)).names, { blue: 'Blue', red: 'Next' });
});

scenario('the only seat of a running game is handed over paused', { clock: true }, async (hall) => {
  const { room, player } = await playing(hall);
  const guest = await asker(hall, room);
  await player.accepted(admit(guest, { hand_over: true }));
  await guest.drain();
  assert.deepEqual([player.seats, guest.seats, guest.state.status], [[], ['player'], 'paused']);
});

scenario(
  'a spectator who is removed stays out, by their player and by their key',
  { own: true },
  async (hall) => {
    const player = newSecret();
    const { room, blue } = await blueOf(hall);
    const devices = [await hall.join(room, { player }), await hall.join(room, { player })];
    const [keyOnly, stays] = [await hall.join(room), await hall.join(room)];
    for (const guest of [devices[0], keyOnly]) await blue.accepted(remove(guest));
    for (const guest of [...devices, keyOnly]) assert.equal(await guest.closed(), 4403);
    assertHas(blue.members, { spectators: 1, guests: [listed(stays, '', false)] });
    for (const step of [() => {}, () => hall.killAndStart()]) {
      await step();
      for (const person of [{ player }, { key: devices[0].key }, { key: keyOnly.key, player: newSecret() }]) {
        assertHas(await answerToJoin(hall, room, person), REMOVED);
        assertHas(await answerToJoin(hall, room, { ...person, seats: ['red'] }), REMOVED);
      }
      await hall.join(room, { key: stays.key });
      await hall.join(await hall.createRoom(), { player });
    }
  },
);

scenario('a match sends nobody to a room that has removed them', { own: true }, async (hall) => {
  const player = newSecret();
  const { room, blue } = await blueOf(hall, undefined, { listed: true });
  await blue.accepted(remove(await hall.join(room, { player })));
  assert.notEqual((await hall.match(newSecret(), '', { player })).room, room);
  assert.equal((await hall.match(newSecret())).room, room);
});

scenario('a room remembers its last 1,000 removals', { own: true }, async (hall) => {
  const { room, blue } = await blueOf(hall);
  const removeOne = async () => {
    const guest = await hall.join(room);
    await blue.accepted(remove(guest));
    blue.inbox.length = 0;
    return guest;
  };
  const [first, second] = [await removeOne(), await removeOne()];
  for (let count = 2; count < 1001; count++) await removeOne();
  assert.equal((await rowCounts(hall.server.data)).bans, 1000);
  assertHas(await answerToJoin(hall, room, { key: second.key }), REMOVED);
  await hall.join(room, { key: first.key });
});

scenario('knocking, admitting and removing count as changes to members', limited(), async (hall) => {
  const { room, blue } = await blueOf(hall);
  const guest = await hall.join(room);
  const knocks = Array.from({ length: 24 }, (_, index) => ({ ...KNOCK, on: index % 2 === 0 }));
  // One that follows a refusal changes nothing, and so is free.
  const refusals = (await answersTo(guest, knocks)).filter(({ code }) => code);
  assertHas(refusals[0], { code: 'rate_limited', reason: 'chat' });

  const guests = await inBatches(12, () => hall.join(room));
  await assertBucket({ burst: 5, rate: 1, spent: 1 }, () => answersTo(blue, guests.map(remove)));
});

scenario(
  'admit and next are refused while a seat may change nothing',
  limited('--chat-burst', 1),
  async (hall) => {
    // The seat that each attempt takes has spent the one token, unless a second has passed since.
    for (const message of [admit, () => ({ type: 'next', game: 'tank' })]) {
      let answer;
      for (let tries = 0; !answer?.code; tries++) {
        assert.ok(tries < 20, 'never refused');
        const room = await hall.createRoom();
        const guest = await asker(hall, room);
        answer = await (await hall.join(room, { seats: ['blue'] })).request(message(guest));
      }
      assertHas(answer, { code: 'rate_limited', reason: 'chat' });
    }
  },
);
