#include "store/postgres/connection.h"

#include <endian.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "store/postgres/log.h"

enum {
    PATIENCE_MS = 4000, // above a statement's own limit, and below a lease
    MOST_VALUES = 16,
    BINARY = 1,
};

static const char READ_ONLY_STATE[] = "25006";

// How often a connection of this process has dialled again because its server was read-only.
static atomic_uint server_changes;

static const Oid TYPE_OIDS[] = {[SQL_TYPE_INT] = 20, [SQL_TYPE_TEXT] = 25, [SQL_TYPE_HASH] = 17};

// libpq quotes a value that it cannot read, and a wrong separator makes the password part of one.
bool postgres_note_error(PostgresConnection *connection, const char *message) {
    char *error = connection->base.error;
    snprintf(error, sizeof connection->base.error, "%.*s", (int)strcspn(message, "\n"), message);
    char *secret = strcasestr(error, "password=");
    if (secret)
        *secret = '\0';
    return false;
}

static void clear_rows(SqlQuery *query) {
    pq.clear(query->handle);
    query->handle = NULL;
}

static void hang_up(PostgresConnection *connection) {
    pq.finish(connection->link);
    connection->link = NULL;
    connection->queued_count = 0;
    connection->is_in_transaction = false;
    for (int i = 0; i < connection->base.query_count; i++)
        connection->base.queries[i].is_prepared = false;
}

// The server may still be in the transaction, and may even commit it.
static bool break_off(PostgresConnection *connection, const char *cause) {
    postgres_note_error(connection, cause ? cause : pq.errorMessage(connection->link));
    connection->base.is_fenced = true;
    hang_up(connection);
    return false;
}

static bool await_result(PostgresConnection *connection) {
    static const int WAITS_MS[] = {
        [PQ_NOTHING_HELD] = PATIENCE_MS, [PQ_INPUT_HELD] = 0, [PQ_INPUT_MAYBE_HELD] = 5};
    PGconn *link = connection->link;
    for (int64_t silent_ms = 0; pq.isBusy(link);) {
        int is_unsent = pq.flush(link);
        if (is_unsent < 0)
            return break_off(connection, NULL);
        // Sending may have read what was waited for.
        if (!pq.isBusy(link))
            break;
        struct pollfd socket = {.fd = pq.socket(link), .events = POLLIN | (is_unsent ? POLLOUT : 0)};
        int wait_ms = WAITS_MS[pq_held_input(link)];
        silent_ms = poll(&socket, 1, wait_ms) == 0 ? silent_ms + wait_ms : 0;
        if (connection->is_node && silent_ms >= PATIENCE_MS)
            return break_off(connection, "the database does not answer");
        if (!pq.consumeInput(link))
            return break_off(connection, NULL);
    }
    return pq.status(link) == CONNECTION_OK || break_off(connection, NULL);
}

static void note_refusal(PostgresConnection *connection, const PGresult *result, StoreJob *job) {
    const char *state = pq.resultErrorField(result, PG_DIAG_SQLSTATE);
    const char *message = pq.resultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    postgres_note_error(connection, message ? message : pq.errorMessage(connection->link));
    if (state && strcmp(state, POSTGRES_FENCED_STATE) == 0)
        connection->base.is_fenced = true;
    if (state && strcmp(state, READ_ONLY_STATE) == 0)
        connection->is_read_only = true;
    if (job)
        job->status = STORE_FAILED;
}

// Takes over the result of the queued statement `index`. False unless that was carried out.
static bool take_result(PostgresConnection *connection, int index, PGresult *result) {
    ExecStatusType status = pq.resultStatus(result);
    bool is_done = status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK;
    bool is_queued = index < connection->queued_count;
    SqlQuery *query = is_queued ? connection->queued[index].query : NULL;
    if (status == PGRES_FATAL_ERROR)
        note_refusal(connection, result, is_queued ? connection->queued[index].job : NULL);
    if (query && connection->queued[index].is_preparation)
        query->is_prepared = is_done;
    if (query && status == PGRES_TUPLES_OK) {
        clear_rows(query);
        query->handle = result;
        query->row = -1;
    } else
        pq.clear(result);
    return is_done;
}

