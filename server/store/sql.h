// A connection to either database. All of it blocks, and one thread uses a connection at a time.
//
// Statements are written once, in the SQL that both speak, with SQLite's `?` and `?N` for values.
// Flags are the integers 0 and 1.
#pragma once

#include "store/store.h"

typedef enum { SQL_TYPE_INT, SQL_TYPE_TEXT, SQL_TYPE_HASH } SqlType;

typedef struct {
    SqlType type;
    bool is_null;
    int64_t integer;
    const void *bytes;
} SqlValue;

#define SQL_INT(value) ((SqlValue){.type = SQL_TYPE_INT, .integer = (value)})
#define SQL_INT_OR_NULL(value) ((SqlValue){.type = SQL_TYPE_INT, .is_null = (value) < 0, .integer = (value)})
#define SQL_TEXT(text) sql_bytes(SQL_TYPE_TEXT, text)
#define SQL_HASH(hash) sql_bytes(SQL_TYPE_HASH, hash)
#define SQL_VALUES(...) ((const SqlValue[]){__VA_ARGS__})

static inline SqlValue sql_bytes(SqlType type, const void *bytes) {
    return (SqlValue){.type = type, .is_null = !bytes, .bytes = bytes};
}

static inline SqlValue sql_hash_or_null(const SecretHash *hash) {
    return SQL_HASH(secret_is_none(hash) ? NULL : hash);
}

static inline SqlValue sql_id_or_null(const RoomId *id) {
    return SQL_TEXT(id->text[0] ? id->text : NULL);
}

// A statement, prepared once, and its rows until it is run again or the transaction ends.
typedef struct {
    const char *sql;
    StoreConnection *connection;
    void *handle; // these are the driver's
    bool is_prepared;
    int value_count;
    int row;
} SqlQuery;

typedef enum {
    SQL_READING, // one snapshot
    SQL_WRITING,
    SQL_SINGLY, // no transaction: each query commits by itself
} SqlMode;

#define SQL_ENTRY_COLUMNS "room, place, seq, ms, tick, seat, action, clock, waits"
#define SQL_ENTRY_VALUES(room, entry)                                                                        \
    SQL_INT(room), SQL_INT((entry)->index), SQL_INT((entry)->seq), SQL_INT((entry)->ms),                     \
        SQL_INT_OR_NULL((entry)->tick), SQL_TEXT((entry)->seat), SQL_TEXT((entry)->action),                  \
        SQL_TEXT((entry)->clock), SQL_INT((entry)->waits)

// Each database keeps the log in its own way. Other statements see it through two views: `last_entries` has
// each room's last, and `indexed_log` at least every 32nd entry and the last before each gap.
typedef struct {
    // They follow the room's last. With `may_repeat`, those that are there already are passed over.
    bool (*add)(StoreConnection *connection, int64_t room, const StoredEntry *entries, int64_t count,
                bool may_repeat);
    bool (*delete_range)(StoreConnection *connection, int64_t room, int64_t first, int64_t end);
    const char *select_range; // SQL_ENTRY_COLUMNS in their order, for the same three values
} SqlLog;

typedef struct {
    const SqlLog *log;
    bool (*begin)(StoreConnection *connection, SqlMode mode);
    bool (*start)(SqlQuery *query, const SqlValue *values, bool has_rows);
    StoreStatus (*next_row)(SqlQuery *query);
    // A hash of the wrong length is not NULL, but has no `bytes`.
    SqlValue (*column)(SqlQuery *query, int column, SqlType type);
    StoreStatus (*commit)(StoreConnection *connection);
    void (*end)(StoreConnection *connection); // rolls back what is open, and keeps `error`
    bool (*release_space)(StoreConnection *connection);
    void (*close)(StoreConnection *connection);
} SqlDriver;

enum { SQL_KEPT_QUERIES = 160 };

// The start of each driver's own struct.
struct StoreConnection {
    const SqlDriver *driver;
    bool is_shared;  // with other nodes
    int64_t lease;   // of the node, or 0
    bool is_fenced;  // the lease is gone, or can no longer be trusted
    bool has_failed; // its last transaction of writes
    StoreJob *job;   // whose statements are being run; it is marked STORE_FAILED if one of them fails
    char error[240]; // why it last failed
    int query_count;
    SqlQuery queries[SQL_KEPT_QUERIES];
};

// `sql` lasts as long as the connection: its address finds the prepared statement.
// NULL on failure, which sql_next_row takes too.
SqlQuery *sql_query(StoreConnection *connection, const char *sql, const SqlValue *values);

// STORE_MISSING after the last row. It may fetch them all at once, so a query needs a bound.
StoreStatus sql_next_row(SqlQuery *query);

// A statement that gives no rows. It may only be queued, and then fails at a later call.
bool sql_run(StoreConnection *connection, const char *sql, const SqlValue *values);

// STORE_OK if the query gives a row.
StoreStatus sql_find(StoreConnection *connection, const char *sql, const SqlValue *values);

// NULL reads as 0, or as empty.
int64_t sql_int(SqlQuery *query, int column);
const char *sql_text(SqlQuery *query, int column);
char *sql_text_copy(SqlQuery *query, int column); // the caller frees it
RoomId sql_room_id(SqlQuery *query, int column);

// False for NULL. A damaged hash reads as all zeroes, which no secret matches.
bool sql_hash(SqlQuery *query, int column, SecretHash *hash);

// Fails the job that is being run, as a statement would. Returns false.
bool sql_refuse(StoreConnection *connection, const char *cause);

// Takes NULL too.
void sql_close(StoreConnection *connection);
