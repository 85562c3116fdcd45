// The journal beside the store: another's is never applied, and its own is never refused.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { assertOneLine, assertRefusedUntouched, filesIn, gridhall } from '../support/command.mjs';
import {
  backUp,
  copyOf,
  crashingAt,
  fileTest,
  journalIn,
  newPath,
  playedRoom,
  roomsFound,
  serving,
  shell,
  storeIn,
} from '../support/data-folders.mjs';
import { assertFailure } from '../support/hall.mjs';
import { VolatileDisk } from '../support/power-cut.mjs';
import { seeded } from '../support/random.mjs';
import { scratchFolder, Server } from '../support/server.mjs';

const ADVICE = /gridhall\.db-wal.*gridhall restore/;
const FIRST_LAYOUT = fileURLToPath(new URL('../stores/version-1.sql', import.meta.url));
const SECTOR_BYTES = 512;

const plainCopy = (folder) => storeIn(copyOf(folder));

async function copiesOf(data) {
  const [dotBackup, vacuumed] = [newPath(), newPath()];
  await shell(storeIn(data), `.backup ${dotBackup}`, `VACUUM INTO '${vacuumed}'`);
  return [await backUp(data), dotBackup, vacuumed];
}

async function assertRefusedWith(crashed, file, place = copyFileSync) {
  const [data, spare] = [copyOf(crashed), newPath()];
  copyFileSync(file, spare);
  place(spare, storeIn(data));
  await assertRefusedUntouched(data, ADVICE);
}

/** Enough for the server to make a checkpoint at its next commit. */
const fillJournal = (data) =>
  shell(
    storeIn(data),
    'PRAGMA wal_autocheckpoint = 0; CREATE TABLE ballast AS SELECT randomblob(9000000); DROP TABLE ballast',
  );

fileTest('no copy of this store or of another is taken beside the journal of a crash', async () => {
  const [data, other] = [scratchFolder(), scratchFolder()];
  await serving(other, 'stop', playedRoom);
  const files = [plainCopy(other), ...(await copiesOf(other))];
  for (let starts = 0; starts < 2; starts++) {
    await serving(data, 'stop', playedRoom);
    files.push(plainCopy(data), ...(await copiesOf(data)));
  }
  const twin = copyOf(data);
  await serving(twin, 'stop');
  files.push(storeIn(twin));
  await serving(data, 'kill', async (hall) => {
    files.push(...(await copiesOf(data)));
    await playedRoom(hall);
    files.push(...(await copiesOf(data)));
  });
  for (const file of files) {
    for (const place of [copyFileSync, renameSync]) await assertRefusedWith(data, file, place);
  }
});

fileTest('nor is the very backup that a store came from, even if nobody has played since', async () => {
  const [first, data] = [scratchFolder(), scratchFolder()];
  await serving(first, 'stop', playedRoom);
  for (const file of [plainCopy(first), ...(await copiesOf(first))]) {
    rmSync(journalIn(data), { force: true });
    copyFileSync(file, storeIn(data));
    await serving(data, 'kill');
    await assertRefusedWith(data, file);
  }
});

for (const [whose, checkpoint] of [
  ["the server's", fillJournal],
  ["another program's", (data) => shell(storeIn(data), 'PRAGMA wal_checkpoint(TRUNCATE)')],
]) {
  fileTest(
    `after ${whose} checkpoints the journal fits the file, and none of its earlier states`,
    async () => {
      const data = scratchFolder();
      const [rooms, earlier] = [[], []];
      await serving(data, 'kill', async (hall) => {
        for (let turn = 0; turn < 3; turn++) {
          rooms.push(await playedRoom(hall));
          earlier.push(plainCopy(data));
          await checkpoint(data);
          rooms.push(await playedRoom(hall));
          assert.ok(!readFileSync(earlier[turn]).equals(readFileSync(storeIn(data))), 'no checkpoint');
          assert.deepEqual(await roomsFound(copyOf(data), rooms), rooms);
        }
      });
      for (const file of earlier) await assertRefusedWith(data, file);
    },
  );
}

fileTest('a journal with no store, or with an empty file, is refused', async () => {
  const data = scratchFolder();
  await serving(data, 'kill', playedRoom);
  writeFileSync(storeIn(data), '');
  await assertRefusedUntouched(data, ADVICE);
  rmSync(storeIn(data));
  await assertRefusedUntouched(data, ADVICE);
});

