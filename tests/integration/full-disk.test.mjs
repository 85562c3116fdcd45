// `gridhall remove` on a disk that is really full: a small tmpfs, in a mount namespace of the test's own.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { test } from 'node:test';
import { run } from '../support/command.mjs';
import { assertGone, Hall } from '../support/hall.mjs';
import { needsBinary } from '../support/scenario.mjs';
import { binary, scratchFolder, startServer } from '../support/server.mjs';
import { isOnPostgres } from '../support/test-database.mjs';
import { eventually } from '../support/wait.mjs';

const UNSHARE = ['--user', '--map-root-user', '--mount'];
const lacksNamespaces = spawnSync('unshare', [...UNSHARE, 'true']).status !== 0;
const skip =
  needsBinary.skip || (isOnPostgres && "about SQLite's file") || (lacksNamespaces && 'needs user namespaces');

/** Gives its folder, and `enter`: the start of a command line that sees it. */
async function smallDisk(t) {
  const folder = scratchFolder();
  const script = 'mount -t tmpfs -o size=80m none "$0" && echo && exec cat';
  const holder = spawn('unshare', [...UNSHARE, 'sh', '-c', script, folder]);
  t.after(() => holder.stdin.end());
  const [first] = await Promise.race([once(holder.stdout, 'data'), once(holder.stderr, 'data')]);
  assert.equal(String(first), '\n');
  return {
    folder,
    enter: ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials'],
  };
}

/** Makes a room's log some megabytes long. Nobody plays it afterwards. */
const padding = (room) =>
  `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 59999)
   INSERT INTO log (room, place, seq, ms, seat, action)
   SELECT serial, i, i, 0, 'blue', hex(zeroblob(160)) FROM n, rooms WHERE id = '${room}'`;

for (const state of ['running', 'stopped', 'killed']) {
  test(
    `on a full disk, with a server that is ${state}, a room is removed and play goes on`,
    { skip },
    async (t) => {
      const { folder: data, enter } = await smallDisk(t);
      const inside = (...args) => run(enter[0], [...enter.slice(1), ...args]);
      const server = await startServer({ data, command: [...enter, binary] });
      const hall = new Hall(server.url, server);
      t.after(() => server.process.kill('SIGKILL'));
      const large = await hall.createRoom();
      await server.stop();
      assert.equal((await inside('sqlite3', `${data}/gridhall.db`, padding(large))).status, 0);
      await server.start();

      const fill = async () =>
        assert.match((await inside('sh', '-c', 'cat /dev/zero >>"$0/filler"', data)).stderr, /No space/);
      const kept = [await hall.createRoom()];
      const isRefused = async () => {
        const { status, body } = await hall.post('/api/rooms', { game: 'tank' });
        if (status === 201) kept.push(body.room);
        return status === 503;
      };
      await fill();
      await eventually(isRefused, 'the disk to be full');
      if (state !== 'running') await (state === 'killed' ? server.kill() : server.stop());
      await fill();

      const removal = await inside(binary, 'remove', '--data', data, large);
      assert.deepEqual(removal, { status: 0, stdout: `removed room ${large}\n`, stderr: '' });
      if (state !== 'running') await server.start();
      await eventually(async () => !(await isRefused()), 'the server to store again');
      await hall.pair();
      await hall.killAndStart();
      await assertGone(hall, large);
      for (const room of kept) await hall.readRoom(room);
      assert.equal((await inside('sqlite3', `${data}/gridhall.db`, 'PRAGMA integrity_check')).stdout, 'ok\n');
      hall.hangUp();
      await server.stop();
    },
  );
}
