// Looks into a store with the shell of SQLite or of PostgreSQL, also while its server runs.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { filesIn, run } from './command.mjs';
import { execute, select } from './postgres.mjs';
import { databaseOf, isOnPostgres } from './test-database.mjs';

/** The tables of PostgreSQL that say which node has what, or how large the store was, and hold nothing of a game. */
const OF_NODES = "'nodes', 'claims', 'sizes'";

const TABLES = isOnPostgres
  ? `SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema AND tablename NOT IN (${OF_NODES})`
  : "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'sizes'";

async function sqlite(folder, sql, ...flags) {
  const file = join(folder, 'gridhall.db');
  const { status, stdout, stderr } = await run('sqlite3', [...flags, '-cmd', '.timeout 10000', file, sql]);
  assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
  return stdout;
}

async function rowsOf(folder, query) {
  if (isOnPostgres) return select(await databaseOf(folder), query);
  return JSON.parse(await sqlite(folder, query, '-readonly', '-json'));
}

/** Runs SQL on the store of a server that is stopped. */
export async function changeStore(folder, sql) {
  await (isOnPostgres ? execute(await databaseOf(folder), sql) : sqlite(folder, sql));
}

/** How many rows each table has, whatever tables there are. */
export async function rowCounts(folder) {
  const counts = (await rowsOf(folder, TABLES)).map(
    ({ name }) => `(SELECT count(*) FROM ${name}) AS ${name}`,
  );
  return (await rowsOf(folder, `SELECT ${counts}`))[0];
}

/** All that is stored, to search in. */
export async function storedBytes(folder) {
  if (!isOnPostgres) return Buffer.concat(Object.values(filesIn(folder)));
  const names = [...(await rowsOf(folder, TABLES)).map(({ name }) => name), 'claims'];
  const tables = names.map((name) => `TABLE ${name};`).join('');
  return Buffer.from(await execute(await databaseOf(folder), `SET bytea_output = escape; ${tables}`));
}
