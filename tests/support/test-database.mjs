// Under `make test-postgres`, each data folder stands for a schema of its own, with one node on it.
import { createHash } from 'node:crypto';
import { schemaUrl } from './postgres.mjs';

export const isOnPostgres = Boolean(process.env.GRIDHALL_TEST_DATABASE);

const schemas = {};

const schemaOf = (folder) => `hall_${createHash('sha256').update(folder).digest('hex').slice(0, 16)}`;

export const databaseOf = (folder) =>
  (schemas[folder] ??= schemaUrl(process.env.GRIDHALL_TEST_DATABASE, schemaOf(folder)));

/** The flags that name this store to a command. */
export async function storeFlags(folder) {
  return isOnPostgres ? ['--database', await databaseOf(folder)] : ['--data', folder];
}
