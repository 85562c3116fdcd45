// `gridhall copy` moves a hall from SQLite to PostgreSQL, and pg_dump backs it up there.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { newSecret } from '../support/client.mjs';
import { assertOneLine, gridhall } from '../support/command.mjs';
import { LONG_FALL, RESUME } from '../support/driller-actions.mjs';
import { playing, runTicks } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { Hall } from '../support/hall.mjs';
import { Operator } from '../support/operator.mjs';
import { goOn, remove, wonBattle } from '../support/people.mjs';
import { execute, runClient, select } from '../support/postgres.mjs';
import { contender, digToTheEnd, win, winner, WINS } from '../support/results.mjs';
import { scratchFolder, startServer } from '../support/server.mjs';
import { rowCounts } from '../support/store-rows.mjs';
import { BLUE_OPENS, RESTART, shuffles } from '../support/tank-actions.mjs';
import { clusterTests, withCluster } from './support/cluster.mjs';

const { postgres, scenario } = await clusterTests();

const [PLAYER, REMOVED] = [newSecret(), newSecret()];

const copying = (data, database) => gridhall('copy', '--data', data, '--database', database);

/** All that the routes tell of these rooms. */
async function everything(hall, rooms) {
  const told = [await hall.me(PLAYER), await hall.leaderboard('srpg'), await hall.leaderboard('driller')];
  for (const room of rooms) {
    const view = await hall.readRoom(room);
    told.push(view);
    for (let round = 1; round <= view.round; round++) {
      told.push(
        await hall.replay(room, round),
        await hall.frames(room, { round }),
        await hall.result(room, round),
      );
    }
  }
  return told;
}

/** A SQLite store with something in every table. Its log is longer than the copy reads back at once. */
async function playedStore() {
  const server = await startServer({ flags: ['--test-clock'] });
  const hall = new Hall(server.url, server);
  const [invite, matchKey] = [newSecret(), newSecret()];
  const room = await hall.createRoom({ seed: 4294967295 }, { invite });
  const player = await hall.join(room, { seats: ['blue'], invite, player: PLAYER, name: '葵 \'"\\ 🎲' });
  await player.accepted({ type: 'chat_mode', who: 'seats' });
  await player.accepted(remove(await hall.join(room, { player: REMOVED })));
  const next = await goOn(player);
  const long = await hall.solo();
  await long.player.play(...shuffles(1200), RESTART);
  const battle = await winner(hall, WINS[2], { name: 'Twice' });
  await win(battle.player, WINS[1]);
  await battle.player.join({ player: PLAYER });
  const dug = await contender(hall, 'driller');
  await digToTheEnd(hall, dug.player);
  const paused = await playing(hall, { field: LONG_FALL });
  await runTicks(hall, 100);
  const matched = await hall.match(matchKey, 'Waits');
  const other = newSecret();
  await (await wonBattle(hall, other, 0, { listed: false })).seat.join({ name: 'Erased' });
  await hall.saveMap(other, { game: 'srpg', options: { map: ['00'] } });
  const rooms = [room, ...[long, battle, dug, paused, matched].map((made) => made.room)];
  await hall.restart();
  const told = await everything(hall, rooms);
  await server.stop();
  const operator = new Operator(['--data', server.data]);
  await operator.run('erase', '--name', 'Erased');
  await operator.run('bar', '0123456789ab');
  return { data: server.data, rooms, told, invite, room, next, player, paused, matchKey, matched };
}

const store = await playedStore();

async function assertWhole({ halls, a, b, c }) {
  for (const hall of halls) assert.deepEqual(await everything(hall, store.rooms), store.told);
  const { room, invite, player, paused } = store;
  await (await a.hall.join(room, { key: player.key })).play(BLUE_OPENS);
  assertHas((await a.knock(room, { seats: ['red'] })).welcome, { code: 'not_invited' });
  await a.hall.join(room, { seats: ['red'], invite });
  assertHas((await a.hall.join(room, { invite })).welcome, { next: store.next });
  assertHas((await b.knock(store.next, { player: REMOVED })).welcome, { reason: 'removed' });
  await b.hall.join(store.next, { seats: ['red'], player: PLAYER });
  await (await b.hall.join(paused.room, { key: paused.player.key })).play(RESUME);
  assert.deepEqual(await c.hall.match(store.matchKey), store.matched);
  const best = await winner(c.hall, WINS[0]);
  assertHas(await a.hall.result(best.room), { rank: 1 });
}

async function copied() {
  const database = await postgres.freshDatabase();
  assertHas(await copying(store.data, database), { status: 0, stderr: '' });
  return database;
}

test('the copy has every row, and the nodes play on from it', async () => {
  const database = await copied();
  for (const [table, count] of Object.entries(await rowCounts(store.data))) {
    if (table === 'log_heads') continue; // SQLite's own way into the log
    assert.deepEqual(await select(database, `SELECT count(*) FROM ${table}`), [{ count }], table);
    assert.ok(count > 0 || table === 'removals', `the test leaves ${table} empty`);
  }
  await withCluster(postgres, { database }, assertWhole);
});

test('a backup by pg_dump restores the hall', async () => {
  const [file, database] = [join(scratchFolder(), 'hall.dump'), await postgres.freshDatabase()];
  await runClient('pg_dump', await copied(), '--format=custom', `--file=${file}`);
  await runClient('pg_restore', database, '--no-owner', file);
  await withCluster(postgres, { database }, assertWhole);
});

scenario('a database that has rooms is refused, and keeps them', async (cluster) => {
  const room = await cluster.a.hall.createRoom();
  assertOneLine(await copying(store.data, cluster.database), 1, /already has rooms/);
  assert.deepEqual(await cluster.select('SELECT id FROM rooms'), [{ id: room }]);
});

scenario('a copy that differs from its original is found out, and leaves nothing', async (cluster) => {
  await Promise.all(cluster.nodes.map((node) => node.stop()));
  await execute(
    cluster.database,
    `CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN NEW.ms = NEW.ms + 1; RETURN NEW; END';
     CREATE TRIGGER spoil BEFORE INSERT ON log FOR EACH ROW WHEN (NEW.place = 1150) EXECUTE FUNCTION spoil()`,
  );
  assertOneLine(await copying(store.data, cluster.database), 1, /differs.* log/);
  assert.deepEqual(await cluster.select('SELECT id FROM rooms'), []);
});

test('a store that is missing, or in use, is refused', async () => {
  const database = await postgres.freshDatabase();
  assertOneLine(await copying(scratchFolder(), database), 1, /gridhall\.db/);
  const server = await startServer();
  const result = await copying(server.data, database);
  await server.stop();
  assertOneLine(result, 1, /another|in use|already/);
});
