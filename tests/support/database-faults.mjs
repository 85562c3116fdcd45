// What disk-faults.c does to SQLite's file, done to a schema in PostgreSQL, and by the same flag files.
// Only the tables of games are struck: a node that loses its lease is the matter of tests/cluster.
import { chmodSync } from 'node:fs';
import { asSuperuser, execute } from './postgres.mjs';
import { databaseOf } from './test-database.mjs';

const TABLES = ['rooms', 'seats', 'rounds', 'log', 'results', 'matches', 'bans'];

const functions = (folder) => `
  CREATE FUNCTION is_set(flag text) RETURNS boolean LANGUAGE sql SECURITY DEFINER
    RETURN (pg_stat_file('${folder}/' || flag, true)).size IS NOT NULL;

  CREATE FUNCTION faulty_write() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    IF is_set('full') THEN RAISE disk_full; END IF;
    IF is_set('write-fails') THEN RAISE io_error; END IF;
    RETURN NULL;
  END $$;

  CREATE FUNCTION faulty_commit() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER AS $$ BEGIN
    WHILE is_set('sync-waits') LOOP
      COPY (SELECT) TO '${folder}/waiting';
      PERFORM pg_sleep(0.005);
    END LOOP;
    IF is_set('sync-fails') THEN RAISE io_error; END IF;
    RETURN NULL;
  END $$;

  CREATE FUNCTION faulty_read() RETURNS boolean LANGUAGE plpgsql AS $$ BEGIN
    IF is_set('read-fails') THEN RAISE io_error; END IF;
    RETURN true;
  END $$;

  ALTER TABLE rounds ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
  CREATE POLICY faulty_read ON rounds USING (faulty_read()) WITH CHECK (true);`;

// A deferred trigger runs as part of COMMIT.
const triggers = (table) => `
  CREATE TRIGGER faulty_write AFTER INSERT OR UPDATE OR DELETE ON ${table} EXECUTE FUNCTION faulty_write();
  CREATE CONSTRAINT TRIGGER faulty_commit AFTER INSERT OR UPDATE OR DELETE ON ${table}
    INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION faulty_commit();`;

/** For a server that has made its tables. */
export async function installDatabaseFaults({ data, env }) {
  // PostgreSQL may run as another user.
  chmodSync(env.DISK_FAULTS, 0o777);
  const sql = functions(env.DISK_FAULTS) + TABLES.map(triggers).join('');
  await execute(asSuperuser(await databaseOf(data)), sql);
}
