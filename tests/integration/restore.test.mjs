// gridhall restore
import assert from 'node:assert/strict';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assertOneLine, filesIn, gridhall, namesIn, run } from '../support/command.mjs';
import {
  backUp,
  copyOf,
  crashingAt,
  fileTest,
  newPath,
  playedRoom,
  roomsFound,
  serving,
  shell,
  storeIn,
} from '../support/data-folders.mjs';
import { VolatileDisk } from '../support/power-cut.mjs';
import { binary, scratchFolder } from '../support/server.mjs';
import { preload } from '../support/shim.mjs';

const restoring = (data, file, env) => run(binary, ['restore', '--data', data, file], env);

const keptIn = (data) =>
  readdirSync(data)
    .filter((name) => name.startsWith('replaced-'))
    .map((name) => join(data, name));

async function restore(data, file) {
  const { status, stdout, stderr } = await restoring(data, file);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return stdout;
}

/** The folder of a killed server with two rooms, and a backup that has only the early one. */
async function crashWithBackup() {
  const data = scratchFolder();
  return serving(data, 'kill', async (hall) => {
    const [early, file, late] = [await playedRoom(hall), await backUp(data), await playedRoom(hall)];
    return { data, file, early, rooms: [early, late] };
  });
}

fileTest('a backup becomes the store, and the one that was there can be restored in turn', async () => {
  const { data, file, early, rooms } = await crashWithBackup();
  const [old, given] = [filesIn(data), readFileSync(file)];
  const said = await restore(data, file);
  const [kept] = keptIn(data);
  assert.ok(said.includes(kept), said);
  assert.deepEqual(filesIn(kept), old);
  assert.equal(namesIn(data).length, 2);
  assert.equal(statSync(storeIn(data)).mode & 0o777, 0o600);
  assert.deepEqual(filesIn(join(file, '..')), { 'copy.db': given });
  assert.deepEqual(await roomsFound(data, rooms), [early]);

  await restore(data, storeIn(kept));
  assert.deepEqual(filesIn(kept), old);
  assert.deepEqual(await roomsFound(data, rooms), rooms);
});

fileTest('it makes a new folder, from standard input too, and takes a copy by VACUUM INTO', async () => {
  const { file, early, rooms } = await crashWithBackup();
  const [data, vacuumed] = [join(scratchFolder(), 'new/data'), newPath()];
  await shell(file, `VACUUM INTO '${vacuumed}'`);
  const piped = await run('sh', ['-c', 'cat "$2" | "$0" restore --data "$1" -', binary, data, vacuumed]);
  assert.deepEqual(piped, { status: 0, stdout: 'restored the store\n', stderr: '' });
  assert.deepEqual(readdirSync(data), ['gridhall.db']);
  assert.deepEqual(await roomsFound(data, rooms), [early]);
});

fileTest(
  "the file may lie in the data folder, even under the store's name beside a foreign journal",
  async () => {
    const { data: crashed, file, early, rooms } = await crashWithBackup();
    for (const name of ['copy.db', 'gridhall.db.bak', 'gridhall.db']) {
      const data = copyOf(crashed);
      copyFileSync(file, join(data, name));
      await restore(data, join(data, name));
      assert.ok(existsSync(join(data, name)));
      assert.deepEqual(await roomsFound(data, rooms), [early], name);
    }
    await restore(crashed, storeIn(crashed));
    assert.deepEqual(await roomsFound(crashed, rooms), rooms, 'with its own journal');
  },
);

fileTest('a file that is no whole store of ours is refused, and nothing changes', async () => {
  const { data, file } = await crashWithBackup();
  const good = readFileSync(file);
  const written = (bytes, path = newPath()) => (writeFileSync(path, bytes), path);
  const [newer, foreign] = [written(good), newPath()];
  await shell(newer, 'PRAGMA user_version = 1000');
  await shell(foreign, 'CREATE TABLE rooms (id)');
  const before = filesIn(data);
  for (const bad of [
    newPath(),
    scratchFolder(),
    newer,
    foreign,
    ...['', 'Not a database.\n'.repeat(512)].map((text) => written(text)),
    ...[-1, -1024, 100].map((end) => written(good.subarray(0, end))),
    written(Buffer.from(good).fill(0xa5, 2048, 3072)),
  ]) {
    assertOneLine(await restoring(data, bad), 1, /nothing has changed/);
    assert.deepEqual(filesIn(data), before);
  }
  const faults = scratchFolder();
  writeFileSync(join(faults, 'sync-fails'), '');
  assertOneLine(await restoring(data, file, { ...preload('disk-faults'), DISK_FAULTS: faults }), 1);
  assert.deepEqual(filesIn(data), before);

  const unmade = join(scratchFolder(), 'new');
  assertOneLine(await restoring(unmade, foreign), 1, /not a gridhall store/);
  assert.ok(!existsSync(unmade));
  assertOneLine(await gridhall('restore', '--data', data), 2, /file/);
  assertOneLine(await restoring(data, file, { GRIDHALL_DATABASE: `host=${data}` }), 2, /pg_restore/);
});

fileTest('the store of a running server is neither replaced nor taken as the copy', async () => {
  const { data, file, rooms } = await crashWithBackup();
  await serving(data, 'stop', async (hall) => {
    assertOneLine(await restoring(data, file), 1, /stop it first/);
    assertOneLine(await restoring(scratchFolder(), storeIn(data)), 1, /has it open/);
    rooms.push(await playedRoom(hall));
  });
  assert.deepEqual(await roomsFound(data, rooms), rooms);
});

for (const hasPowerCut of [false, true]) {
  fileTest(
    `${hasPowerCut ? 'a power cut' : 'a kill'} at any step leaves the old store or the new`,
    async () => {
      const { data, file, early, rooms } = await crashWithBackup();
      const outcomes = [];
      for (let status; status !== 0;) {
        const disk = new VolatileDisk();
        disk.load(data);
        ({ status } = await restoring(disk.root, file, crashingAt(outcomes.length + 1, disk)));
        assert.ok([0, 'SIGKILL'].includes(status), String(status));
        if (hasPowerCut) disk.cut();
        const again = copyOf(disk.root);
        await restore(again, file);
        assert.ok(readFileSync(storeIn(again)).equals(readFileSync(file)));

        const found = await roomsFound(disk.root, rooms);
        const isNew = found.length === 1;
        assert.deepEqual(found, isNew ? [early] : rooms);
        const kept = keptIn(disk.root).filter((folder) => existsSync(storeIn(folder)));
        assert.deepEqual(kept.map(filesIn), isNew ? [filesIn(data)] : []);
        outcomes.push(isNew ? 'new' : 'old');
      }
      assert.match(outcomes.join(' '), /^(old )+(new ?){2,}$/);
    },
  );
}
