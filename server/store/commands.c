// A command's connection to the store, beside any server.
#include "store/commands.h"

#include <unistd.h>

#include "base/log.h"
#include "store/internal.h"
#include "store/postgres/open.h"
#include "store/sqlite/connection.h"
#include "store/sqlite/folder.h"
#include "store/sqlite/open.h"
#include "store/sqlite/reserve.h"

// Longer than a server's longest sleep between tries for SQLite's lock.
enum { PAUSE_US = 120 * 1000 };

StoreConnection *store_visit(const char *folder, const char *url) {
    return url ? postgres_open_existing(url) : sqlite_open_existing(folder, SQLITE_FOR_CHANGE);
}

void store_leave(StoreConnection *connection) {
    sql_close(connection);
}

bool store_read_now(StoreConnection *connection, StoreRead *read) {
    if (read_in_transaction(connection, read) == STORE_OK)
        return true;
    log_failure("cannot read the store: %s", connection->error);
    return false;
}

// Folding the journal in comes first, since it costs nothing of the reserve.
static bool make_space(SqliteConnection *command, int tries) {
    if (!sqlite_lacks_space(command))
        return false;
    if (tries > 0)
        return reserve_give(command->folder_lock, (int64_t)RESERVE_STEP_BYTES << earlier(tries - 1, 8));
    reserve_fold(command->folder_lock, command->db);
    return true;
}

// On PostgreSQL, a failover may come between two writes.
bool store_write_now(StoreConnection *connection, StoreWrite *write, const char *purpose) {
    for (int tries = 0; write_alone(connection, write) != STORE_OK; tries++)
        if (connection->is_shared ? tries > 0 || !postgres_was_read_only(connection)
                                  : !make_space(sqlite_of(connection), tries)) {
            log_failure("cannot %s: %s", purpose, connection->error);
            return false;
        }
    return true;
}

void store_let_server_write(StoreConnection *connection) {
    if (!connection->is_shared)
        usleep(PAUSE_US);
}

bool store_folder_has_server(StoreConnection *connection) {
    int lock = sqlite_of(connection)->folder_lock;
    bool is_free = folder_try_sharing(lock);
    folder_unlock(lock);
    return !is_free;
}

StoreFigures store_folder_figures(StoreConnection *connection) {
    StoreFigures figures = {0};
    sqlite_measure(connection, &figures);
    return figures;
}
