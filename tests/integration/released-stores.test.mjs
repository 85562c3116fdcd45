// What a release stored opens, whole, in every later one. tests/stores has a store of each layout.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { RESTART } from '../support/actions.mjs';
import { newSecret } from '../support/client.mjs';
import { gridhall, replayedState, run } from '../support/command.mjs';
import { assertHas } from '../support/expect.mjs';
import { Hall } from '../support/hall.mjs';
import { rowOf, wonBattle } from '../support/people.mjs';
import { assertOpensWhole, cutTo, STORES } from '../support/released.mjs';
import { needsBinary } from '../support/scenario.mjs';
import { scratchFolder, Server } from '../support/server.mjs';
import { databaseOf, isOnPostgres } from '../support/test-database.mjs';

async function serverOn(dump, ...changes) {
  const data = scratchFolder();
  const loaded = await run('sqlite3', [join(data, 'gridhall.db'), `.read '${dump}'`, ...changes]);
  assert.equal(loaded.status, 0, loaded.stderr);
  if (isOnPostgres) {
    const copied = await gridhall('copy', '--data', data, '--database', await databaseOf(data));
    assert.equal(copied.status, 0, copied.stderr);
  }
  return new Server({ data, flags: ['--keep-idle', '0', '--keep-unplayed', '0'] }).start();
}

for (const name of readdirSync(STORES).filter((file) => /(?<!-pasted)\.sql$/.test(file))) {
  test(`${name} opens whole, and its games go on`, needsBinary, async () => {
    const server = await serverOn(join(STORES, name));
    const hall = new Hall(server.url, server);
    try {
      await assertOpensWhole(hall, name.replace('.sql', ''));
    } finally {
      hall.hangUp();
      await server.stop();
    }
  });
}

test(
  "a released entry becomes its player's when the seat is tied, and stays whole",
  needsBinary,
  async () => {
    const { key, tank } = JSON.parse(readFileSync(join(STORES, 'version-1.json')));
    // Only the key of the first room was recorded, so the winner of the third takes on its id and its key.
    const server = await serverOn(
      join(STORES, 'version-1.sql'),
      `UPDATE rooms SET id = '0000000000' WHERE serial = 1; UPDATE rooms SET id = '${tank}' WHERE serial = 3;
     UPDATE seats SET key_hash = (SELECT key_hash FROM seats WHERE room = 1) WHERE room = 3`,
    );
    const hall = new Hall(server.url, server);
    try {
      const [released, player] = [await hall.leaderboard('srpg'), newSecret()];
      await wonBattle(hall, player, 1);
      assert.equal((await hall.leaderboard('srpg')).length, 2);
      await hall.join(tank, { key, player });
      assert.deepEqual(await hall.leaderboard('srpg'), released);
      assertHas(await rowOf(hall, player, tank), { over: true, status: 'won', board_score: 2 });
    } finally {
      hall.hangUp();
      await server.stop();
    }
  },
);

const PASTED = JSON.parse(readFileSync(join(STORES, 'version-1-pasted.json')));

test('levels that were stored as pasted are what they were, even if misread', needsBinary, async () => {
  const server = await serverOn(join(STORES, 'version-1-pasted.sql'));
  const hall = new Hall(server.url, server);
  try {
    for (const { room, start, state, file } of PASTED.rooms) {
      const context = JSON.stringify(file.options);
      assert.deepEqual(cutTo((await hall.readRoom(room)).state, state), state, context);
      assert.deepEqual(cutTo(await hall.replay(room), file), file, context);
      const player = await hall.join(room, { key: PASTED.key });
      assert.deepEqual(cutTo((await player.play(RESTART)).state, start), start, context);
      assert.equal((await hall.replay(room, 2)).rules, 1);
    }
  } finally {
    hall.hangUp();
    await server.stop();
  }
});

test('replay files with levels as they were pasted give the same states', needsBinary, async () => {
  for (const { state, file } of PASTED.rooms) {
    assert.deepEqual(cutTo(await replayedState(file), state), state, JSON.stringify(file.options));
  }
});
