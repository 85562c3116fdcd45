// SQLite stores that are full of played rounds.
import { execFileSync } from 'node:child_process';
import { closeSync, cpSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder, startServer } from '../support/server.mjs';
import { MOVES, record } from './tank-round.mjs';

const RANDOM_DIGIT = "substr('0123456789ABCDEFGHJKMNPQRSTVWXYZ', 1 + (random() & 31), 1)";

/** What differs in copy n of room 1. */
const ownId = (column) => `original.${column} + n * ${MOVES.length}`;
const OWN_VALUES = {
  rooms: { serial: 'n', id: Array(10).fill(RANDOM_DIGIT).join(' || ') },
  seats: { room: 'n' },
  rounds: { room: 'n' },
  log: { room: 'n', id: ownId('id'), previous: ownId('previous') },
  log_heads: { room: 'n', id: ownId('id') },
};

/** A data folder with this many rooms, each with one solved round: one is played, and the rest copy its rows. */
export async function seedStore(rooms) {
  if (rooms === 0) {
    const server = await startServer();
    await server.stop();
    return server.data;
  }
  const data = await record(MOVES);
  const run = (sql) =>
    execFileSync('sqlite3', ['-bail', join(data, 'gridhall.db'), sql], { encoding: 'utf8' });
  for (const [table, own] of Object.entries(OWN_VALUES)) {
    const columns = run(`SELECT name FROM pragma_table_info('${table}')`).trim().split('\n');
    run(`INSERT INTO ${table} SELECT ${columns.map((name) => own[name] ?? `original.${name}`)}
         FROM (SELECT value AS n FROM generate_series(2, ${rooms})) CROSS JOIN ${table} AS original`);
  }
  return data;
}

/** A copy for one run. It is synced, so that the run's first commits need not wait for it. */
export function copyStore(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  for (const name of readdirSync(copy)) {
    const file = openSync(join(copy, name));
    fsyncSync(file);
    closeSync(file);
  }
  return copy;
}
