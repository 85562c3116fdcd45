#include "store/sqlite/open.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/files.h"
#include "base/log.h"
#include "store/sqlite/connection.h"
#include "store/sqlite/joined_writes.h"
#include "store/sqlite/layout.h"

// How long to wait while another program is writing. A command waits longer than a server's rooms should.
enum { SERVER_PATIENCE_MS = 2000, COMMAND_PATIENCE_MS = 30000 };

// These take effect only if they come first, on a file that is still empty. Each move rewrites a page
// of the log's index, so small pages mean less to write and to cache.
static const char NEW_FILE_SETTINGS[] = "PRAGMA page_size = 1024; PRAGMA auto_vacuum = INCREMENTAL";
// A checkpoint copies a page once, however often it was written since the last. Spilling would break
// joined_writes.h.
static const char WRITER_SETTINGS[] =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
    "PRAGMA journal_size_limit = 16777216; PRAGMA wal_autocheckpoint = 8000;"
    "PRAGMA cache_size = -1024; PRAGMA cache_spill = OFF";

typedef struct {
    char text[PATH_MAX];
} Path;

static Path path_in(const char *folder, const char *ending) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/" SQLITE_STORE_NAME "%s", folder, ending);
    return path;
}

// The lock is on the folder itself: it needs no file, and ends with the process however that ends.
static bool lock_folder(SqliteConnection *connection, const char *folder) {
    if (files_make_folder(folder))
        connection->folder_lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (connection->folder_lock >= 0 && flock(connection->folder_lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        log_failure("the data folder %s is already in use by another server", folder);
    else
        log_failure("cannot use the data folder %s: %s", folder, strerror(errno));
    return false;
}

static bool refuse(const char *folder, const char *cause) {
    log_failure("cannot open the store %s: %s", path_in(folder, "").text, cause);
    return false;
}

static bool report(SqliteConnection *connection, const char *folder) {
    sqlite_note_error(connection);
    return refuse(folder, connection->base.error);
}

static bool run(SqliteConnection *connection, const char *sql) {
    return sqlite3_exec(connection->db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool read_version(SqliteConnection *connection, const char *folder, int *version) {
    SqlQuery *query = sql_query(&connection->base,
                                "SELECT user_version, application_id = " SQLITE_LAYOUT_APPLICATION_ID
                                ", NOT EXISTS (SELECT 1 FROM sqlite_schema) "
                                "FROM pragma_user_version, pragma_application_id",
                                NULL);
    if (sql_next_row(query) != STORE_OK)
        return refuse(folder, connection->base.error);
    *version = (int)sql_int(query, 0);
    bool is_ours = *version > 0 && sql_int(query, 1);
    bool is_new = *version == 0 && sql_int(query, 2);
    connection->base.driver->end(&connection->base);

    if (*version > SQLITE_LAYOUT.count)
        log_failure("the store %s is from a newer gridhall: it has version %d, and this one knows %d",
                    path_in(folder, "").text, *version, SQLITE_LAYOUT.count);
    else if (!is_ours && !is_new)
        log_failure("%s is not a gridhall store", path_in(folder, "").text);
    else
        return true;
    return false;
}

// Closing would otherwise fold the journal into a store that we have refused, or have only read.
static void spare_journal(SqliteConnection *connection, bool is_spared) {
    sqlite3_db_config(connection->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)is_spared, NULL);
}

static bool connect(SqliteConnection *connection, const char *folder, int mode, int *version) {
    const char *layer = mode & SQLITE_OPEN_CREATE ? sqlite_joined_writes() : NULL;
    bool has_journal = access(path_in(folder, "-wal").text, F_OK) == 0;
    if (sqlite3_open_v2(path_in(folder, "").text, &connection->db, mode | SQLITE_OPEN_NOMUTEX, layer) !=
        SQLITE_OK)
        return report(connection, folder);
    sqlite3_busy_timeout(connection->db, SERVER_PATIENCE_MS);
    spare_journal(connection, has_journal);
    // So that it needs no new descriptor later, when there may be none.
    run(connection, "PRAGMA temp_store = MEMORY");
    return read_version(connection, folder, version);
}

static bool make_ready(SqliteConnection *writer, const char *folder, int version) {
    if (sqlite3_db_readonly(writer->db, "main")) {
        log_failure("the store %s is read-only", path_in(folder, "").text);
        return false;
    }
    spare_journal(writer, false);
    return ((version > 0 || run(writer, NEW_FILE_SETTINGS)) && run(writer, WRITER_SETTINGS) &&
            sqlite_migrate(writer->db, &SQLITE_LAYOUT, version)) ||
           report(writer, folder);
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
    return kept_if(lock_folder(writer, folder) &&
                       connect(writer, folder, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &version) &&
                       make_ready(writer, folder, version),
                   writer);
}

StoreConnection *sqlite_open_reader(const char *folder) {
    SqliteConnection *reader = sqlite_create();
    return kept_if(connect(reader, folder, SQLITE_OPEN_READONLY, &(int){0}), reader);
}

StoreConnection *sqlite_open_existing(const char *folder, SqlitePurpose purpose) {
    SqliteConnection *connection = sqlite_create();
    int version = 0;
    bool is_open = (access(path_in(folder, "").text, R_OK) == 0 || refuse(folder, strerror(errno))) &&
                   (purpose != SQLITE_FOR_MOVING || lock_folder(connection, folder)) &&
                   connect(connection, folder, SQLITE_OPEN_READWRITE, &version) &&
                   (version > 0 || refuse(folder, "it is empty")) &&
                   (purpose == SQLITE_FOR_BACKUP || version == SQLITE_LAYOUT.count ||
                    refuse(folder, "it is from an older gridhall; start this one's server on it first"));
    if (is_open)
        sqlite3_busy_timeout(connection->db, COMMAND_PATIENCE_MS);
    return kept_if(is_open, connection);
}

static int64_t file_size(int folder, const char *name) {
    struct stat file;
    return fstatat(folder, name, &file, 0) == 0 ? file.st_size : 0;
}

void sqlite_measure(StoreConnection *writer, StoreFigures *figures) {
    int folder = sqlite_of(writer)->folder_lock;
    struct statvfs disk = {0};
    fstatvfs(folder, &disk);
    figures->free_bytes = (int64_t)(disk.f_bavail * disk.f_frsize);
    figures->size_bytes = file_size(folder, SQLITE_STORE_NAME) + file_size(folder, SQLITE_STORE_NAME "-wal");
}
