// Opens the store in its folder, or refuses it and leaves it as it was.
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "store/sqlite_connection.h"
#include "store/sqlite_layout.h"

// How long to wait while another program, such as an operator's shell, is writing.
enum { BUSY_TIMEOUT_MS = 2000 };

// auto_vacuum takes effect only if it comes first, on a file that is still empty.
static const char NEW_FILE_SETTINGS[] = "PRAGMA auto_vacuum = INCREMENTAL";
static const char WRITER_SETTINGS[] = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                                      "PRAGMA journal_size_limit = 16777216";

// The lock is on the folder itself: it needs no file, and ends with the process however that ends.
static int lock_folder(const char *folder) {
    int descriptor = files_make_folder(folder) ? open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC) : -1;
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
    sqlite_note_error(connection);
    log_failure("cannot open the store %s: %s", path, connection->error);
    return false;
}

static bool connect(StoreConnection *connection, const char *path, int mode) {
    if (sqlite3_open_v2(path, &connection->db, mode | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        return report(connection, path);
    sqlite3_busy_timeout(connection->db, BUSY_TIMEOUT_MS);
    // So that it needs no new descriptor later, when there may be none.
    sqlite3_exec(connection->db, "PRAGMA temp_store = MEMORY", NULL, NULL, NULL);
    return true;
}

static bool read_version(StoreConnection *connection, const char *path, int *version) {
    sqlite3_stmt *query = sqlite_query(connection,
                                       "SELECT user_version, application_id = " SQLITE_LAYOUT_APPLICATION_ID
                                       ", NOT EXISTS (SELECT 1 FROM sqlite_schema) "
                                       "FROM pragma_user_version, pragma_application_id",
                                       NULL);
    if (sqlite_next_row(connection, query) != STORE_OK)
        return report(connection, path);
    *version = sqlite3_column_int(query, 0);
    bool is_ours = *version > 0 && sqlite3_column_int(query, 1);
    bool is_new = *version == 0 && sqlite3_column_int(query, 2);
    sqlite3_reset(query);

    if (*version > SQLITE_LAYOUT.count)
        log_failure("the store %s is from a newer gridhall: it has version %d, and this one knows %d", path,
                    *version, SQLITE_LAYOUT.count);
    else if (!is_ours && !is_new)
        log_failure("%s is not a gridhall store", path);
    else
        return true;
    return false;
}

static bool has_journal(const char *path) {
    Buffer journal = {0};
    buffer_printf(&journal, "%s-wal", path);
    bool is_there = access(buffer_text(&journal), F_OK) == 0;
    buffer_free(&journal);
    return is_there;
}

// Closing would otherwise fold the journal into a store that we have refused, or have only read.
static void spare_journal(StoreConnection *connection, bool is_spared) {
    sqlite3_db_config(connection->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)is_spared, NULL);
}

static bool open_checked(StoreConnection *connection, const char *path, int mode, int *version) {
    bool had_journal = has_journal(path);
    if (!connect(connection, path, mode))
        return false;
    spare_journal(connection, had_journal);
    return read_version(connection, path, version);
}

static bool open_writer(StoreConnection *writer, const char *path) {
    int version = 0;
    if (!open_checked(writer, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &version))
        return false;
    if (sqlite3_db_readonly(writer->db, "main")) {
        log_failure("the store %s is read-only", path);
        return false;
    }
    spare_journal(writer, false);
    bool is_ready =
        (version > 0 || sqlite3_exec(writer->db, NEW_FILE_SETTINGS, NULL, NULL, NULL) == SQLITE_OK) &&
        sqlite3_exec(writer->db, WRITER_SETTINGS, NULL, NULL, NULL) == SQLITE_OK &&
        sqlite_migrate(writer->db, &SQLITE_LAYOUT, version);
    return is_ready || report(writer, path);
}

StoreConnection *sqlite_open_beside(const char *folder, int *version) {
    StoreConnection *connection = memory_zeroed(sizeof *connection);
    connection->folder_lock = -1;
    Buffer buffer = {0};
    buffer_printf(&buffer, "%s/" SQLITE_STORE_NAME, folder);
    const char *path = buffer_text(&buffer);
    bool is_there = access(path, R_OK) == 0;
    if (!is_there)
        log_failure("cannot open the store %s: %s", path, strerror(errno));
    bool is_open = is_there && open_checked(connection, path, SQLITE_OPEN_READWRITE, version);
    buffer_free(&buffer);
    if (is_open)
        return connection;
    sqlite_close(connection);
    return NULL;
}

bool backend_open(const char *folder, StoreConnection **writer, StoreConnection **reader) {
    *writer = memory_zeroed(sizeof **writer);
    *reader = memory_zeroed(sizeof **reader);
    (*reader)->folder_lock = -1;
    (*writer)->folder_lock = lock_folder(folder);

    Buffer path = {0};
    buffer_printf(&path, "%s/" SQLITE_STORE_NAME, folder);
    bool is_open = (*writer)->folder_lock >= 0 && open_writer(*writer, buffer_text(&path)) &&
                   open_checked(*reader, buffer_text(&path), SQLITE_OPEN_READONLY, &(int){0});
    buffer_free(&path);
    if (!is_open)
        backend_close(*writer, *reader);
    return is_open;
}

static int64_t file_size(int folder, const char *name) {
    struct stat file;
    return fstatat(folder, name, &file, 0) == 0 ? file.st_size : 0;
}

void backend_measure(const StoreConnection *writer, StoreFigures *figures) {
    struct statvfs disk = {0};
    fstatvfs(writer->folder_lock, &disk);
    figures->free_bytes = (int64_t)(disk.f_bavail * disk.f_frsize);
    figures->size_bytes = file_size(writer->folder_lock, SQLITE_STORE_NAME) +
                          file_size(writer->folder_lock, SQLITE_STORE_NAME "-wal");
}

void sqlite_close(StoreConnection *connection) {
    for (int i = 0; i < SQLITE_KEPT_STATEMENTS; i++)
        sqlite3_finalize(connection->statements[i].prepared);
    sqlite3_close(connection->db);
    if (connection->folder_lock >= 0)
        close(connection->folder_lock);
    free(connection);
}

// The writer goes last, so that it folds the journal in and leaves one file.
void backend_close(StoreConnection *writer, StoreConnection *reader) {
    sqlite_close(reader);
    sqlite_close(writer);
}
