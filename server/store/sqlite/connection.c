#include "store/sqlite/connection.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/sqlite/folder.h"
#include "store/sqlite/log.h"
#include "store/sqlite/mark.h"

void sqlite_describe_error(sqlite3 *db, char *text, size_t size) {
    int kind = sqlite3_errcode(db);
    int cause = kind == SQLITE_IOERR || kind == SQLITE_CANTOPEN ? sqlite3_system_errno(db) : 0;
    snprintf(text, size, "%s%s%s (SQLite error %d)", sqlite3_errmsg(db), cause ? ": " : "",
             cause ? strerror(cause) : "", sqlite3_extended_errcode(db));
}

bool sqlite_note_error(SqliteConnection *connection) {
    connection->error_code = sqlite3_extended_errcode(connection->db);
    sqlite_describe_error(connection->db, connection->base.error, sizeof connection->base.error);
    if (connection->base.job)
        connection->base.job->status = STORE_FAILED;
    return false;
}

static void bind(sqlite3_stmt *statement, int number, const SqlValue *value) {
    if (value->is_null)
        sqlite3_bind_null(statement, number);
    else if (value->type == SQL_TYPE_INT)
        sqlite3_bind_int64(statement, number, value->integer);
    else if (value->type == SQL_TYPE_TEXT)
        sqlite3_bind_text(statement, number, value->bytes, -1, SQLITE_STATIC);
    else
        sqlite3_bind_blob(statement, number, value->bytes, sizeof(SecretHash), SQLITE_STATIC);
}

static StoreStatus next_row(SqlQuery *query) {
    int result = sqlite3_step(query->handle);
    if (result == SQLITE_ROW)
        return STORE_OK;
    if (result == SQLITE_DONE)
        return STORE_MISSING;
    sqlite_note_error(sqlite_of(query->connection));
    return STORE_FAILED;
}

static bool start(SqlQuery *query, const SqlValue *values, bool has_rows) {
    SqliteConnection *connection = sqlite_of(query->connection);
    sqlite3_stmt *statement = query->handle;
    if (!statement && sqlite3_prepare_v3(connection->db, query->sql, -1, SQLITE_PREPARE_PERSISTENT,
                                         &statement, NULL) != SQLITE_OK)
        return sqlite_note_error(connection);
    query->handle = statement;
    sqlite3_reset(statement);
    int count = values ? sqlite3_bind_parameter_count(statement) : 0;
    for (int i = 0; i < count; i++)
        bind(statement, i + 1, &values[i]);
    return has_rows || next_row(query) == STORE_MISSING;
}

static SqlValue column(SqlQuery *query, int index, SqlType type) {
    sqlite3_stmt *row = query->handle;
    SqlValue value = {.type = type, .is_null = sqlite3_column_type(row, index) == SQLITE_NULL};
    if (type == SQL_TYPE_INT)
        value.integer = sqlite3_column_int64(row, index);
    else if (type == SQL_TYPE_TEXT)
        value.bytes = sqlite3_column_text(row, index);
    else if (sqlite3_column_bytes(row, index) == sizeof(SecretHash))
        value.bytes = sqlite3_column_blob(row, index);
    return value;
}

// A command cannot know whether its commit will be a journal's first, so each has a mark.
static bool begin_writing(SqliteConnection *connection) {
    if (!sql_run(&connection->base, "BEGIN IMMEDIATE", NULL))
        return false;
    if (checkpoints_file_is_replaced(&connection->checkpoints)) {
        snprintf(connection->base.error, sizeof connection->base.error,
                 SQLITE_STORE_NAME " was replaced while the server ran: stop it, and use `gridhall restore`");
        return false;
    }
    bool needs_mark = connection->is_command || connection->checkpoints.is_mark_due;
    return !needs_mark || mark_renew(connection->db) || sqlite_note_error(connection);
}

static bool begin(StoreConnection *connection, SqlMode mode) {
    sqlite_of(connection)->error_code = SQLITE_OK;
    if (mode == SQL_WRITING)
        return begin_writing(sqlite_of(connection));
    return mode == SQL_SINGLY || sql_run(connection, "BEGIN", NULL);
}

static void leave_rows(StoreConnection *connection) {
    for (int i = 0; i < connection->query_count; i++)
        if (sqlite3_stmt_busy(connection->queries[i].handle))
            sqlite3_reset(connection->queries[i].handle);
}

// A commit counts once its last page is in the journal, so one whose write failed never will.
// After any other failure, of the sync above all, a restart may still find it there.
static StoreStatus commit(StoreConnection *connection) {
    leave_rows(connection);
    if (sql_run(connection, "COMMIT", NULL))
        return STORE_OK;
    int code = sqlite_of(connection)->error_code;
    return code == SQLITE_FULL || code == SQLITE_IOERR_WRITE ? STORE_FAILED : STORE_UNKNOWN;
}

static void end(StoreConnection *connection) {
    sqlite3 *db = sqlite_of(connection)->db;
    leave_rows(connection);
    if (!sqlite3_get_autocommit(db))
        sqlite3_exec(db, "ROLLBACK", NULL, NULL, NULL);
    if (sqlite_lacks_space(sqlite_of(connection)))
        checkpoints_make_space(&sqlite_of(connection)->checkpoints);
}

// Some pages at a time, which keeps the commit short.
static bool release_space(StoreConnection *base) {
    SqliteConnection *connection = sqlite_of(base);
    return sqlite3_exec(connection->db, "PRAGMA incremental_vacuum(256)", NULL, NULL, NULL) == SQLITE_OK ||
           sqlite_note_error(connection);
}

// A server may have started since a command opened the store.
static bool may_fold(SqliteConnection *connection) {
    if (connection->is_command)
        return folder_try_sharing(connection->folder_lock);
    return !checkpoints_file_is_replaced(&connection->checkpoints);
}

static void close_connection(StoreConnection *base) {
    SqliteConnection *connection = sqlite_of(base);
    for (int i = 0; i < base->query_count; i++)
        sqlite3_finalize(base->queries[i].handle);
    if (connection->folds_on_close && may_fold(connection))
        sqlite3_db_config(connection->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, NULL);
    sqlite3_close(connection->db);
    checkpoints_free(&connection->checkpoints);
    if (connection->folder_lock >= 0)
        close(connection->folder_lock);
    free(connection);
}

SqliteConnection *sqlite_create(void) {
    // Counting its memory would take a lock for each allocation. Only the first call has an effect.
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    static const SqlDriver DRIVER = {&SQLITE_LOG, begin, start,         next_row,        column,
                                     commit,      end,   release_space, close_connection};
    SqliteConnection *connection = memory_zeroed(sizeof *connection);
    connection->base.driver = &DRIVER;
    connection->folder_lock = -1;
    return connection;
}
