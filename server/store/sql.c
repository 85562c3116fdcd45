#include "store/sql.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

static SqlQuery *start(StoreConnection *connection, const char *sql, const SqlValue *values, bool has_rows) {
    SqlQuery *query = connection->queries;
    SqlQuery *end = query + connection->query_count;
    while (query < end && query->sql != sql)
        query++;
    if (query == end) {
        assert(connection->query_count < SQL_KEPT_QUERIES);
        connection->query_count++;
        *query = (SqlQuery){.sql = sql, .connection = connection};
    }
    return connection->driver->start(query, values, has_rows) ? query : NULL;
}

SqlQuery *sql_query(StoreConnection *connection, const char *sql, const SqlValue *values) {
    return start(connection, sql, values, true);
}

StoreStatus sql_next_row(SqlQuery *query) {
    return query ? query->connection->driver->next_row(query) : STORE_FAILED;
}

bool sql_run(StoreConnection *connection, const char *sql, const SqlValue *values) {
    return start(connection, sql, values, false) != NULL;
}

StoreStatus sql_find(StoreConnection *connection, const char *sql, const SqlValue *values) {
    return sql_next_row(sql_query(connection, sql, values));
}

int64_t sql_int(SqlQuery *query, int column) {
    return query->connection->driver->column(query, column, SQL_TYPE_INT).integer;
}

const char *sql_text(SqlQuery *query, int column) {
    SqlValue value = query->connection->driver->column(query, column, SQL_TYPE_TEXT);
    return value.is_null ? "" : value.bytes;
}

char *sql_text_copy(SqlQuery *query, int column) {
    return memory_checked(strdup(sql_text(query, column)));
}

RoomId sql_room_id(SqlQuery *query, int column) {
    const char *text = sql_text(query, column);
    return room_id_read(text, strlen(text));
}

bool sql_hash(SqlQuery *query, int column, SecretHash *hash) {
    SqlValue value = query->connection->driver->column(query, column, SQL_TYPE_HASH);
    *hash = (SecretHash){0};
    if (value.bytes)
        memcpy(hash, value.bytes, sizeof *hash);
    return !value.is_null;
}

bool sql_refuse(StoreConnection *connection, const char *cause) {
    snprintf(connection->error, sizeof connection->error, "%s", cause);
    if (connection->job)
        connection->job->status = STORE_FAILED;
    return false;
}

void sql_close(StoreConnection *connection) {
    if (connection)
        connection->driver->close(connection);
}
