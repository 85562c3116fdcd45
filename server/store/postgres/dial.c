// Connects to PostgreSQL.
#include <stdlib.h>
#include <string.h>

#include "store/postgres/connection.h"

enum { OLDEST_SERVER = 140000 };

// A commit must be on disk, whatever the server's default.
static const char SETTINGS[] = "SELECT set_config('synchronous_commit', 'on', false) "
                               "WHERE current_setting('synchronous_commit') = 'off';"
                               "SET default_transaction_isolation = 'read committed'";

// A node that is frozen must not hold locks for long, nor make the others wait for them.
static const char NODE_SETTINGS[] = "SET idle_in_transaction_session_timeout = '3s';"
                                    "SET statement_timeout = '3s';"
                                    "SET lock_timeout = '1s'";

static void ignore_notice(void *context, const char *message) {
    (void)context, (void)message;
}

bool postgres_exec(PostgresConnection *connection, PGconn *link, const char *sql, int64_t *value) {
    PGresult *result = pq.exec(link, sql);
    ExecStatusType status = pq.resultStatus(result);
    if (value)
        *value = pq.ntuples(result) > 0 ? strtoll(pq.getvalue(result, 0, 0), NULL, 10) : 0;
    pq.clear(result);
    return status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK ||
           postgres_note_error(connection, pq.errorMessage(link));
}

static bool check_server(PostgresConnection *connection, PGconn *link) {
    if (pq.status(link) != CONNECTION_OK)
        return postgres_note_error(connection, pq.errorMessage(link));
    if (pq.serverVersion(link) < OLDEST_SERVER)
        return postgres_note_error(connection, "gridhall needs PostgreSQL 14 or newer");
    const char *encoding = pq.parameterStatus(link, "server_encoding");
    return (encoding && (strcmp(encoding, "UTF8") == 0 || strcmp(encoding, "SQL_ASCII") == 0)) ||
           postgres_note_error(connection, "its encoding must be UTF8, to hold every name");
}

// The URL may override what stands before it, and not what follows. The probes end a blocking call
// whose answer the network has lost.
PGconn *postgres_dial(PostgresConnection *connection) {
    static const char *const KEYWORDS[] = {
        "connect_timeout", "tcp_user_timeout", "keepalives_idle", "keepalives_interval",
        "dbname",          "application_name", "client_encoding", NULL};
    const char *values[] = {"2", "10000", "5", "1", connection->url, connection->session, "UTF8", NULL};
    PGconn *link = pq.connectdbParams(KEYWORDS, values, true);
    pq.setNoticeProcessor(link, ignore_notice, NULL);
    if (check_server(connection, link) && postgres_exec(connection, link, SETTINGS, NULL) &&
        (!connection->is_node || postgres_exec(connection, link, NODE_SETTINGS, NULL)))
        return link;
    pq.finish(link);
    return NULL;
}
