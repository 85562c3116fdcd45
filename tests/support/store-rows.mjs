// Looks into a store with the sqlite3 shell, also while its server runs.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { run } from './command.mjs';

async function select(folder, sql) {
  const { status, stdout, stderr } = await run('sqlite3', [
    '-readonly',
    '-json',
    '-cmd',
    '.timeout 10000',
    join(folder, 'gridhall.db'),
    sql,
  ]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

/** How many rows each table has, whatever tables there are. */
export async function rowCounts(folder) {
  const tables = await select(
    folder,
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
  );
  const counts = tables.map(({ name }) => `(SELECT count(*) FROM ${name}) AS ${name}`);
  return (await select(folder, `SELECT ${counts}`))[0];
}
