#include "store/sqlite/open.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/log.h"
#include "store/sqlite/connection.h"
#include "store/sqlite/folder.h"
#include "store/sqlite/joined_writes.h"
#include "store/sqlite/layout.h"
#include "store/sqlite/pairing.h"
#include "store/sqlite/replacement.h"
#include "store/sqlite/reserve.h"

// How long to wait while another program is writing. A command waits longer than a server's rooms should.
enum { SERVER_PATIENCE_MS = 2000, COMMAND_PATIENCE_MS = 30000 };

// These take effect only if they come first, on a file that is still empty. A commit changes a little of
// many pages, so small ones mean less to write and to cache.
static const char NEW_FILE_SETTINGS[] = "PRAGMA page_size = 1024; PRAGMA auto_vacuum = INCREMENTAL";
// Spilling would break joined_writes.h.
static const char WRITER_SETTINGS[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216;"
    "PRAGMA cache_size = -1024; PRAGMA cache_spill = OFF";

static bool refuse(const char *folder, const char *cause) {
    log_failure("cannot open the store %s: %s", folder_store_path(folder, "").text, cause);
    return false;
}

static bool report(SqliteConnection *connection, const char *folder) {
    sqlite_note_error(connection);
    return refuse(folder, connection->base.error);
}

static bool run(SqliteConnection *connection, const char *sql) {
    return sqlite3_exec(connection->db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

bool sqlite_read_version(sqlite3 *db, int *version, StoreVerdict *verdict) {
    sqlite3_stmt *query = NULL;
    bool is_read = sqlite3_prepare_v2(db,
                                      "SELECT user_version, application_id = " SQLITE_LAYOUT_APPLICATION_ID
                                      ", NOT EXISTS (SELECT 1 FROM sqlite_schema) "
                                      "FROM pragma_user_version, pragma_application_id",
                                      -1, &query, NULL) == SQLITE_OK &&
                   sqlite3_step(query) == SQLITE_ROW;
    *version = is_read ? sqlite3_column_int(query, 0) : 0;
    bool is_ours = *version > 0 && sqlite3_column_int(query, 1);
    bool is_new = is_read && *version == 0 && sqlite3_column_int(query, 2);
    *verdict = (StoreVerdict){0};
    if (!is_read)
        sqlite_describe_error(db, verdict->text, sizeof verdict->text);
    else if (!is_ours && !is_new)
        snprintf(verdict->text, sizeof verdict->text, "it is not a gridhall store");
    else if (*version > SQLITE_LAYOUT.count)
        snprintf(verdict->text, sizeof verdict->text,
                 "it is from a newer gridhall: it has version %d, and this one knows %d", *version,
                 SQLITE_LAYOUT.count);
    sqlite3_finalize(query);
    return !verdict->text[0];
}

// It comes before SQLite sees the files, since that would apply the journal or delete it.
static bool check_journal(const char *folder) {
    Path store = folder_store_path(folder, "");
    Pairing pairing = pairing_check(store.text);
    if (pairing == PAIRING_UNREADABLE)
        return refuse(folder, strerror(errno));
    if (pairing == PAIRING_FOREIGN)
        log_failure(
            "the journal %s-wal does not belong to the store beside it, which was replaced or is damaged. "
            "Put the old file back, or restore this one or another copy with "
            "`gridhall restore --data %s FILE` (for the service, `gridhall-admin restore FILE`)",
            store.text, folder);
    if (pairing == PAIRING_ORPHANED)
        log_failure(
            "the journal %s-wal has no store beside it. Put " SQLITE_STORE_NAME " back, or restore a copy "
            "with `gridhall restore --data %s FILE` (for the service, `gridhall-admin restore FILE`), "
            "or delete the journal to start with no rooms",
            store.text, folder);
    return pairing == PAIRING_SOUND;
}

static bool lock_folder(SqliteConnection *connection, const char *folder) {
    connection->folder_lock = folder_lock_alone(folder);
    return connection->folder_lock >= 0;
}

static bool finish_restore(const char *folder) {
    Path kept;
    if (!replacement_is_pending(folder))
        return true;
    log_info("finishing a restore that was interrupted");
    return replacement_finish(folder, &kept);
}

// No connection makes a checkpoint of SQLite's accord: see checkpoints.h.
static bool connect(SqliteConnection *connection, const char *folder, int mode, int *version) {
    const char *layer = mode & SQLITE_OPEN_CREATE ? sqlite_joined_writes() : NULL;
    bool has_journal = access(folder_store_path(folder, "-wal").text, F_OK) == 0;
    if (connection->folder_lock >= 0)
        reserve_give_for_opening(connection->folder_lock);
    if (sqlite3_open_v2(folder_store_path(folder, "").text, &connection->db, mode | SQLITE_OPEN_NOMUTEX,
                        layer) != SQLITE_OK)
        return report(connection, folder);
    sqlite3_busy_timeout(connection->db, connection->is_command ? COMMAND_PATIENCE_MS : SERVER_PATIENCE_MS);
    sqlite3_wal_autocheckpoint(connection->db, 0);
    sqlite3_db_config(connection->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    // A store that we refuse, or only visit, keeps the journal that it had and gains none.
    connection->folds_on_close = !has_journal;
    // So that it needs no new descriptor later, when there may be none.
    run(connection, "PRAGMA temp_store = MEMORY");
    StoreVerdict verdict;
    return sqlite_read_version(connection->db, version, &verdict) || refuse(folder, verdict.text);
}

static bool make_ready(SqliteConnection *writer, const char *folder, int version) {
    if (sqlite3_db_readonly(writer->db, "main")) {
        log_failure("the store %s is read-only", folder_store_path(folder, "").text);
        return false;
    }
    writer->folds_on_close = true;
    if (!(version > 0 || run(writer, NEW_FILE_SETTINGS)) || !run(writer, WRITER_SETTINGS) ||
        !sqlite_migrate(writer->db, &SQLITE_LAYOUT, version))
        return report(writer, folder);
    return checkpoints_start(&writer->checkpoints, writer->db, writer->folder_lock) ||
           refuse(folder, strerror(errno));
}

static StoreConnection *kept_if(bool is_open, SqliteConnection *connection) {
    if (is_open)
        return &connection->base;
    sql_close(&connection->base);
    return NULL;
}

StoreConnection *sqlite_open_writer(const char *folder) {
    SqliteConnection *writer = sqlite_create();
    int version = 0;
    return kept_if(lock_folder(writer, folder) && finish_restore(folder) && check_journal(folder) &&
                       connect(writer, folder, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &version) &&
                       make_ready(writer, folder, version) && sqlite_join_writes(writer->db),
                   writer);
}

StoreConnection *sqlite_open_reader(const char *folder) {
    SqliteConnection *reader = sqlite_create();
    return kept_if(connect(reader, folder, SQLITE_OPEN_READONLY, &(int){0}), reader);
}

static bool check_presence(const char *folder) {
    if (replacement_is_pending(folder))
        return refuse(folder, "a restore was interrupted; start the server, which finishes it");
    return access(folder_store_path(folder, "").text, R_OK) == 0 || refuse(folder, strerror(errno));
}

// A server that has the store open has checked its journal, and keeps changing it.
static bool connect_command(SqliteConnection *command, const char *folder, bool is_alone, int *version) {
    bool has_lock = true;
    command->is_command = true;
    command->folder_lock = is_alone ? folder_lock_alone(folder) : folder_lock_shared(folder, &has_lock);
    if (command->folder_lock < 0)
        return false;
    bool is_open =
        (!has_lock || check_journal(folder)) && connect(command, folder, SQLITE_OPEN_READWRITE, version);
    if (!is_alone)
        folder_unlock(command->folder_lock);
    return is_open;
}

static bool fit_layout(SqliteConnection *command, const char *folder, SqlitePurpose purpose, int version) {
    if (purpose == SQLITE_FOR_MOVING)
        return (run(command, "PRAGMA cache_spill = OFF") &&
                sqlite_begin_migration(command->db, &SQLITE_LAYOUT, version)) ||
               report(command, folder);
    return purpose == SQLITE_FOR_BACKUP || version == SQLITE_LAYOUT.count ||
           refuse(folder, "it is from an older gridhall; start this one's server on it first");
}

StoreConnection *sqlite_open_existing(const char *folder, SqlitePurpose purpose) {
    SqliteConnection *connection = sqlite_create();
    int version = 0;
    return kept_if(check_presence(folder) &&
                       connect_command(connection, folder, purpose == SQLITE_FOR_MOVING, &version) &&
                       (version > 0 || refuse(folder, "it is empty")) &&
                       fit_layout(connection, folder, purpose, version),
                   connection);
}

void sqlite_measure(StoreConnection *connection, StoreFigures *figures) {
    int folder = sqlite_of(connection)->folder_lock;
    figures->free_bytes = folder_free_bytes(folder);
    figures->size_bytes = folder_store_size(folder);
    figures->backup_ms = folder_backup_date(folder);
}
