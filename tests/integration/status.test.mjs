// `gridhall status` and `gridhall rooms`: the operator looks, and changes nothing.
import assert from 'node:assert/strict';
import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { newSecret } from '../support/client.mjs';
import { assertOneLine, gridhall, run, runBackup } from '../support/command.mjs';
import { DAY } from '../support/contests.mjs';
import { assertHas } from '../support/expect.mjs';
import { Operator, operatorOf } from '../support/operator.mjs';
import { blueOf, wonBattle } from '../support/people.mjs';
import { needsBinary, scenario } from '../support/scenario.mjs';
import { binary, scratchFolder } from '../support/server.mjs';
import { changeStore, rowCounts, storedBytes } from '../support/store-rows.mjs';
import { isOnPostgres, storeFlags } from '../support/test-database.mjs';
import { eventually } from '../support/wait.mjs';

const OWN = { own: true };

async function statusWith(operator, players, spectators) {
  let status;
  await eventually(async () => {
    const { online } = (status = await operator.json('status'));
    return online.players === players && online.spectators === spectators;
  }, 'the count of people');
  return status;
}

scenario('status says who is online, in which games, and whether a server runs', OWN, async (hall) => {
  const operator = await operatorOf(hall);
  const player = newSecret();
  const { room, blue } = await blueOf(hall, player, { name: 'Aoi', seats: ['blue', 'red'] });
  await hall.join(room, { player });
  const guest = await hall.join(room, { name: 'Ren' });
  const shaft = await hall.createRoom({}, { game: 'driller' });
  await hall.join(shaft, { seats: ['player'], name: 'Digger' });

  const status = await statusWith(operator, 2, 1);
  const version = (await gridhall('--version')).stdout.trim().split(' ')[1];
  assertHas(status, { version, servers: [{ node: isOnPostgres ? 'a' : null, version }] });
  assert.deepEqual(status.games, {
    tank: { players: 1, spectators: 1, rooms: 1 },
    driller: { players: 1, spectators: 0, rooms: 1 },
  });
  const { people } = status.rooms.find((each) => each.room === room);
  assert.deepEqual(
    people.map(({ name, seats }) => [name, seats]),
    [
      ['Aoi', ['blue', 'red']],
      ['Ren', []],
    ],
  );
  const text = await operator.run('status');
  assert.match(text, /^online +2 players and 1 spectator in 2 rooms$/m);
  assert.match(text, new RegExp(`^${room} +tank.*\n +${people[0].player} +blue, red +"Aoi"$`, 'm'));
  for (const secret of [player, blue.key, guest.key]) assert.ok(!text.includes(secret.slice(0, 8)));

  await guest.close();
  await statusWith(operator, 2, 0);
  await hall.server.stop();
  const stored = await storedBytes(hall.server.data);
  assertHas(await operator.json('status'), { servers: [], rooms: [] });
  assert.match(await operator.run('status'), /^server +none is running$/m);
  assert.deepEqual(await operator.find(), [shaft, room]);
  assert.ok(stored.equals(await storedBytes(hall.server.data)));
  await hall.server.start();
});

scenario("status says how the store has grown since the server's oldest note", OWN, async (hall) => {
  const operator = await operatorOf(hall);
  await hall.createRoom();
  const before = (await operator.json('status')).store;
  assertHas(before, { rooms: 1, new_rooms: 1 });
  assert.ok(before.growth.bytes < before.bytes);
  await hall.server.stop();
  const notes = [`(1, ${Date.now() - 8 * DAY}, 0)`, `(2, ${Date.now() - 2 * DAY}, 1024)`];
  await changeStore(hall.server.data, `INSERT INTO sizes VALUES ${notes}`);
  await hall.server.start();
  const { bytes, growth } = (await operator.json('status')).store;
  assert.equal(growth.bytes, bytes - 1024);
  assert.match(await operator.run('status'), /^growth +\S+ .iB in the last 2 days, which is \S+ .iB a day$/m);
});

scenario(
  'status and the metrics know the last backup',
  { flags: ['--metrics', '127.0.0.1:0'] },
  async (hall) => {
    const operator = await operatorOf(hall);
    const backup = async () => (await operator.json('status')).backup;
    const metrics = () => hall.server.log.match(/metrics on (\S+)/)?.[1];
    await eventually(metrics, "the metrics' address");
    const metric = async () =>
      (await (await fetch(metrics())).text()).match(/^gridhall_last_backup_timestamp_seconds (\d+)/m)?.[1];
    assert.deepEqual(await backup(), { is_known: !isOnPostgres, date: null, age_seconds: null });
    assert.match(await operator.run('status'), isOnPostgres ? /^backup +not known/m : /^backup +never$/m);
    assert.equal(await metric(), isOnPostgres ? undefined : '0');
    if (isOnPostgres) return;

    const { data } = hall.server;
    assert.equal((await runBackup(data, join(scratchFolder(), 'missing/copy.db'))).status, 1);
    assert.equal((await backup()).date, null);
    await runBackup(data, join(scratchFolder(), 'copy.db'));
    assert.equal(Date.parse((await backup()).date) / 1000, Number(await metric()));
    const then = new Date(Date.now() - 3 * DAY);
    utimesSync(join(data, 'last-backup'), then, then);
    assert.match(await operator.run('status'), /^backup +3 days ago/m);
    await runBackup(data, join(scratchFolder(), 'copy.db'));
    assert.ok((await backup()).age_seconds < DAY / 1000);
  },
);

