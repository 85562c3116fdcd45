// `gridhall bar`: a player, and the address where they are online, are kept out for a time.
import assert from 'node:assert/strict';
import { newSecret } from '../support/client.mjs';
import { assertOneLine } from '../support/command.mjs';
import { DAY } from '../support/contests.mjs';
import { assertFailure } from '../support/hall.mjs';
import { assertSentAway, BARRED, operatorOf, tryJoining } from '../support/operator.mjs';
import { blueOf } from '../support/people.mjs';
import { scenario } from '../support/scenario.mjs';
import { rowCounts, storedBytes } from '../support/store-rows.mjs';
import { RED_REPLIES, BLUE_OPENS } from '../support/tank-actions.mjs';
import { eventually } from '../support/wait.mjs';

const PROXIED = { flags: ['--trust-proxy', '127.0.0.0/30'] };

const at = (hall, address) => hall.from({ headers: { 'X-Forwarded-For': address } });
const addressesOf = async (operator) => (await operator.json('bars')).bars.flatMap((bar) => bar.addresses);
const untilJoining = (answer, ...attempt) =>
  eventually(async () => (await tryJoining(...attempt)) === answer, `a join to get ${answer}`);

scenario(
  'a player and their address are kept out, over a restart, until the bar is lifted',
  PROXIED,
  async (hall) => {
    const operator = await operatorOf(hall);
    const [home, elsewhere, player] = [at(hall, '192.0.2.7'), at(hall, '192.0.2.8'), newSecret()];
    const { room, blue } = await blueOf(home, player, { name: 'Pest' });
    const twin = await home.join(room);
    const red = await elsewhere.join(room, { seats: ['red'] });
    await blue.play(BLUE_OPENS);
    const handle = await operator.playerNamed('Pest');
    assert.ok(!(await storedBytes(hall.server.data)).includes('192.0.2.'));

    assert.match(await operator.run('bar', handle), /everybody at 192\.0\.2\.7\n.*--no-address/);
    await Promise.all([blue, twin].map(assertSentAway));
    await red.play(RED_REPLIES);
    const [{ until }] = (await operator.json('bars')).bars;
    assert.equal(Math.round((Date.parse(until) - Date.now()) / DAY), 1);

    await hall.restart();
    assert.equal(await tryJoining(home, room), 'barred');
    assert.equal(await tryJoining(elsewhere, room, { player }), 'barred');
    assert.equal(await tryJoining(elsewhere, room, { key: blue.key }), 'barred');
    assert.equal(await tryJoining(elsewhere, room), 'welcome');
    const map = { game: 'srpg', options: { map: ['00'] } };
    for (const [from, path, body] of [
      [home, '/api/rooms', { game: 'tank' }],
      [home, '/api/maps', { ...map, player: newSecret() }],
      [elsewhere, '/api/maps', { ...map, player }],
      [elsewhere, '/api/match', { game: 'tank', key: newSecret(), player }],
      [elsewhere, '/api/me', { player: newSecret(), absorb: player }],
    ])
      assertFailure(await from.post(path, body), 403, BARRED.code, BARRED, path);
    assert.equal((await home.get(`/r/${room}`)).status, 200);
    assert.deepEqual(await addressesOf(operator), ['192.0.2.7']);

    await operator.run('unbar', handle);
    await untilJoining('welcome', home, room, { player });
    assert.equal(await operator.run('bars'), 'nobody is barred\n');
    assertOneLine(await operator.try('unbar', handle), 1, /is not barred/);
    assert.ok(!hall.server.log.includes('192.0.2.'));
  },
);

scenario(
  'an IPv6 address counts as its /64, and goes from the store when the bar ends',
  PROXIED,
  async (hall) => {
    const operator = await operatorOf(hall);
    const room = await hall.createRoom();
    const guest = await at(hall, '2001:db8:1:2::5').join(room, { name: 'Pest' });
    const handle = await operator.playerNamed('Pest');
    await operator.run('bar', handle, '--for', '2h');
    await assertSentAway(guest);
    assert.deepEqual(await addressesOf(operator), ['2001:db8:1:2::/64']);
    await untilJoining('barred', at(hall, '2001:db8:1:2:ffff::1'), room);
    assert.equal(await tryJoining(at(hall, '2001:db8:1:3::5'), room), 'welcome');

    await operator.run('bar', handle, '--for', '1s');
    await eventually(async () => (await rowCounts(hall.server.data)).bars === 0, 'the bar to be dropped');
    assert.equal(await tryJoining(at(hall, '2001:db8:1:2::5'), room, { key: guest.key }), 'welcome');
  },
);

scenario('--no-address spares a class, also afterwards', PROXIED, async (hall) => {
  const operator = await operatorOf(hall);
  const school = at(hall, '192.0.2.7');
  const { room, blue } = await blueOf(school, newSecret(), { name: 'Pest' });
  const classmate = await school.join(room, { seats: ['red'] });
  await operator.run('bar', '--no-address', await operator.playerNamed('Pest'));
  await assertSentAway(blue);
  await classmate.drain();

  const second = await blueOf(school, newSecret(), { name: 'Second' });
  const handle = await operator.playerNamed('Second');
  await operator.run('bar', handle);
  await assertSentAway(classmate);
  await operator.run('bar', handle, '--no-address');
  await untilJoining('welcome', school, room);
  assert.equal(await tryJoining(school, room, { key: blue.key }), 'barred');
  assert.equal(await tryJoining(school, second.room, { key: second.blue.key }), 'barred');
});

const FORWARDING = { 'X-Forwarded-For': '192.0.2.7' };

for (const [what, needs, source, addresses] of [
  ['a trusted proxy that names no client', PROXIED, { localAddress: '127.0.0.2' }, []],
  ['a proxy that was not named', PROXIED, { localAddress: '127.0.0.9', headers: FORWARDING }, []],
  ['this machine', { own: true }, {}, []],
  ['a client with no proxy', { own: true }, { localAddress: '127.0.0.9' }, ['127.0.0.9']],
]) {
  scenario(`the address of ${what} is ${addresses.length ? '' : 'not '}barred`, needs, async (hall) => {
    const operator = await operatorOf(hall);
    const { blue } = await blueOf(hall.from(source), newSecret(), { name: 'Pest' });
    const said = await operator.run('bar', await operator.playerNamed('Pest'));
    await assertSentAway(blue);
    assert.deepEqual(await addressesOf(operator), addresses);
    assert.equal(said.includes('--trust-proxy'), !addresses.length);
  });
}

scenario('one who is offline is barred without an address, also with no server', PROXIED, async (hall) => {
  const operator = await operatorOf(hall);
  const [home, player] = [at(hall, '192.0.2.7'), newSecret()];
  const { room } = await blueOf(home, player);
  await hall.server.stop();
  const [{ seats }] = (await operator.json('rooms')).rooms;
  assert.match(await operator.run('bar', seats.blue.player), /not seen online/);
  await hall.server.start();
  assert.equal(await tryJoining(home, room, { player }), 'barred');
  assert.equal(await tryJoining(home, room), 'welcome');
  assert.deepEqual(await addressesOf(operator), []);
});