// Sends what is queued, and says how many of its statements were carried out; -1 if nobody knows.
static int exchange(PostgresConnection *connection) {
    int done = 0;
    if (!pq.pipelineSync(connection->link))
        break_off(connection, NULL);
    for (int index = 0; connection->link && await_result(connection);) {
        PGresult *result = pq.getResult(connection->link);
        if (!result)
            index++;
        else if (pq.resultStatus(result) != PGRES_PIPELINE_SYNC)
            done += take_result(connection, index, result) ? 1 : -(index == connection->queued_count);
        else {
            pq.clear(result);
            connection->queued_count = 0;
            return done;
        }
    }
    return -1;
}

static bool exchange_all(PostgresConnection *connection) {
    int count = connection->queued_count;
    return exchange(connection) == count;
}

static bool note_queued(PostgresConnection *connection, SqlQuery *query, bool is_preparation, int is_sent) {
    if (!is_sent)
        return break_off(connection, NULL);
    int index = connection->queued_count++;
    connection->queued[index].query = query;
    connection->queued[index].job = connection->base.job;
    connection->queued[index].is_preparation = is_preparation;
    return true;
}

// `?` is the value after the highest so far, and `?N` the Nth. Returns how many there are.
static int translate(const char *sql, Buffer *text) {
    int count = 0;
    for (size_t plain = 0; plain = strcspn(sql, "?"), buffer_append(text, sql, plain), sql[plain];) {
        char *rest = (char *)sql + plain + 1;
        int number = *rest >= '1' && *rest <= '9' ? (int)strtol(rest, &rest, 10) : count + 1;
        count = number > count ? number : count;
        buffer_printf(text, "$%d", number);
        sql = rest;
    }
    return count;
}

static bool queue_preparation(PostgresConnection *connection, SqlQuery *query, const char *name,
                              const SqlValue *values) {
    Buffer text = {0};
    Oid types[MOST_VALUES];
    query->value_count = translate(query->sql, &text);
    for (int i = 0; values && i < query->value_count; i++)
        types[i] = TYPE_OIDS[values[i].type];
    int is_sent = pq.sendPrepare(connection->link, name, buffer_text(&text), query->value_count, types);
    buffer_free(&text);
    query->is_prepared = true;
    return note_queued(connection, query, true, is_sent);
}

static bool queue_run(PostgresConnection *connection, SqlQuery *query, const char *name,
                      const SqlValue *values) {
    uint64_t integers[MOST_VALUES];
    const char *bytes[MOST_VALUES];
    int lengths[MOST_VALUES] = {0};
    int formats[MOST_VALUES];
    for (int i = 0; values && i < query->value_count; i++) {
        const SqlValue *value = &values[i];
        integers[i] = htobe64((uint64_t)value->integer);
        formats[i] = value->type != SQL_TYPE_TEXT;
        lengths[i] = value->type == SQL_TYPE_INT ? sizeof *integers : sizeof(SecretHash);
        bytes[i] = value->type == SQL_TYPE_INT ? (const void *)&integers[i] : value->bytes;
        if (value->is_null)
            bytes[i] = NULL;
    }
    return note_queued(
        connection, query, false,
        pq.sendQueryPrepared(connection->link, name, query->value_count, bytes, lengths, formats, BINARY));
}

static bool start(SqlQuery *query, const SqlValue *values, bool has_rows) {
    PostgresConnection *connection = postgres_of(query->connection);
    int index = (int)(query - connection->base.queries);
    const char name[] = {(char)('a' + index / 16), (char)('a' + index % 16), '\0'};
    clear_rows(query);
    return connection->link &&
           (connection->queued_count + 2 <= POSTGRES_MOST_QUEUED || exchange_all(connection)) &&
           (query->is_prepared || queue_preparation(connection, query, name, values)) &&
           queue_run(connection, query, name, values) &&
           ((!has_rows && connection->mode != SQL_SINGLY) || exchange_all(connection));
}

static StoreStatus next_row(SqlQuery *query) {
    return ++query->row < pq.ntuples(query->handle) ? STORE_OK : STORE_MISSING;
}

