// Opens the store in its folder, or refuses it and leaves it as it was.
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/log.h"
#include "base/memory.h"
#include "store/sqlite_connection.h"
#include "store/sqlite_layout.h"

#define FILE_NAME "gridhall.db"

// How long to wait while another program, such as an operator's shell, is writing.
enum { BUSY_TIMEOUT_MS = 2000 };

// auto_vacuum takes effect only if it comes first, on a file that is still empty.
static const char NEW_FILE_SETTINGS[] = "PRAGMA auto_vacuum = INCREMENTAL";
static const char WRITER_SETTINGS[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                                      "PRAGMA journal_size_limit = 16777216";

static bool make_folders(const char *folder) {
    char *path = memory_checked(strdup(folder));
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
    free(path);
    return mkdir(folder, S_IRWXU) == 0 || errno == EEXIST;
}

// The lock is on the folder itself: it needs no file, and ends with the process however that ends.
static int lock_folder(const char *folder) {
    int descriptor = make_folders(folder) ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
    if (descriptor >= 0 && flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return descriptor;
    if (errno == EWOULDBLOCK)
        log_failure("the data folder %s is already in use by another server", folder);
    else
        log_failure("cannot use the data folder %s: %s", folder, strerror(errno));
    if (descriptor >= 0)
        close(descriptor);
    return -1;
}

static bool report(StoreConnection *connection, const char *path) {
    log_failure("cannot open the store %s: %s", path, sqlite3_errmsg(connection->db));
    return false;
}

static bool connect(StoreConnection *connection, const char *path, int mode) {
    if (sqlite3_open_v2(path, &connection->db, mode | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        return report(connection, path);
    sqlite3_busy_timeout(connection->db, BUSY_TIMEOUT_MS);
    return true;
}

static bool read_version(StoreConnection *writer, const char *path, int *version) {
    sqlite3_stmt *query = sqlite_query(writer,
                                       "SELECT user_version, application_id = " SQLITE_LAYOUT_APPLICATION_ID
                                       ", NOT EXISTS (SELECT 1 FROM sqlite_schema) "
                                       "FROM pragma_user_version, pragma_application_id",
                                       NULL);
    if (sqlite_next_row(writer, query) != STORE_OK)
        return report(writer, path);
    *version = sqlite3_column_int(query, 0);
    bool is_ours = *version > 0 && sqlite3_column_int(query, 1);
    bool is_new = *version == 0 && sqlite3_column_int(query, 2);
    sqlite3_reset(query);

    if (*version > SQLITE_LAYOUT.count)
        log_failure("the store %s is from a newer gridhall: it has version %d, and this one knows %d", path,
                    *version, SQLITE_LAYOUT.count);
    else if (!is_ours && !is_new)
        log_failure("%s is not a gridhall store", path);
    else if (sqlite3_db_readonly(writer->db, "main"))
        log_failure("the store %s is read-only", path);
    else
        return true;
    return false;
}

static bool open_writer(StoreConnection *writer, const char *path) {
    bool has_journal = faccessat(writer->folder_lock, FILE_NAME "-wal", F_OK, 0) == 0;
    if (!connect(writer, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE))
        return false;
    int version = 0;
    if (!read_version(writer, path, &version)) {
        // Closing would otherwise fold the journal into a store that we have refused.
        sqlite3_db_config(writer->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)has_journal, NULL);
        return false;
    }
    bool is_ready =
        (version > 0 || sqlite3_exec(writer->db, NEW_FILE_SETTINGS, NULL, NULL, NULL) == SQLITE_OK) &&
        sqlite3_exec(writer->db, WRITER_SETTINGS, NULL, NULL, NULL) == SQLITE_OK &&
        sqlite_migrate(writer->db, &SQLITE_LAYOUT, version);
    return is_ready || report(writer, path);
}

bool backend_open(const char *folder, StoreConnection **writer, StoreConnection **reader) {
    *writer = memory_zeroed(sizeof **writer);
    *reader = memory_zeroed(sizeof **reader);
    (*reader)->folder_lock = -1;
    (*writer)->folder_lock = lock_folder(folder);

    Buffer path = {0};
    buffer_printf(&path, "%s/" FILE_NAME, folder);
    bool is_open = (*writer)->folder_lock >= 0 && open_writer(*writer, buffer_text(&path)) &&
                   connect(*reader, buffer_text(&path), SQLITE_OPEN_READONLY);
    buffer_free(&path);
    if (!is_open)
        backend_close(*writer, *reader);
    return is_open;
}

static void close_connection(StoreConnection *connection) {
    for (int i = 0; i < SQLITE_KEPT_STATEMENTS; i++)
        sqlite3_finalize(connection->statements[i].prepared);
    sqlite3_close(connection->db);
    if (connection->folder_lock >= 0)
        close(connection->folder_lock);
    free(connection);
}

// The writer goes last, so that it folds the journal in and leaves one file.
void backend_close(StoreConnection *writer, StoreConnection *reader) {
    close_connection(reader);
    close_connection(writer);
}
