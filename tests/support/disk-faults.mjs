// Makes a server's disk misbehave, through the library that disk-faults.c builds, or its database.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installDatabaseFaults } from './database-faults.mjs';
import { scratchFolder } from './server.mjs';
import { preload } from './shim.mjs';
import { isOnPostgres } from './test-database.mjs';
import { eventually, within } from './wait.mjs';

/** What a scenario needs for the rest of this file. */
export const FAULTY = isOnPostgres
  ? { own: true, env: () => ({ DISK_FAULTS: scratchFolder() }), prepare: installDatabaseFaults }
  : { own: true, env: () => ({ ...preload('disk-faults'), DISK_FAULTS: scratchFolder() }) };

const flagPath = (hall, flag) => join(hall.server.env.DISK_FAULTS, flag);

export const setFault = (hall, flag) => writeFileSync(flagPath(hall, flag), '');
export const clearFault = (hall, flag) => rmSync(flagPath(hall, flag));

/** Runs `body` while the disk has a fault; disk-faults.c lists them. */
export async function withFault(hall, flag, body) {
  setFault(hall, flag);
  const result = await body();
  clearFault(hall, flag);
  return result;
}

export const untilHealthy = (hall) =>
  eventually(async () => (await hall.get('/healthz')).status === 200, 'health');

/** Does `cause`, and runs `check` while the sync that it leads to is held up. */
export function duringSync(hall, cause, check) {
  rmSync(flagPath(hall, 'waiting'), { recursive: true, force: true });
  return withFault(hall, 'sync-waits', async () => {
    cause();
    await eventually(() => existsSync(flagPath(hall, 'waiting')), 'a sync');
    // Whatever the server sent too early is on its way by the time that it has answered this.
    await hall.get('/');
    await check();
  });
}

/** Uses a protocol ping, since a ping message would rightly wait behind the commit. */
export async function assertHeardNothing(...clients) {
  for (const { socket, inbox } of clients) {
    socket.ping();
    await within(once(socket, 'pong'), 'the protocol pong');
    assert.deepEqual(inbox, []);
  }
}
