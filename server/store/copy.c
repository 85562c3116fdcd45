// Copies a SQLite store into PostgreSQL, and reads it back before the commit.
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/log.h"
#include "base/memory.h"
#include "store/commands.h"
#include "store/internal.h"
#include "store/postgres/open.h"
#include "store/sqlite/open.h"

enum { ROOMS, ROUNDS, LOG, MOST_COLUMNS = 16 };

static const char TYPE_LETTERS[] = {[SQL_TYPE_INT] = 'i', [SQL_TYPE_TEXT] = 't', [SQL_TYPE_HASH] = 'h', '\0'};

// `types` has one of those letters for each column.
static const struct {
    const char *name;
    const char *columns;
    const char *types;
} TABLES[] = {
    [ROOMS] =
        {"rooms",
         "serial, id, game, options, invite_hash, listed, chat, created_ms, is_played, active_ms, wins, "
         "first_id, previous_id, next_id",
         "ittthitiiitttt"},
    [ROUNDS] =
        {"rounds",
         "room, number, rules, seed, started_ms, first_seq, first_place, names, tick, seq, seq_ceiling, "
         "status, is_over, waits, people, outcome",
         "iiiiiiitiiitiiit"},
    [LOG] = {"log", SQL_ENTRY_COLUMNS, "iiiiittti"},
    {"seats", "room, seat, key_hash, name, first_round, is_awaited, has_joined, member", "ithtiiit"},
    {"results",
     "ordinal, room, round, board, listed, score, demerit, tie_break, ended_ms, key_hash, player_hash, "
     "had_place, is_beaten",
     "iiitiiiiihhii"},
    {"matches", "key_hash, room, seat, round", "hiti"},
    {"reservations", "room, seat, key_hash, name, is_withdrawn", "ithti"},
    {"seekers", "room, pool, until_ms, online_at", "itii"},
    {"ties", "player_hash, room, key_hash, seats, active_ms, waits, people, left_seats, left_round, left_ms",
     "hihiiiiiii"},
    {"bans", "room, number, key_hash, player_hash", "iihh"},
    {"awards", "player_hash, game, level, stars, score", "httii"},
    {"maps", "id, player_hash, game, saved_ms, options", "thtit"},
    {"removals", "room, id", "it"},
    {"erasures", "room, player, name", "itt"},
    {"bars", "player, address, until_ms, takes_addresses", "ttii"},
};

// The sum of the rows' hashes, which does not depend on their order.
typedef struct {
    int64_t rows;
    unsigned char sum[crypto_generichash_BYTES];
} Digest;

// The texts must last as long as the connections.
typedef struct {
    Buffer count;
    Buffer select;
    Buffer insert;
    Buffer declare;
    Buffer fetch;
    Digest source;
} TableCopy;

typedef struct {
    StoreWrite write;
    StoreConnection *source;
    TableCopy tables[COUNT_OF(TABLES)];
} Copy;

static void read_row(SqlQuery *query, const char *types, SqlValue *values, Digest *digest) {
    crypto_generichash_state state;
    unsigned char hash[sizeof digest->sum];
    crypto_generichash_init(&state, NULL, 0, sizeof hash);
    for (int i = 0; types[i]; i++) {
        SqlType type = (SqlType)(strchr(TYPE_LETTERS, types[i]) - TYPE_LETTERS);
        SqlValue *value = &values[i];
        *value = query->connection->driver->column(query, i, type);
        crypto_generichash_update(&state, &(unsigned char){value->is_null}, 1);
        crypto_generichash_update(&state, (const unsigned char *)&value->integer, sizeof value->integer);
        if (value->bytes)
            crypto_generichash_update(&state, value->bytes,
                                      type == SQL_TYPE_TEXT ? strlen(value->bytes) + 1 : sizeof(SecretHash));
    }
    crypto_generichash_final(&state, hash, sizeof hash);
    sodium_add(digest->sum, hash, sizeof hash);
    digest->rows++;
}

static bool fail(StoreConnection *target, const char *problem, const char *detail) {
    snprintf(target->error, sizeof target->error, "%s%.180s", problem, detail);
    return false;
}

