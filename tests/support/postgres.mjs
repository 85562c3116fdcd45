// A scratch PostgreSQL for tests and benchmarks. Call stop() at the end: it keeps its process alive.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Postgres } from '../../deploy/cluster/postgres.mjs';
import { postgresFolder } from '../../deploy/cluster/programs.mjs';

/** Runs one of PostgreSQL's clients, with none of the caller's PG… variables, and gives its output. */
export async function runClient(program, url, ...flags) {
  assert.match(new URL(url).hostname, /^127(\.\d+){3}$/, 'the tests keep to loopback');
  const options = { env: {}, maxBuffer: Infinity };
  const path = join(postgresFolder(), program);
  return (await promisify(execFile)(path, [`--dbname=${url}`, ...flags], options)).stdout;
}

/** Runs SQL, and gives what it prints. */
export const execute = (url, sql) => runClient('psql', url, '-XAtq', '--no-password', '--command', sql);

/** The rows of a query, as objects. */
export async function select(url, query) {
  return JSON.parse(await execute(url, `SELECT coalesce(json_agg(found), '[]') FROM (${query}) found`));
}

/** Halls are made for a user with no privileges, as an operator's would be. */
const OWNER = 'hall';

const asUser = (url, username) => String(Object.assign(new URL(url), { username }));

/** The same database and schema, for the superuser. */
export const asSuperuser = (url) => asUser(url, 'gridhall');

/** The URL of a schema in the database at `url`. It is made if need be. */
export async function schemaUrl(url, name) {
  await execute(url, `CREATE SCHEMA IF NOT EXISTS ${name}`);
  return `${url}?options=-csearch_path%3D${name}`;
}

class TestPostgres extends Postgres {
  #made = 0;
  #owner;

  /** The URL of a new, empty database. `clauses` are those of CREATE DATABASE. */
  async freshDatabase(clauses = '') {
    const name = `hall_${++this.#made}`;
    await (this.#owner ??= execute(this.url(), `CREATE USER ${OWNER} PASSWORD '${this.password}'`));
    await execute(this.url(), `CREATE DATABASE ${name} OWNER ${OWNER} ${clauses}`);
    return asUser(this.url(name), OWNER);
  }

  /** The postmaster and its children. */
  get pids() {
    const children = readFileSync(`/proc/${this.pid}/task/${this.pid}/children`, 'utf8');
    return [this.pid, ...(children.match(/\d+/g) ?? []).map(Number)];
  }

  /** Ends all its processes with no warning. The next start() recovers from the log. */
  async kill() {
    process.kill(this.pid, 'SIGSTOP');
    // The children of a stopped postmaster are not reaped, so each of these ids is still theirs.
    for (const pid of this.pids.reverse()) process.kill(pid, 'SIGKILL');
    await this.server.ended;
  }
}

/** `settings` are those of postgresql.conf. Without any, commits are as durable as in real use. */
export const startPostgres = (settings) => new TestPostgres(settings).start();
