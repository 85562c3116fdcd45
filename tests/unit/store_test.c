// The SQLite backend, on a store in a scratch folder, and its migrations.
#include <criterion/criterion.h>
#include <string.h>

#include "scratch_store.h"
#include "store/sqlite/connection.h"
#include "store/sqlite/layout.h"
#include "store/sqlite/open.h"

static const StoredRoom ROOM = {.id = {"0123456789"}, .game = "tank", .options = "{}", .created_ms = 5};

TestSuite(store, .init = scratch_store_make, .fini = scratch_store_remove);

static StoreStatus write_all(StoreWrite *writes, int count) {
    StoreJobs jobs = STAILQ_HEAD_INITIALIZER(jobs);
    for (int i = 0; i < count; i++)
        STAILQ_INSERT_TAIL(&jobs, &writes[i].job, link);
    return write_in_transaction(writer, &jobs);
}

// A write to room 1 of one operation.
#define WRITE(...) ((StoreWrite){.room = 1, .count = 1, .operations = {{.kind = __VA_ARGS__}}})
#define NEW_ROOM WRITE(STORE_ADD_ROOM, .room = &ROOM)
#define NEW_ROUND(...) WRITE(STORE_ADD_ROUND, .round = &(StoredRound){.names = "{}", __VA_ARGS__})

static StoreWrite entry_at(StoredEntry *entry, int index) {
    *entry = (StoredEntry){.index = index, .seq = index + 1, .seat = "blue", .action = "{}"};
    return WRITE(STORE_ADD_ACTION, .entries = entry);
}

static int query_int(sqlite3 *db, const char *sql) {
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    int value = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int(query, 0) : -1;
    sqlite3_finalize(query);
    return value;
}

static bool add_seq(void *sum, const StoredEntry *entry) {
    *(int64_t *)sum += entry->seq;
    return true;
}

Test(store, syncs_each_commit_to_a_journal) {
    cr_expect_eq(query_int(sqlite_of(writer)->db, "SELECT journal_mode = 'wal' FROM pragma_journal_mode"), 1);
    cr_expect_eq(query_int(sqlite_of(writer)->db, "PRAGMA synchronous"), 2, "FULL");
    cr_expect_eq(query_int(sqlite_of(writer)->db, "PRAGMA cache_spill"), 0);
    cr_expect_eq(query_int(sqlite_of(writer)->db, "PRAGMA auto_vacuum"), 2, "INCREMENTAL");
    cr_expect_eq(query_int(sqlite_of(writer)->db, "PRAGMA user_version"), SQLITE_LAYOUT.count);
}

Test(store, a_round_spans_the_log_up_to_the_next_round) {
    StoredEntry entries[3];
    StoreWrite writes[] = {
        NEW_ROOM,
        NEW_ROUND(.number = 1, .seed = UINT32_MAX),
        entry_at(&entries[0], 0),
        entry_at(&entries[1], 1),
        NEW_ROUND(.number = 2, .first_index = 2),
        NEW_ROUND(.number = 3, .first_index = 2),
        entry_at(&entries[2], 2),
    };
    cr_assert_eq(write_all(writes, 7), STORE_OK);
    const int spans[][3] = {{3, 2, 3}, {1, 0, 2}, {2, 2, 2}, {3, 2, 3}};
    StoredRound round;
    for (int number = 0; number <= 3; number++) {
        cr_assert_eq(store_get_round(reader, 1, number, &round), STORE_OK);
        cr_expect_arr_eq(((int[]){round.number, round.first_index, round.end_index}), spans[number],
                         sizeof *spans);
        cr_expect_eq(round.seed, number == 1 ? UINT32_MAX : 0);
        stored_round_free(&round);
    }
    cr_expect_eq(store_get_round(reader, 1, 4, &round), STORE_MISSING);
    int64_t sum = 0;
    cr_expect_eq(store_get_log(reader, 1, 0, 2, add_seq, &sum), STORE_OK);
    cr_expect_eq(sum, 1 + 2);
}

Test(store, a_batch_that_would_repeat_a_place_stores_nothing) {
    StoredEntry entries[2];
    StoreWrite writes[] = {NEW_ROOM, entry_at(&entries[0], 0), entry_at(&entries[1], 0)};
    cr_expect_eq(write_all(writes, 3), STORE_FAILED);
    cr_expect_eq(store_get_room(reader, &ROOM.id, &(StoredRoom){0}), STORE_MISSING);
    cr_expect_eq(write_all(writes, 2), STORE_OK, "and the store goes on");
}

// Larger than the writer's cache, and than what is joined for one write.
Test(store, a_large_batch_is_stored_whole_or_leaves_nothing_to_overwrite_the_next) {
    enum { COUNT = 60000 };
    StoredEntry *entries = calloc(COUNT + 1, sizeof *entries);
    for (int index = 0; index < COUNT; index++)
        entry_at(&entries[index], index);
    StoreWrite repeat = entry_at(&entries[COUNT], 0);
    StoreWrite writes[] = {WRITE(STORE_ADD_LATE_ACTIONS, .number = COUNT, .entries = entries), repeat};
    cr_assert_eq(write_all(writes, 2), STORE_FAILED);

    StoreConnection *command = sqlite_open_existing(scratch_folder, SQLITE_FOR_CHANGE);
    writes[0].room = 2;
    cr_assert_eq(write_alone(command, &writes[0]), STORE_OK);
    sql_close(command);
    writes[0].room = 1;
    cr_assert_eq(write_all(writes, 1), STORE_OK);
    cr_expect_eq(query_int(sqlite_of(reader)->db, "SELECT count(*) FROM log"), 2 * COUNT);
    cr_expect_eq(
        query_int(sqlite_of(reader)->db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1);
    free(entries);
}

Test(store, a_log_with_a_gap_is_not_read) {
    StoredEntry entries[2];
    cr_assert_eq(write_all((StoreWrite[]){entry_at(&entries[0], 0), entry_at(&entries[1], 2)}, 2), STORE_OK);
    cr_expect_eq(store_get_log(reader, 1, 0, 3, add_seq, &(int64_t){0}), STORE_FAILED);
}

Test(store, migrates_from_its_version_and_keeps_what_it_holds) {
    cr_assert_eq(write_all(&NEW_ROOM, 1), STORE_OK);
    const char *steps[] = {"not run again", "ALTER TABLE rooms ADD topic INT", "UPDATE rooms SET topic = 8"};
    cr_assert(sqlite_migrate(sqlite_of(writer)->db, &(SqliteLayout){steps, 3}, 1));
    cr_expect_eq(query_int(sqlite_of(reader)->db, "PRAGMA user_version"), 3);
    cr_expect_eq(query_int(sqlite_of(reader)->db, "SELECT created_ms + topic FROM rooms"), 5 + 8);
}

Test(store, a_migration_that_fails_leaves_the_old_version) {
    const char *steps[] = {"not run again", "DROP TABLE seats", "not SQL"};
    cr_assert_not(sqlite_migrate(sqlite_of(writer)->db, &(SqliteLayout){steps, 3}, 1));
    scratch_store_close();
    cr_assert(scratch_store_open());
    cr_expect_eq(query_int(sqlite_of(reader)->db, "PRAGMA user_version"), SQLITE_LAYOUT.count);
    cr_expect_eq(query_int(sqlite_of(reader)->db, "SELECT count(*) FROM seats"), 0);
}

Test(store, leaves_no_journal_when_it_is_closed) {
    cr_assert_eq(write_all(&NEW_ROOM, 1), STORE_OK);
    scratch_store_close();
    cr_expect(scratch_store_remove_files());
}