fileTest('no command applies a foreign journal', async () => {
  const data = scratchFolder();
  const room = await serving(data, 'stop', playedRoom);
  const file = await backUp(data);
  await serving(data, 'kill', playedRoom);
  copyFileSync(file, storeIn(data));
  const before = filesIn(data);
  const noDatabase = `host=${scratchFolder()}`;
  for (const command of [
    ['backup', newPath()],
    ['remove', room],
    ['copy', '--database', noDatabase],
  ]) {
    assertOneLine(await gridhall(...command, '--data', data), 1, ADVICE);
    assert.deepEqual(filesIn(data), before);
  }
});

fileTest('a backup that is copied over the store of a running server is not written to', async () => {
  const data = scratchFolder();
  const file = await serving(data, 'stop', async (hall) => {
    const copy = await backUp(data);
    await playedRoom(hall);
    copyFileSync(copy, storeIn(data));
    assertFailure(await hall.post('/api/rooms', { game: 'tank' }), 503, 'unavailable');
    assert.equal((await hall.get('/healthz')).status, 503);
    return copy;
  });
  assert.ok(readFileSync(storeIn(data)).equals(readFileSync(file)));
  await assertRefusedUntouched(data, ADVICE);
});

/** Starts a server and stops it. False if it was killed on the way. */
async function survivesStartAndStop(data, env) {
  const server = new Server({ data, env });
  await server.start().then(
    () => server.process.kill('SIGTERM'),
    () => {},
  );
  const [status, signal] = await server.ended;
  assert.ok(status === 0 || signal === 'SIGKILL', server.log);
  return status === 0;
}

/** Each fills a folder, and gives the rooms that it has played there. */
const BEGINNINGS = {
  'a new store': () => [],
  'a store that has crashed': async (data) => [await serving(data, 'kill', playedRoom)],
  'a backup of the first layout': async (data) => {
    await shell(storeIn(await unmarkedStore()), `.backup ${storeIn(data)}`);
    return [];
  },
};

for (const [beginning, fill] of Object.entries(BEGINNINGS)) {
  fileTest(
    `a kill or a power cut at any step of a start and a stop on ${beginning} does no harm`,
    async () => {
      const data = scratchFolder();
      const rooms = await fill(data);
      let change = 0;
      for (let hasSurvived = false; !hasSurvived;) {
        const disk = new VolatileDisk();
        disk.load(data);
        hasSurvived = await survivesStartAndStop(disk.root, crashingAt(++change, disk));
        const killed = copyOf(disk.root);
        disk.cut();
        const found = await Promise.all([killed, disk.root].map((folder) => roomsFound(folder, rooms)));
        assert.deepEqual(found, [rooms, rooms], `change ${change}`);
      }
      assert.ok(change > 10, 'the shim saw too few changes');
    },
  );
}

/** Folders as a power cut can leave them in a checkpoint, which has then written any of its sectors. */
async function tornCheckpointsOf(crashed, count) {
  const folded = copyOf(crashed);
  await shell(storeIn(folded), 'PRAGMA wal_checkpoint');
  const [before, after] = [crashed, folded].map((folder) => readFileSync(storeIn(folder)));
  assert.ok(!before.equals(after));
  const random = seeded(1);
  return Array.from({ length: count }, (_, index) => {
    const torn = Buffer.alloc(after.length);
    before.copy(torn);
    for (let at = 0; at < after.length; at += SECTOR_BYTES) {
      if (at === 0 ? index % 2 : random.below(2)) after.copy(torn, at, at, at + SECTOR_BYTES);
    }
    const data = copyOf(crashed);
    writeFileSync(storeIn(data), torn);
    rmSync(join(data, 'gridhall.db-shm'));
    return data;
  });
}

fileTest('a checkpoint that was torn is mended, in a folder that was copied', async () => {
  const data = scratchFolder();
  const rooms = [await serving(data, 'stop', playedRoom)];
  await serving(data, 'kill', async (hall) => {
    while (rooms.length < 12) rooms.push(await playedRoom(hall));
  });
  for (const torn of await tornCheckpointsOf(data, 4)) assert.deepEqual(await roomsFound(torn, rooms), rooms);
});