// Integers and truth values come in as many bytes as their type has, the highest first.
static SqlValue column(SqlQuery *query, int index, SqlType type) {
    SqlValue value = {.type = type, .is_null = pq.getisnull(query->handle, query->row, index)};
    const char *bytes = pq.getvalue(query->handle, query->row, index);
    int length = pq.getlength(query->handle, query->row, index);
    if (type == SQL_TYPE_INT) {
        uint64_t bits = length > 0 && (bytes[0] & 0x80) ? UINT64_MAX : 0;
        for (int i = 0; i < length; i++)
            bits = bits << 8U | (unsigned char)bytes[i];
        value.integer = (int64_t)bits;
    } else if (!value.is_null && (type == SQL_TYPE_TEXT || length == sizeof(SecretHash)))
        value.bytes = bytes;
    return value;
}

// Whatever ended a lease may have broken the idle connections too, in silence. And a server that has
// something to say between transactions is saying goodbye.
static bool is_stale(const PostgresConnection *connection) {
    return connection->is_read_only || connection->dialled_after != server_changes ||
           connection->dialled_under != connection->base.lease ||
           poll(&(struct pollfd){.fd = pq.socket(connection->link), .events = POLLIN}, 1, 0) != 0;
}

static bool connect_if_need_be(PostgresConnection *connection) {
    if (connection->link && is_stale(connection))
        hang_up(connection);
    if (connection->link)
        return true;
    connection->dialled_under = connection->base.lease;
    connection->dialled_after = server_changes;
    connection->link = postgres_dial(connection);
    if (!connection->link)
        return false;
    if (connection->is_read_only)
        connection->dialled_after = ++server_changes;
    connection->is_read_only = false;
    return (pq.setnonblocking(connection->link, true) == 0 && pq.enterPipelineMode(connection->link)) ||
           break_off(connection, NULL);
}

// The fence: it locks the node's row, which must go before any of its rooms can be claimed.
static bool hold_lease(StoreConnection *connection) {
    return connection->lease == 0 ||
           sql_run(connection, "SELECT hold_lease(?)", SQL_VALUES(SQL_INT(connection->lease)));
}

static bool begin(StoreConnection *base, SqlMode mode) {
    PostgresConnection *connection = postgres_of(base);
    base->is_fenced = false;
    connection->mode = mode;
    if (!connect_if_need_be(connection))
        return false;
    connection->is_in_transaction = mode != SQL_SINGLY;
    if (mode == SQL_READING)
        return sql_run(base, "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", NULL);
    return mode == SQL_SINGLY || (sql_run(base, "BEGIN", NULL) && hold_lease(base));
}

// It has failed for certain only if the server refused something that came before it.
static StoreStatus commit(StoreConnection *base) {
    PostgresConnection *connection = postgres_of(base);
    if (!sql_run(base, "COMMIT", NULL))
        return connection->link ? STORE_FAILED : STORE_UNKNOWN;
    int count = connection->queued_count;
    int done = exchange(connection);
    if (done < count)
        return done < 0 || done == count - 1 ? STORE_UNKNOWN : STORE_FAILED;
    connection->is_in_transaction = false;
    return STORE_OK;
}

static void end(StoreConnection *base) {
    PostgresConnection *connection = postgres_of(base);
    if (connection->is_in_transaction) {
        char error[sizeof base->error];
        memcpy(error, base->error, sizeof error);
        // What is queued may fail, and take the first try with it.
        for (int tries = 0; connection->is_in_transaction && tries < 2; tries++)
            connection->is_in_transaction = !sql_query(base, "ROLLBACK", NULL) && connection->link;
        if (connection->is_in_transaction)
            hang_up(connection);
        memcpy(base->error, error, sizeof error);
    }
    for (int i = 0; i < base->query_count; i++)
        clear_rows(&base->queries[i]);
}

// Autovacuum sees to it.
static bool release_space(StoreConnection *connection) {
    (void)connection;
    return true;
}

static void close_connection(StoreConnection *base) {
    hang_up(postgres_of(base));
    end(base);
    free(base);
}

PostgresConnection *postgres_create(const char *url, const char *session, bool is_node) {
    static const SqlDriver DRIVER = {&POSTGRES_LOG, begin, start,         next_row,        column,
                                     commit,        end,   release_space, close_connection};
    PostgresConnection *connection = memory_zeroed(sizeof *connection);
    connection->base.driver = &DRIVER;
    connection->base.is_shared = true;
    connection->url = url;
    connection->is_node = is_node;
    snprintf(connection->session, sizeof connection->session, "%s", session);
    return connection;
}
