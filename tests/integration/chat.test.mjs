// Chat: who hears it, who may send it, and what it may hold.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertHas, typesOf } from '../support/expect.mjs';
import { scenario } from '../support/scenario.mjs';
import { storedBytes } from '../support/store-rows.mjs';
import { act, BLUE_OPENS, HINT, RESTART } from '../support/tank-actions.mjs';

const chat = (text = 'Hello') => ({ type: 'chat', text });
const mode = (who) => ({ type: 'chat_mode', who });

scenario("chat reaches every member of the room, with the sender's name and seats", async (hall) => {
  const { room, blue, red } = await hall.pair();
  const watcher = await hall.join(room, { name: 'Watcher' });
  const twin = await hall.join(room, { key: blue.key });
  const outsiders = [await hall.connect(room), (await hall.solo()).player];
  const members = [blue, red, watcher, twin];
  await blue.accepted(act(HINT));
  await Promise.all(members.map((member) => member.drain()));

  for (const [sender, name, seats] of [
    [red, 'Red', ['red']],
    [twin, 'Blue', ['blue']],
    [watcher, 'Watcher', []],
  ]) {
    const heard = { ...chat(), member: sender.welcome.member, name, seats };
    const answers = await sender.exchange({ ...chat(), id: 7, name: 'Forged', seats: ['blue', 'red'] });
    assert.deepEqual(answers, [heard, { type: 'ok', id: 7, seq: 0 }]);
    for (const other of members.filter((member) => member !== sender)) {
      assert.deepEqual(await other.drain(), [heard]);
    }
  }
  for (const outsider of outsiders) assert.deepEqual(await outsider.drain(), []);
  assert.deepEqual(await (await hall.join(room)).drain(), []);
  assertHas((await hall.readRoom(room)).members, { offer: { kind: 'hint', by: 'blue' } });
});

scenario('chat keeps its place among the updates, in every game', async (hall) => {
  for (const [game, seats] of [
    ['tank', ['blue', 'red']],
    ['driller', ['player']],
    ['srpg', ['player']],
  ]) {
    const player = await hall.join(await hall.createRoom({}, { game }), { seats });
    const heard = await player.exchange(act(RESTART), chat(), act(RESTART), { ...chat(), id: 1 });
    assert.deepEqual(typesOf(heard), ['update', 'chat', 'update', 'chat', 'ok']);
    assertHas(heard[1], { name: '', seats });
  }
});

scenario('text arrives as typed: 1 to 280 code points, with no control characters', async (hall) => {
  const { player } = await hall.solo();
  for (const text of [
    ...['a', '😀', '霧', '"', '\\'].map((letter) => letter.repeat(280)),
    'a',
    ' ',
    '  two  spaces ',
    '<script>alert("&amp;")</script> \'%s%n\' \\u0000',
    'שלום \u200fمرحبا',
    '👩‍👩‍👧 e\u0301 ｆｕｌｌ \u00a0\u2028',
  ]) {
    assert.deepEqual(await player.exchange(chat(text)), [
      { ...chat(text), member: player.welcome.member, name: '', seats: player.seats },
    ]);
  }
  const controls = [...'\0\t\n\r\x1b\x1f\x7f\x80\x9f'].map((control) => `a${control}b`);
  for (const text of ['', 'a'.repeat(281), '😀'.repeat(281), 'e\u0301'.repeat(141), ...controls]) {
    await player.refused(chat(text), 'bad_message', { field: 'text' });
  }
});

scenario('either seat sets who may chat, and that is stored', { own: true }, async (hall) => {
  const { room, blue, red } = await hall.pair();
  const watcher = await hall.join(room);
  for (const [setter, who, allowed] of [
    [blue, 'none', []],
    [red, 'all', [blue, red, watcher]],
    [red, 'seats', [blue, red]],
  ]) {
    await watcher.drain();
    const message = { ...mode(who), id: 1 };
    assert.deepEqual(typesOf(await setter.exchange(message, message)), ['members', 'ok', 'ok']);
    assert.deepEqual([typesOf(await watcher.drain()), watcher.members.chat], [['members'], who]);
    for (const member of [blue, red, watcher]) {
      await (allowed.includes(member) ? member.accepted(chat()) : member.refused(chat(), 'forbidden'));
    }
  }
  await red.accepted({ type: 'leave' });
  await red.refused(chat(), 'forbidden');
  await blue.play(RESTART);
  await hall.killAndStart();
  const later = await hall.join(room);
  assertHas(later.welcome, { no_chat: undefined });
  assert.equal(later.members.chat, 'seats');
  await later.refused(chat(), 'forbidden');
});

scenario('--no-chat forbids chat, and leaves what a room had chosen', { own: true }, async (hall) => {
  const { room, player } = await hall.solo();
  await player.accepted(mode('seats'));
  hall.server.flags = ['--no-chat'];
  await hall.restart();

  const client = await hall.connect(room);
  await client.refused(chat(''), 'bad_message');
  await client.refused(chat(), 'not_joined');
  assertHas(await client.join(), { no_chat: true });
  await client.refused(chat(), 'forbidden');
  await client.refused(mode('all'), 'not_seated');
  const seated = await hall.join(room, { key: player.key });
  for (const message of [chat(), mode('all'), mode('seats')]) await seated.refused(message, 'forbidden');
  await seated.accepted({ type: 'listing', listed: true });
  const fresh = (await hall.solo()).player;
  assert.deepEqual(typesOf(await fresh.exchange({ ...mode('none'), id: 1 })), ['ok']);
  const listed = (await hall.read('/api/rooms')).rooms[0];
  for (const { members } of [seated, fresh, listed, await hall.readRoom(room)]) {
    assert.equal(members.chat, 'none');
  }

  hall.server.flags = [];
  await hall.restart();
  assert.equal((await hall.readRoom(room)).members.chat, 'seats');
});

scenario('chat is neither stored nor logged', { own: true }, async (hall) => {
  const { room, player } = await hall.solo();
  const text = newSecret();
  await player.join({ name: 'Findable' });
  await player.accepted(chat(text));
  await player.refused(chat(`${text}\n`), 'bad_message');
  await player.play(BLUE_OPENS);
  const served = JSON.stringify([await hall.replay(room), await hall.frames(room)]);
  await hall.killAndStart();
  const stored = await storedBytes(hall.server.data);
  assert.ok(stored.includes('Findable'), 'this search cannot see into the store');
  for (const place of [served, stored, hall.server.log]) assert.ok(!place.includes(text));
});
