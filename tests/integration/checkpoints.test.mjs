// While a server runs, no command folds the journal into the store's file.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gridhall, runBackup, SILENT_SUCCESS } from '../support/command.mjs';
import { backUp, fileTest, newPath, playedRoom, serving, shell, storeIn } from '../support/data-folders.mjs';
import { openPaths } from '../support/process.mjs';
import { scratchFolder, Server } from '../support/server.mjs';
import { preload } from '../support/shim.mjs';
import { eventually } from '../support/wait.mjs';

/** More pages than SQLite lets gather by default, and fewer than the server does. */
const lengthenJournal = (data) =>
  shell(storeIn(data), 'PRAGMA wal_autocheckpoint = 0; CREATE TABLE ballast AS SELECT randomblob(2000000)');

async function assertFileStays(data, body) {
  const before = readFileSync(storeIn(data));
  await body();
  assert.ok(readFileSync(storeIn(data)).equals(before), 'there was a checkpoint');
}

const remove = async (data, room) => assert.equal((await gridhall('remove', '--data', data, room)).status, 0);

fileTest('remove and backup make no checkpoint beside a server, however long the journal', async () => {
  const data = scratchFolder();
  await serving(data, 'stop', async (hall) => {
    const room = await playedRoom(hall);
    await lengthenJournal(data);
    await assertFileStays(data, () => remove(data, room));
    await assertFileStays(data, () => backUp(data));
  });
});

fileTest('with no server, they leave the store as one file', async () => {
  const data = scratchFolder();
  await remove(data, await serving(data, 'stop', playedRoom));
  await backUp(data);
  assert.deepEqual(readdirSync(data), ['gridhall.db', 'last-backup', 'reserve']);
});

/** Has the folder's lock, `--shared` or `--exclusive`, until the function that it gives is called. */
async function holdLock(data, kind) {
  const holder = spawn('flock', [kind, data, 'sh', '-c', 'echo; exec cat']);
  await once(holder.stdout, 'data');
  return () => (holder.stdin.end(), once(holder, 'close'));
}

/** Starts a backup, which stays open until the function that it gives is called. */
async function heldBackup(data) {
  const faults = scratchFolder();
  writeFileSync(join(faults, 'sync-waits'), '');
  const result = runBackup(data, newPath(), { ...preload('disk-faults'), DISK_FAULTS: faults });
  await eventually(() => existsSync(join(faults, 'waiting')), "the backup's sync");
  return async () => {
    rmSync(join(faults, 'sync-waits'));
    assert.deepEqual(await result, SILENT_SUCCESS);
  };
}

fileTest('a command makes none as it ends, if a server has started or is starting by then', async () => {
  const data = scratchFolder();
  await serving(data, 'stop', playedRoom);
  const [endFirst, endSecond] = [await heldBackup(data), await heldBackup(data)];
  await serving(data, 'kill', async (hall) => {
    await playedRoom(hall);
    await assertFileStays(data, endSecond);
  });
  // The next server has its lock, and has yet to open the store.
  const unlock = await holdLock(data, '--exclusive');
  await assertFileStays(data, endFirst).finally(unlock);
});

fileTest('a server that starts while a command opens or closes the store waits for it', async () => {
  const data = scratchFolder();
  const unlock = await holdLock(data, '--shared');
  const server = new Server({ data });
  const started = server.start();
  const hasFolderOpen = () => server.process && openPaths(server).includes(data);
  await Promise.race([started, eventually(hasFolderOpen, 'the server to ask for the lock')]).finally(unlock);
  await started;
  await server.stop();
});
