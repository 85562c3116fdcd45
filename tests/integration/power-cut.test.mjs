// A power cut, as the loss of every write and every folder entry that was not synced.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runBackup, SILENT_SUCCESS } from '../support/command.mjs';
import { steer } from '../support/driller-actions.mjs';
import { assertPausedAt, playing, runTicks, tickOf } from '../support/driller-rooms.mjs';
import { assertHas } from '../support/expect.mjs';
import { VolatileDisk } from '../support/power-cut.mjs';
import { scenario } from '../support/scenario.mjs';
import { Tables } from '../support/tables.mjs';

const OWN = { own: true, sqlite: "it takes back the unsynced writes to SQLite's files" };

/** Starts the server anew on a disk that can lose power, and gives the function that cuts it. */
async function onVolatileDisk(hall, { folder = '', shims = [] } = {}) {
  const disk = new VolatileDisk();
  Object.assign(hall.server, { data: join(disk.root, folder), env: disk.env(...shims) });
  await hall.restart();
  return async () => {
    await hall.server.kill();
    disk.cut();
  };
}

scenario('10 power cuts under play lose nothing and repeat nothing', OWN, async (hall, t) => {
  const cut = await onVolatileDisk(hall);
  const tables = await Tables.open(hall);
  t.diagnostic(await tables.interrupt(10, cut, 1006));
});

scenario('the same test fails on a server that does not sync its commits', OWN, async (hall) => {
  const cut = await onVolatileDisk(hall, { shims: ['lazy-sync'] });
  const tables = await Tables.open(hall);
  // A clean stop syncs the rooms and seats, so that it is moves that go missing.
  await hall.restart();
  await tables.each((table) => table.rejoin());
  await assert.rejects(tables.interrupt(10, cut, 1006), /lost: seq/);
});

scenario('the first room survives, in a data folder that the server has just made', OWN, async (hall) => {
  const cut = await onVolatileDisk(hall, { folder: 'new/data' });
  const room = await hall.createRoom();
  await cut();
  await hall.server.start();
  assertHas(await hall.readRoom(room), { room });
});

scenario('a running game comes back paused, as it was last saved', { ...OWN, clock: true }, async (hall) => {
  const cut = await onVolatileDisk(hall);
  const { room, player } = await playing(hall, { seed: 7 });
  await tickOf(player, steer('down'));
  await runTicks(hall, 120, player);
  await cut();
  await hall.server.start();
  assert.ok((await hall.join(room)).seq > player.seq);
  await assertPausedAt(hall, room, 120);
});

scenario('a backup that has ended survives', OWN, async (hall) => {
  await hall.createRoom();
  const disk = new VolatileDisk();
  const file = join(disk.root, 'copy.db');
  assert.deepEqual(await runBackup(hall.server.data, file, disk.env()), SILENT_SUCCESS);
  const written = readFileSync(file);
  disk.cut();
  assert.ok(readFileSync(file).equals(written));
});