scenario('rooms finds by name, title, game, id, link and player', OWN, async (hall) => {
  const operator = await operatorOf(hall);
  const player = newSecret();
  const { room: tank } = await blueOf(hall, player, { name: 'Élodie Σοφίας' });
  const level = await hall.createRoom({ map: ['000'], title: 'The Long Bridge' }, { game: 'srpg' });
  const { room: won, seat } = await wonBattle(hall, player, 0);
  await seat.join({ name: '100%_sure' });
  await seat.accepted({ type: 'leave' });
  const handle = await operator.playerNamed('Élodie Σοφίας');

  for (const [text, rooms] of [
    ['éLODIE ΣΟΦΊΑΣ', [tank]],
    ['lodi', [tank]],
    ['%_', [won]],
    ['long bridge', [level]],
    ['SRPG', [won, level]],
    [tank.toLowerCase(), [tank]],
    [`https://games.example.com/r/${level}/replay?round=1#x`, [level]],
    [handle.toUpperCase(), [won, tank]],
    ['blue', []],
  ])
    assert.deepEqual(await operator.find(text), rooms, text);
  const [left, titled, seated] = (await operator.json('rooms')).rooms;
  assertHas(left, { game: 'srpg', listed: true, rounds: 1, actions: 6 });
  assert.deepEqual([left.seats, left.earlier], [{}, [{ player: handle, name: '100%_sure' }]]);
  assert.equal(titled.title, 'The Long Bridge');
  assert.deepEqual([seated.seats, seated.earlier], [{ blue: { player: handle, name: 'Élodie Σοφίας' } }, []]);
});

scenario('rooms comes in pages, newest first, also over gaps and slices', OWN, async (hall) => {
  const operator = await operatorOf(hall);
  const made = [];
  while (made.length < 530)
    made.push(...(await Promise.all(Array.from({ length: 53 }, () => hall.createRoom()))));
  const newest = await hall.createRoom({}, { game: 'driller' });
  await operator.run('remove', made.splice(300, 1)[0]);
  assert.equal((await operator.find()).length, 20);
  assert.match(await operator.run('rooms'), new RegExp(`^${newest}[^]*--before \\d+\n$`));
  const seen = [];
  for (let next = 1e9, rooms; next; seen.push(...rooms.map(({ room }) => room)))
    ({ rooms, next } = await operator.json('rooms', 'tank', '--limit', 200, '--before', next));
  assert.deepEqual(seen.sort(), made.sort());
});

scenario('a name cannot steer the terminal, or pass for another line', OWN, async (hall) => {
  const operator = await operatorOf(hall);
  const name = 'あ"\\\u202e\u2028x';
  await blueOf(hall, newSecret(), { name });
  await operator.playerNamed(name);
  for (const command of ['status', 'rooms']) {
    assert.ok((await operator.run(command)).includes(String.raw`"あ\"\\\u202e\u2028x"`));
    assert.match(await operator.run(command, '--json'), /^[\n -~]+$/);
  }
  await hall.server.stop();
  await changeStore(hall.server.data, "UPDATE seats SET name = '\x1b[2J\n\x9b'");
  assert.ok((await operator.run('rooms')).includes(String.raw`"\u001b[2J\u000a\u009b"`));
  await hall.server.start();
});

scenario('an older store is refused, and not migrated', OWN, async (hall) => {
  const operator = await operatorOf(hall);
  const setVersion = (version) =>
    changeStore(
      hall.server.data,
      isOnPostgres ? `UPDATE gridhall_layout SET version = ${version}` : `PRAGMA user_version = ${version}`,
    );
  const rows = await rowCounts(hall.server.data);
  await setVersion(1);
  for (const command of ['status', 'rooms', 'bars'])
    assertOneLine(await operator.try(command), 1, /older gridhall/);
  assert.deepEqual(await rowCounts(hall.server.data), rows);
});

test('where there is no store, none is made', needsBinary, async () => {
  const folder = scratchFolder();
  const operator = new Operator(await storeFlags(folder));
  for (const command of ['status', 'rooms'])
    assertOneLine(await operator.try(command), 1, /No such file|no gridhall/);
  assert.deepEqual(readdirSync(folder), []);
});

test(
  'wrong usage says what is needed, and no variable stands in for a flag of one run',
  needsBinary,
  async () => {
    for (const [args, cause] of [
      [['status', 'now'], /unexpected/],
      [['rooms', '--limit', '0'], /from 1 to/],
      [['erase'], /either a player or --name/],
      [['erase', '0123456789ab', '--name', 'Aoi'], /either a player or --name/],
      [['erase', '--name', ''], /short text/],
      [['bar', 'Aoi'], /12 letters and digits/],
      [['bar', '0123456789ab', '--for', '0'], /from 1s/],
      [['unbar'], /needs a player/],
    ])
      assertOneLine(await run(binary, args, { GRIDHALL_NAME: 'Aoi' }), 2, cause);
  },
);
