#include "store/sqlite/layout.h"

#include <stdio.h>

#include "base/memory.h"

// A step that was released never changes: add one, here and for PostgreSQL. docs/architecture.md explains the
// tables.
static const char *const STEPS[] = {
    "PRAGMA application_id = " SQLITE_LAYOUT_APPLICATION_ID ";"

    "CREATE TABLE rooms (\n"
    "  serial      INTEGER PRIMARY KEY AUTOINCREMENT,\n"
    "  id          TEXT NOT NULL UNIQUE,\n"
    "  game        TEXT NOT NULL,\n"
    "  options     TEXT NOT NULL,\n"
    "  invite_hash BLOB,\n"
    "  listed      INTEGER NOT NULL,\n"
    "  chat        TEXT NOT NULL,\n"
    "  created_ms  INTEGER NOT NULL,\n"
    "  is_played   INTEGER NOT NULL,\n"
    "  active_ms   INTEGER NOT NULL,\n"
    "  seating     INTEGER NOT NULL\n"
    ") STRICT;"
    "CREATE INDEX rooms_by_age ON rooms (is_played, active_ms);"

    "CREATE TABLE seats (\n"
    "  room        INTEGER NOT NULL,\n"
    "  seat        TEXT NOT NULL,\n"
    "  key_hash    BLOB NOT NULL,\n"
    "  name        TEXT NOT NULL,\n"
    "  first_round INTEGER NOT NULL,\n"
    "  PRIMARY KEY (room, seat)\n"
    ") STRICT, WITHOUT ROWID;"

    "CREATE TABLE rounds (\n"
    "  room        INTEGER NOT NULL,\n"
    "  number      INTEGER NOT NULL,\n"
    "  rules       INTEGER NOT NULL,\n"
    "  seed        INTEGER NOT NULL,\n"
    "  started_ms  INTEGER NOT NULL,\n"
    "  first_seq   INTEGER NOT NULL,\n"
    "  first_place INTEGER NOT NULL,\n"
    "  names       TEXT NOT NULL,\n"
    "  tick        INTEGER,\n"
    "  seq         INTEGER,\n"
    "  seq_ceiling INTEGER,\n"
    "  PRIMARY KEY (room, number)\n"
    ") STRICT, WITHOUT ROWID;"

    "CREATE TABLE log (\n"
    "  room   INTEGER NOT NULL,\n"
    "  place  INTEGER NOT NULL,\n"
    "  seq    INTEGER NOT NULL,\n"
    "  ms     INTEGER NOT NULL,\n"
    "  tick   INTEGER,\n"
    "  seat   TEXT NOT NULL,\n"
    "  action TEXT NOT NULL\n"
    ") STRICT;"
    "CREATE UNIQUE INDEX log_order ON log (room, place);"

    "CREATE TABLE results (\n"
    "  ordinal   INTEGER PRIMARY KEY,\n"
    "  room      INTEGER NOT NULL,\n"
    "  round     INTEGER NOT NULL,\n"
    "  board     TEXT NOT NULL,\n"
    "  listed    INTEGER NOT NULL,\n"
    "  score     INTEGER NOT NULL,\n"
    "  demerit   INTEGER NOT NULL,\n"
    "  tie_break INTEGER NOT NULL,\n"
    "  ended_ms  INTEGER NOT NULL,\n"
    "  UNIQUE (room, round)\n"
    ") STRICT;"
    "CREATE INDEX leaderboards ON results (board, demerit, tie_break, ordinal, room, round, listed) WHERE "
    "listed = 1;"

    "CREATE TABLE matches (\n"
    "  key_hash    BLOB PRIMARY KEY,\n"
    "  room        INTEGER NOT NULL,\n"
    "  seat        TEXT NOT NULL,\n"
    "  round       INTEGER NOT NULL,\n"
    "  waits_until INTEGER NOT NULL,\n"
    "  UNIQUE (room, seat)\n"
    ") STRICT, WITHOUT ROWID;"
    "CREATE INDEX matches_by_wait ON matches (waits_until);"

    "CREATE TABLE removals (\n"
    "  room INTEGER PRIMARY KEY,\n"
    "  id   TEXT NOT NULL\n"
    ") STRICT;",

    "DROP INDEX matches_by_wait;"
    "ALTER TABLE matches DROP COLUMN waits_until;"
    "ALTER TABLE rooms DROP COLUMN seating;"
    "ALTER TABLE seats ADD COLUMN is_awaited INTEGER NOT NULL DEFAULT 0;"

    "CREATE TABLE reservations (\n"
    "  room         INTEGER NOT NULL,\n"
    "  seat         TEXT NOT NULL,\n"
    "  key_hash     BLOB NOT NULL,\n"
    "  name         TEXT,\n"
    "  is_withdrawn INTEGER NOT NULL,\n"
    "  PRIMARY KEY (room, seat)\n"
    ") STRICT, WITHOUT ROWID;"

    "CREATE TABLE seekers (\n"
    "  room      INTEGER PRIMARY KEY,\n"
    "  pool      TEXT NOT NULL,\n"
    "  until_ms  INTEGER NOT NULL,\n"
    "  online_at INTEGER\n"
    ") STRICT;"

    "CREATE TABLE calendar (trusted_ms INTEGER NOT NULL) STRICT;"
    "INSERT INTO calendar VALUES (0);",

    "ALTER TABLE rooms ADD COLUMN wins TEXT;"
    "ALTER TABLE seats ADD COLUMN has_joined INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE log ADD COLUMN clock TEXT;"

    "ALTER TABLE rooms ADD COLUMN first_id TEXT;"
    "ALTER TABLE rooms ADD COLUMN previous_id TEXT;"
    "ALTER TABLE rooms ADD COLUMN next_id TEXT;"
    "ALTER TABLE seats ADD COLUMN member TEXT;"
    "ALTER TABLE rounds ADD COLUMN status TEXT;"
    "ALTER TABLE rounds ADD COLUMN is_over INTEGER;"
    "ALTER TABLE rounds ADD COLUMN waits INTEGER;"
    "ALTER TABLE rounds ADD COLUMN people INTEGER;"
    "ALTER TABLE rounds ADD COLUMN outcome TEXT;"
    "ALTER TABLE log ADD COLUMN waits INTEGER;"
    "ALTER TABLE results ADD COLUMN key_hash BLOB;"
    "ALTER TABLE results ADD COLUMN player_hash BLOB;"
    "UPDATE results SET key_hash = "
    "  (SELECT key_hash FROM seats WHERE seats.room = results.room AND first_round <= round);"
    "DROP INDEX leaderboards;"
    "CREATE INDEX leaderboards ON results "
    "  (board, demerit, tie_break, ordinal, room, round, player_hash, listed) WHERE listed = 1;"

    "CREATE TABLE ties (\n"
    "  player_hash BLOB NOT NULL,\n"
    "  room        INTEGER NOT NULL,\n"
    "  key_hash    BLOB NOT NULL,\n"
    "  seats       INTEGER NOT NULL,\n"
    "  active_ms   INTEGER,\n"
    "  waits       INTEGER,\n"
    "  people      INTEGER,\n"
    "  left_seats  INTEGER,\n"
    "  left_round  INTEGER,\n"
    "  left_ms     INTEGER,\n"
    "  PRIMARY KEY (player_hash, room, key_hash),\n"
    "  UNIQUE (room, key_hash)\n"
    ") STRICT, WITHOUT ROWID;"

    "CREATE TABLE bans (\n"
    "  room        INTEGER NOT NULL,\n"
    "  number      INTEGER NOT NULL,\n"
    "  key_hash    BLOB NOT NULL,\n"
    "  player_hash BLOB,\n"
    "  PRIMARY KEY (room, number)\n"
    ") STRICT, WITHOUT ROWID;",

    "CREATE TABLE awards (\n"
    "  player_hash BLOB NOT NULL,\n"
    "  game        TEXT NOT NULL,\n"
    "  level       TEXT NOT NULL,\n"
    "  stars       INTEGER NOT NULL,\n"
    "  score       INTEGER NOT NULL,\n"
    "  PRIMARY KEY (player_hash, game, level)\n"
    ") STRICT, WITHOUT ROWID;"

    "CREATE TABLE maps (\n"
    "  id          TEXT NOT NULL UNIQUE,\n"
    "  player_hash BLOB NOT NULL,\n"
    "  game        TEXT NOT NULL,\n"
    "  saved_ms    INTEGER NOT NULL,\n"
    "  options     TEXT NOT NULL\n"
    ") STRICT;"
    "CREATE INDEX maps_by_player ON maps (player_hash, saved_ms);"

    "ALTER TABLE results ADD COLUMN had_place INTEGER NOT NULL DEFAULT 0;"
    "ALTER TABLE results ADD COLUMN is_beaten INTEGER NOT NULL DEFAULT 0;"
    "UPDATE results SET is_beaten = 1 WHERE ordinal IN (SELECT ordinal FROM ("
    "  SELECT ordinal, row_number() OVER (PARTITION BY board, room, key_hash, player_hash "
    "                                     ORDER BY demerit, tie_break, ordinal) AS nth "
    "  FROM results WHERE listed = 1 AND key_hash IS NOT NULL) AS rounds WHERE nth > 1);"
    "UPDATE results SET had_place = 1 WHERE ordinal IN (SELECT ordinal FROM ("
    "  SELECT ordinal, row_number() OVER (PARTITION BY board ORDER BY demerit, tie_break, ordinal) AS place "
    "FROM ("
    "    SELECT *, row_number() OVER (PARTITION BY board, room ORDER BY demerit, tie_break, ordinal) AS "
    "in_room "
    "    FROM results WHERE listed = 1) AS rounds WHERE in_room = 1) AS entries WHERE place <= 100);"
    "CREATE INDEX results_by_player ON results (player_hash, is_beaten, board, demerit, tie_break, ordinal, "
    "listed) "
    "  WHERE listed = 1 AND player_hash IS NOT NULL;"
    "DROP INDEX leaderboards;"
    "CREATE INDEX leaderboards ON results (board, demerit, tie_break, ordinal, room, round, player_hash, "
    "listed, is_beaten) "
    "  WHERE listed = 1 AND is_beaten = 0;"

    "CREATE TABLE erasures (\n"
    "  room   INTEGER NOT NULL,\n"
    "  player TEXT NOT NULL,\n"
    "  name   TEXT NOT NULL,\n"
    "  PRIMARY KEY (room, player, name)\n"
    ") STRICT, WITHOUT ROWID;"

    "CREATE TABLE bars (\n"
    "  player          TEXT NOT NULL,\n"
    "  address         TEXT NOT NULL,\n"
    "  until_ms        INTEGER NOT NULL,\n"
    "  takes_addresses INTEGER NOT NULL,\n"
    "  PRIMARY KEY (player, address)\n"
    ") STRICT, WITHOUT ROWID;"

    "CREATE TABLE sizes (\n"
    "  hour     INTEGER PRIMARY KEY,\n"
    "  noted_ms INTEGER NOT NULL,\n"
    "  bytes    INTEGER NOT NULL\n"
    ") STRICT;",

    // See log.h. The rowid gets a name, so that VACUUM keeps it, and the index a condition that all rows
    // meet. Neither changes a page, so only the schema's text is changed, as SQLite's manual on ALTER TABLE
    // has it. A copy of a long log might not fit the disk.
    "ALTER TABLE log ADD COLUMN previous INTEGER;"
    "ALTER TABLE log ADD COLUMN is_indexed INTEGER NOT NULL DEFAULT 1;"
    "ALTER TABLE log ADD COLUMN id INTEGER;"
    "PRAGMA writable_schema = ON;"
    "UPDATE sqlite_schema SET sql = replace(sql, ' id INTEGER', ' id INTEGER PRIMARY KEY') WHERE name = "
    "'log';"
    "UPDATE sqlite_schema SET sql = sql || ' WHERE is_indexed' WHERE name = 'log_order';"
    "PRAGMA writable_schema = RESET;"

    "CREATE TABLE log_heads (\n"
    "  room  INTEGER PRIMARY KEY,\n"
    "  id    INTEGER NOT NULL,\n"
    "  place INTEGER NOT NULL\n"
    ") STRICT;"

    "CREATE VIEW indexed_log AS SELECT * FROM log WHERE is_indexed;"
    "CREATE VIEW last_entries AS SELECT serial AS room, place, ms, waits FROM rooms CROSS JOIN log\n"
    "  WHERE log.id = max(coalesce((SELECT id FROM log_heads WHERE room = serial), 0),\n"
    "    coalesce((SELECT id FROM indexed_log WHERE room = serial ORDER BY place DESC LIMIT 1), 0));",
};

const SqliteLayout SQLITE_LAYOUT = {STEPS, COUNT_OF(STEPS)};

static bool run(sqlite3 *db, const char *sql) {
    return sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

bool sqlite_begin_migration(sqlite3 *db, const SqliteLayout *layout, int version) {
    if (!run(db, version == layout->count ? "BEGIN" : "BEGIN IMMEDIATE"))
        return false;
    for (; version < layout->count; version++)
        if (!run(db, layout->steps[version]))
            return false;
    return true;
}

bool sqlite_migrate(sqlite3 *db, const SqliteLayout *layout, int version) {
    if (version == layout->count)
        return true;
    char finish[64];
    snprintf(finish, sizeof finish, "PRAGMA user_version = %d; COMMIT", layout->count);
    return sqlite_begin_migration(db, layout, version) && run(db, finish);
}
