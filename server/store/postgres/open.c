#include "store/postgres/open.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "base/log.h"
#include "store/postgres/connection.h"
#include "store/postgres/layout.h"

// With a stray `@` or `/`, libpq would take a part of the password for the host or the database, and
// name it in its errors.
static bool is_ambiguous(const char *url) {
    const char *authority = strstr(url, "://");
    const char *last_at = strrchr(url, '@');
    return authority && last_at > authority && last_at != authority + 3 + strcspn(authority + 3, "@/");
}

// libpq's own complaint would quote the text.
static bool check_url(const char *url) {
    PQconninfoOption *options = is_ambiguous(url) ? NULL : pq.conninfoParse(url, NULL);
    if (!options)
        log_failure("--database takes postgresql://USER:PASSWORD@HOST/DATABASE, with any %%, @ or / in the "
                    "password written as %%25, %%40 or %%2F, and with none but libpq's parameters");
    pq.conninfoFree(options);
    return options != NULL;
}

static StoreConnection *open_with(const char *url, const char *node,
                                  bool (*fit_layout)(PostgresConnection *, PGconn *)) {
    if (!pq_load() || !check_url(url))
        return NULL;
    char session[64];
    snprintf(session, sizeof session, "gridhall %s %08x", node ? node : "command", randombytes_random());
    PostgresConnection *connection = postgres_create(url, session, false);
    PGconn *link = postgres_dial(connection);
    bool is_ready = link && fit_layout(connection, link);
    pq.finish(link);
    connection->is_node = node != NULL;
    if (is_ready)
        return &connection->base;
    log_failure("cannot open the database: %s", connection->base.error);
    sql_close(&connection->base);
    return NULL;
}

StoreConnection *postgres_open(const char *url, const char *node) {
    return open_with(url, node, postgres_migrate);
}

StoreConnection *postgres_open_existing(const char *url) {
    return open_with(url, NULL, postgres_check_layout);
}

bool postgres_was_read_only(StoreConnection *connection) {
    return postgres_of(connection)->is_read_only;
}

StoreConnection *postgres_open_another(StoreConnection *first) {
    const PostgresConnection *model = postgres_of(first);
    return &postgres_create(model->url, model->session, model->is_node)->base;
}
