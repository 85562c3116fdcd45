// SQLite's log, against a plain list of what it must hold.
#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "scratch_store.h"
#include "store/sqlite/connection.h"
#include "store/upkeep.h"

enum { ROOMS = 3, MOST_ROUNDS = 200, MOST_AT_ONCE = 70 };

typedef struct {
    int64_t serial;
    int64_t length;
    int rounds;
    int64_t firsts[MOST_ROUNDS + 2]; // by number, and then the length
    bool is_deleted[MOST_ROUNDS + 1];
} Model;

TestSuite(log, .init = scratch_store_make, .fini = scratch_store_remove);

static int64_t query_int(const char *sql, int64_t room) {
    SqlQuery *query = sql_query(writer, sql, SQL_VALUES(SQL_INT(room)));
    int64_t value = sql_next_row(query) == STORE_OK ? sql_int(query, 0) : -1;
    writer->driver->end(writer);
    return value;
}

static void store(Model *model, StoreOperation operation) {
    StoreWrite write = {.room = model->serial, .count = 1, .operations = {operation}};
    cr_assert_eq(write_alone(writer, &write), STORE_OK, "%s", writer->error);
    model->serial = write.room;
}

static void add_round(Model *model) {
    model->firsts[++model->rounds] = model->length;
    model->firsts[model->rounds + 1] = model->length;
    StoredRound round = {.number = model->rounds, .first_index = model->length, .names = "{}"};
    store(model, (StoreOperation){.kind = STORE_ADD_ROUND, .round = &round});
}

static void add_room(Model *model, int index) {
    StoredRoom room = {.game = "tank", .options = "{}"};
    snprintf(room.id.text, sizeof room.id.text, "%d", index % 10);
    *model = (Model){0};
    store(model, (StoreOperation){.kind = STORE_ADD_ROOM, .room = &room});
    add_round(model);
}

// Late actions begin with some of the round's that are there already.
static void add_entries(Model *model, int repeated, int fresh) {
    StoredEntry entries[2 * MOST_AT_ONCE];
    int64_t first = later(model->length - repeated, model->firsts[model->rounds]);
    model->firsts[model->rounds + 1] = model->length += fresh;
    for (int64_t place = first; place < model->length; place++)
        entries[place - first] =
            (StoredEntry){.index = place, .seq = model->serial, .ms = place, .seat = "", .action = ""};
    store(model, (StoreOperation){
                     .kind = STORE_ADD_LATE_ACTIONS, .number = model->length - first, .entries = entries});
}

// As if the rounds before it were on a leaderboard.
static void delete_round(Model *model, int number) {
    char sql[96];
    snprintf(sql, sizeof sql, "DELETE FROM rounds WHERE room = %d AND number = %d", (int)model->serial,
             number);
    cr_assert(writer->driver->log->delete_range(writer, model->serial, model->firsts[number],
                                                model->firsts[number + 1]));
    cr_assert_eq(sqlite3_exec(sqlite_of(writer)->db, sql, NULL, NULL, NULL), SQLITE_OK);
    model->is_deleted[number] = true;
}

static bool is_own_entry(void *model, const StoredEntry *entry) {
    return entry->seq == ((Model *)model)->serial && entry->ms == entry->index;
}

static void check(Model *model, Random *random) {
    int64_t count = 0;
    int64_t last = -1;
    for (int number = 1; number <= model->rounds; number++) {
        if (model->is_deleted[number])
            continue;
        int64_t first = model->firsts[number];
        int64_t end = model->firsts[number + 1];
        StoredRound round;
        cr_assert_eq(store_get_round(writer, model->serial, number, &round), STORE_OK);
        cr_assert_eq(round.end_index, end);
        stored_round_free(&round);
        int64_t cut = first + random_below(random, (int)(end - first) + 1);
        cr_assert_eq(store_get_log(writer, model->serial, first, cut, is_own_entry, model), STORE_OK);
        cr_assert_eq(store_get_log(writer, model->serial, cut, end, is_own_entry, model), STORE_OK);
        count += end - first;
        last = end > first ? end - 1 : last;
    }
    cr_assert_eq(query_int("SELECT count(*) FROM log WHERE room = ?", model->serial), count);
    cr_assert_eq(query_int("SELECT place FROM last_entries WHERE room = ?", model->serial), last);
}

static void purge(const Model *model) {
    for (bool is_empty = false; !is_empty;)
        cr_assert(store_purge_room(writer, model->serial, &is_empty));
    cr_assert_eq(query_int("SELECT count(*) FROM log WHERE room = ?", model->serial), 0);
    cr_assert_eq(query_int("SELECT count(*) FROM log_heads WHERE room = ?", model->serial), 0);
}

Test(log, every_kept_round_reads_whole_whatever_was_added_or_deleted_around_it) {
    Random random = {1};
    Model models[ROOMS];
    for (int i = 0; i < ROOMS; i++)
        add_room(&models[i], i);
    for (int step = 0; step < 400; step++) {
        Model *model = &models[random_below(&random, ROOMS)];
        int number = 1 + random_below(&random, model->rounds);
        int choice = random_below(&random, 8);
        if (choice < 2)
            add_round(model);
        else if (choice < 4 && model->rounds > 1 && !model->is_deleted[model->rounds - 1])
            delete_round(model, choice == 2 || number == model->rounds || model->is_deleted[number]
                                    ? model->rounds - 1
                                    : number);
        else
            add_entries(model, random_below(&random, 3),
                        random_below(&random, choice == 7 ? MOST_AT_ONCE : 4));
        if (step % 100 == 99)
            cr_assert_eq(sqlite3_exec(sqlite_of(writer)->db, "VACUUM", NULL, NULL, NULL), SQLITE_OK);
        check(model, &random);
    }
    for (int i = 0; i < ROOMS; i++) {
        check(&models[i], &random);
        purge(&models[i]);
    }
}

Test(log, few_entries_are_indexed) {
    Model model;
    add_room(&model, 0);
    add_entries(&model, 0, 64);
    cr_expect_eq(query_int("SELECT count(*) FROM indexed_log WHERE room = ?", model.serial), 2);
}

// Otherwise a move's cost would grow with the store.
Test(log, no_statement_steps_through_another_rooms_entries) {
    Random random = {2};
    Model other;
    add_room(&other, 1);
    while (other.length < 2000)
        add_entries(&other, 0, MOST_AT_ONCE);
    Model model;
    add_room(&model, 0);
    for (int round = 0; round < 3; round++) {
        add_entries(&model, 0, MOST_AT_ONCE);
        add_round(&model);
    }
    delete_round(&model, 2);
    check(&model, &random);
    purge(&model);
    sqlite3 *db = sqlite_of(writer)->db;
    for (sqlite3_stmt *statement = NULL; (statement = sqlite3_next_stmt(db, statement));)
        if (!strstr(sqlite3_sql(statement), "count(*)"))
            cr_expect_lt(sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_FULLSCAN_STEP, false) +
                             sqlite3_stmt_status(statement, SQLITE_STMTSTATUS_AUTOINDEX, false),
                         other.length - 1, "%s", sqlite3_sql(statement));
}
