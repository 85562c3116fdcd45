#include "store/sqlite_connection.h"

#include <stdio.h>
#include <string.h>

bool sqlite_note_error(StoreConnection *connection) {
    connection->error_code = sqlite3_extended_errcode(connection->db);
    int kind = sqlite3_errcode(connection->db);
    int cause = kind == SQLITE_IOERR || kind == SQLITE_CANTOPEN ? sqlite3_system_errno(connection->db) : 0;
    snprintf(connection->error, sizeof connection->error, "%s%s%s (SQLite error %d)",
             sqlite3_errmsg(connection->db), cause ? ": " : "", cause ? strerror(cause) : "",
             connection->error_code);
    return false;
}

const char *backend_error(const StoreConnection *connection) {
    return connection->error;
}

static sqlite3_stmt *prepare(StoreConnection *connection, const char *sql) {
    for (int i = 0; i < SQLITE_KEPT_STATEMENTS; i++) {
        sqlite3_stmt **prepared = &connection->statements[i].prepared;
        if (!*prepared) {
            connection->statements[i].sql = sql;
            sqlite3_prepare_v3(connection->db, sql, -1, SQLITE_PREPARE_PERSISTENT, prepared, NULL);
        }
        if (connection->statements[i].sql == sql)
            return *prepared;
    }
    return NULL;
}

static void bind(sqlite3_stmt *statement, int number, const SqlValue *value) {
    if (value->type == SQLITE_INTEGER)
        sqlite3_bind_int64(statement, number, value->integer);
    else if (value->type == SQLITE_TEXT)
        sqlite3_bind_text(statement, number, value->bytes, -1, SQLITE_STATIC);
    else
        sqlite3_bind_blob(statement, number, value->bytes, sizeof(SecretHash), SQLITE_STATIC);
}

sqlite3_stmt *sqlite_query(StoreConnection *connection, const char *sql, const SqlValue *values) {
    sqlite3_stmt *statement = prepare(connection, sql);
    if (!statement) {
        sqlite_note_error(connection);
        return NULL;
    }
    sqlite3_reset(statement);
    int count = values ? sqlite3_bind_parameter_count(statement) : 0;
    for (int i = 0; i < count; i++)
        bind(statement, i + 1, &values[i]);
    return statement;
}

StoreStatus sqlite_next_row(StoreConnection *connection, sqlite3_stmt *query) {
    if (!query)
        return STORE_FAILED;
    int result = sqlite3_step(query);
    if (result == SQLITE_ROW)
        return STORE_OK;
    if (result == SQLITE_DONE)
        return STORE_MISSING;
    sqlite_note_error(connection);
    return STORE_FAILED;
}

bool sqlite_run(StoreConnection *connection, const char *sql, const SqlValue *values) {
    return sqlite_next_row(connection, sqlite_query(connection, sql, values)) == STORE_MISSING;
}

const char *sqlite_column_text(sqlite3_stmt *query, int column) {
    const char *text = (const char *)sqlite3_column_text(query, column);
    return text ? text : "";
}

RoomId sqlite_column_id(sqlite3_stmt *query, int column) {
    const char *text = sqlite_column_text(query, column);
    return room_id_read(text, strlen(text));
}

void sqlite_reset_queries(StoreConnection *connection) {
    for (int i = 0; i < SQLITE_KEPT_STATEMENTS && connection->statements[i].prepared; i++)
        sqlite3_reset(connection->statements[i].prepared);
}

void sqlite_end_transaction(StoreConnection *connection) {
    sqlite_reset_queries(connection);
    if (!sqlite3_get_autocommit(connection->db))
        sqlite3_exec(connection->db, "ROLLBACK", NULL, NULL, NULL);
}