// Version 0.1 wrote no marks, and neither does SQLite's shell, which stands in for it.
const AS_IF_KILLED = '.dbconfig no_ckpt_on_close on';
const writeLog = (rows) =>
  `INSERT INTO log (room, place, seq, ms, tick, seat, action)
   SELECT 99, (SELECT count(*) FROM log) + value, 0, 0, 0, '', '' FROM generate_series(1, ${rows})`;

async function unmarkedStore(...commands) {
  const data = scratchFolder();
  const settings = 'PRAGMA page_size = 1024; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL';
  const layout = readFileSync(FIRST_LAYOUT, 'utf8').replace('BEGIN TRANSACTION;', '');
  await shell(storeIn(data), settings, `BEGIN; ${layout}`, ...commands);
  return data;
}

/** Crashed stores with no marks, each with a backup from the middle of its journal. */
async function unmarkedCrashes() {
  const crashes = [];
  const midway = (file, rows) => [AS_IF_KILLED, writeLog(1), writeLog(rows), `.backup ${file}`, writeLog(1)];
  const first = newPath();
  crashes.push({ data: await unmarkedStore(...midway(first, 1)), backup: first });
  for (const rows of [1, 500]) {
    const [stopped, restored] = [await unmarkedStore(), scratchFolder()];
    await shell(storeIn(stopped), `.backup ${storeIn(restored)}`);
    for (const data of [stopped, restored]) {
      const backup = newPath();
      await shell(storeIn(data), ...midway(backup, rows));
      crashes.push({ data, backup });
    }
  }
  return crashes;
}

fileTest('a journal with no marks is taken by its own store, also after a torn checkpoint', async () => {
  const rowsIn = (data) => shell(storeIn(data), 'SELECT count(*) FROM log WHERE room = 99');
  for (const { data } of await unmarkedCrashes()) {
    assert.ok(statSync(journalIn(data)).size > 0);
    const rows = await rowsIn(copyOf(data));
    for (const folder of [...(await tornCheckpointsOf(data, 2)), data]) {
      await serving(folder, 'stop');
      assert.equal(await rowsIn(folder), rows);
    }
  }
});

fileTest('a journal with no marks is refused beside a backup, or beside another store', async () => {
  const other = await unmarkedStore(
    'INSERT INTO removals SELECT value, hex(zeroblob(99)) FROM generate_series(9, 99)',
  );
  const crashes = await unmarkedCrashes();
  for (const { data, backup } of crashes) {
    const vacuumed = newPath();
    await shell(backup, `VACUUM INTO '${vacuumed}'`);
    for (const file of [backup, vacuumed, storeIn(other)]) await assertRefusedWith(data, file);
  }
  await assertRefusedWith(crashes[0].data, storeIn(await unmarkedStore("UPDATE seats SET name = 'Twin'")));
});

fileTest('a journal with no marks is refused beside a store that differs only in its rows', async () => {
  const changes = [
    (digit) => `UPDATE rooms SET id = printf('${digit}%09d', serial)`,
    (digit) => `UPDATE log SET ms = ${digit}000000000000`,
  ];
  for (const change of changes) {
    const [data, other] = [await unmarkedStore(change(1)), await unmarkedStore(change(2))];
    // This writes the pages, and leaves the rows as they were.
    await shell(storeIn(data), AS_IF_KILLED, `BEGIN; ${change(3)}; ${change(1)}; COMMIT`);
    await assertRefusedWith(data, storeIn(other));
  }
});

fileTest('damage to the store does not make its own unmarked journal foreign', async () => {
  const data = await unmarkedStore();
  const page = await shell(storeIn(data), "SELECT rootpage FROM sqlite_schema WHERE name = 'rooms_by_age'");
  await shell(storeIn(data), AS_IF_KILLED, writeLog(1));
  writeFileSync(storeIn(data), readFileSync(storeIn(data)).fill(0xa5, (page - 1) * 1024, page * 1024));
  await serving(data, 'stop');
  assert.equal(await shell(storeIn(data), 'SELECT count(*) FROM log WHERE room = 99'), '1');
});

fileTest("what another program left in the journal of a server's store is taken", async () => {
  for (const change of [writeLog(1), writeLog(500), 'ANALYZE', 'VACUUM']) {
    const data = scratchFolder();
    const room = await serving(data, 'stop', playedRoom);
    await shell(storeIn(data), AS_IF_KILLED, change);
    assert.ok(statSync(journalIn(data)).size > 0);
    assert.deepEqual(await roomsFound(data, [room]), [room], change);
  }
});