static bool copy_table(Copy *copy, size_t index, StoreConnection *target) {
    TableCopy *table = &copy->tables[index];
    StoreStatus status = sql_find(target, buffer_text(&table->count), NULL);
    if (status != STORE_MISSING)
        return status == STORE_OK && fail(target, "the database already has rooms", "");
    SqlQuery *query = sql_query(copy->source, buffer_text(&table->select), NULL);
    SqlValue values[MOST_COLUMNS];
    while ((status = sql_next_row(query)) == STORE_OK) {
        read_row(query, TABLES[index].types, values, &table->source);
        if (!sql_run(target, buffer_text(&table->insert), values))
            return false;
    }
    return status == STORE_MISSING || fail(target, "reading it failed: ", copy->source->error);
}

static bool check_table(Copy *copy, size_t index, StoreConnection *target) {
    TableCopy *table = &copy->tables[index];
    Digest digest = {0};
    SqlValue values[MOST_COLUMNS];
    if (!sql_run(target, buffer_text(&table->declare), NULL))
        return false;
    for (int64_t before = -1; digest.rows > before;) {
        before = digest.rows;
        SqlQuery *query = sql_query(target, buffer_text(&table->fetch), NULL);
        if (!query)
            return false;
        while (sql_next_row(query) == STORE_OK)
            read_row(query, TABLES[index].types, values, &digest);
    }
    return (digest.rows == table->source.rows &&
            memcmp(digest.sum, table->source.sum, sizeof digest.sum) == 0) ||
           fail(target, "the copy differs from the original in the table ", TABLES[index].name);
}

// New rooms and results count on from the copied ones.
static bool copy_counters(StoreConnection *target) {
    return sql_run(target,
                   "SELECT setval(pg_get_serial_sequence('rooms', 'serial'), "
                   "  greatest((SELECT max(serial) FROM rooms), (SELECT max(room) FROM removals))), "
                   "setval(pg_get_serial_sequence('results', 'ordinal'), (SELECT max(ordinal) FROM results))",
                   NULL) &&
           sql_run(target, "ANALYZE rooms, rounds, log, seats, results, matches, ties", NULL);
}

static bool copy_all(StoreWrite *write, StoreConnection *target) {
    Copy *copy = CONTAINER_OF(write, Copy, write);
    bool is_copied = sql_run(target, "LOCK rooms IN EXCLUSIVE MODE", NULL);
    for (size_t i = 0; is_copied && i < COUNT_OF(TABLES); i++)
        is_copied = copy_table(copy, i, target);
    for (size_t i = 0; is_copied && i < COUNT_OF(TABLES); i++)
        is_copied = check_table(copy, i, target);
    return is_copied && copy_counters(target);
}

static void write_statements(TableCopy *table, const char *name, const char *columns, size_t count) {
    buffer_printf(&table->count, "SELECT 1 FROM %s LIMIT 1", name);
    buffer_printf(&table->select, "SELECT %s FROM %s", columns, name);
    buffer_printf(&table->insert, "INSERT INTO %s (%s) VALUES (?", name, columns);
    for (size_t i = 1; i < count; i++)
        buffer_printf(&table->insert, ", ?");
    buffer_printf(&table->insert, ")");
    buffer_printf(&table->declare, "DECLARE copied_%s NO SCROLL CURSOR FOR SELECT %s FROM %s", name, columns,
                  name);
    buffer_printf(&table->fetch, "FETCH 1000 FROM copied_%s", name);
}

static void free_statements(TableCopy *table) {
    buffer_free(&table->count);
    buffer_free(&table->select);
    buffer_free(&table->insert);
    buffer_free(&table->declare);
    buffer_free(&table->fetch);
}

bool store_copy(const char *folder, const char *url, StoreSize *size) {
    Copy copy = {.write.work = copy_all, .source = sqlite_open_existing(folder, SQLITE_FOR_MOVING)};
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        write_statements(&copy.tables[i], TABLES[i].name, TABLES[i].columns, strlen(TABLES[i].types));
    StoreConnection *target = copy.source ? postgres_open(url, NULL) : NULL;
    bool is_copied = target && write_alone(target, &copy.write) == STORE_OK;
    if (target && !is_copied)
        log_failure("cannot copy the store in %s: %s", folder, target->error);
    sql_close(target);
    sql_close(copy.source);
    *size = (StoreSize){copy.tables[ROOMS].source.rows, copy.tables[ROUNDS].source.rows,
                        copy.tables[LOG].source.rows};
    for (size_t i = 0; i < COUNT_OF(TABLES); i++)
        free_statements(&copy.tables[i]);
    return is_copied;
}
