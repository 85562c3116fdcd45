// Copies the store as it was at one moment.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/files.h"
#include "base/log.h"
#include "base/memory.h"
#include "store/commands.h"
#include "store/sqlite/connection.h"
#include "store/sqlite/folder.h"
#include "store/sqlite/integrity.h"
#include "store/sqlite/open.h"

static bool report(const char *file, const char *cause) {
    log_failure("cannot write the backup %s: %s", file, cause);
    return false;
}

static bool check_target(const char *store_path, const char *file) {
    static const char *const ENDINGS[] = {"", "-wal", "-shm"};
    struct stat target;
    if (stat(file, &target) != 0)
        return true;
    if (!S_ISREG(target.st_mode))
        return report(file, S_ISDIR(target.st_mode) ? "it is a folder" : "it is not an ordinary file");
    bool is_own = false;
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        Buffer path = {0};
        struct stat own;
        buffer_printf(&path, "%s%s", store_path, ENDINGS[i]);
        is_own |=
            stat(buffer_text(&path), &own) == 0 && own.st_dev == target.st_dev && own.st_ino == target.st_ino;
        buffer_free(&path);
    }
    return !is_own || report(file, "it is the store itself");
}

// In one step, which reads one snapshot while the server goes on writing.
static bool copy_pages(sqlite3 *store, sqlite3 *copy, const char *file) {
    sqlite3_exec(copy, "PRAGMA journal_mode = OFF", NULL, NULL, NULL);
    sqlite3_backup *backup = sqlite3_backup_init(copy, "main", store, "main");
    int result = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(copy);
    sqlite3_backup_finish(backup);
    return result == SQLITE_DONE || report(file, sqlite3_errstr(result));
}

// A damaged store must not push out the last good backup.
static bool check_copy(sqlite3 *copy, const char *file) {
    return sqlite_check_integrity(copy) == SQLITE_OK || report(file, "the store is damaged");
}

static bool fill(sqlite3 *store, const char *draft, const char *file) {
    sqlite3 *copy = NULL;
    bool is_filled = (sqlite3_open_v2(draft, &copy, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK ||
                      report(file, sqlite3_errmsg(copy))) &&
                     copy_pages(store, copy, file) && check_copy(copy, file);
    sqlite3_close(copy);
    return is_filled;
}

static bool write_backup(sqlite3 *store, const char *file) {
    Buffer draft = {0};
    buffer_printf(&draft, "%s.draft-XXXXXX", file);
    buffer_text(&draft);
    int descriptor = mkostemp(draft.bytes, O_CLOEXEC);
    bool is_written = descriptor >= 0 ? fill(store, draft.bytes, file) : report(file, strerror(errno));
    if (is_written && (fsync(descriptor) != 0 || rename(draft.bytes, file) != 0 || !files_sync_name(file)))
        is_written = report(file, strerror(errno));
    if (descriptor >= 0) {
        close(descriptor);
        unlink(draft.bytes);
    }
    buffer_free(&draft);
    return is_written;
}

bool store_back_up(const char *folder, const char *file) {
    StoreConnection *store = sqlite_open_existing(folder, SQLITE_FOR_BACKUP);
    sqlite3 *db = store ? sqlite_of(store)->db : NULL;
    bool is_done = db && check_target(sqlite3_db_filename(db, "main"), file) && write_backup(db, file);
    if (is_done && !folder_note_backup(sqlite_of(store)->folder_lock))
        log_failure("the backup is made, but its date cannot be noted in %s: %s", folder, strerror(errno));
    sql_close(store);
    return is_done;
}
