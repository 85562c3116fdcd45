#include "store/sqlite/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "base/date.h"
#include "base/files.h"
#include "base/log.h"

#define BACKUP_NOTE "last-backup"

enum { PATIENCE_MS = 30000, PAUSE_MS = 10 };

Path folder_path(const char *folder, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    return path;
}

Path folder_store_path(const char *folder, const char *ending) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/" SQLITE_STORE_NAME "%s", folder, ending);
    return path;
}

static int open_folder(const char *folder) {
    return open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static int give_up(const char *folder, int lock) {
    if (errno == EWOULDBLOCK)
        log_failure("the data folder %s is already in use by another server: stop it first", folder);
    else
        log_failure("cannot use the data folder %s: %s", folder, strerror(errno));
    if (lock >= 0)
        close(lock);
    return -1;
}

bool folder_try_sharing(int lock) {
    return flock(lock, LOCK_SH | LOCK_NB) == 0;
}

void folder_unlock(int lock) {
    flock(lock, LOCK_UN);
}

int folder_lock_alone(const char *folder) {
    int lock = files_make_folder(folder) ? open_folder(folder) : -1;
    for (int waited = 0; lock >= 0; waited += PAUSE_MS) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0)
            return lock;
        // A lock that can be shared is a command's, and soon gone.
        if (waited >= PATIENCE_MS || !folder_try_sharing(lock))
            break;
        folder_unlock(lock);
        usleep(PAUSE_MS * 1000);
    }
    return give_up(folder, lock);
}

// Whoever has the lock but not the store may be about to refuse the store, or to replace it.
int folder_lock_shared(const char *folder, bool *is_shared) {
    int lock = open_folder(folder);
    for (int waited = 0; lock >= 0; waited += PAUSE_MS) {
        *is_shared = folder_try_sharing(lock);
        if (!*is_shared && (errno != EWOULDBLOCK || waited >= PATIENCE_MS))
            break;
        if (*is_shared || folder_file_is_in_use(folder_store_path(folder, "").text))
            return lock;
        usleep(PAUSE_MS * 1000);
    }
    return give_up(folder, lock);
}

// In WAL mode, a connection has a read lock on the file for as long as it is open.
bool folder_file_is_in_use(const char *path) {
    struct flock probe = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    bool is_in_use = fcntl(file, F_OFD_GETLK, &probe) == 0 && probe.l_type != F_UNLCK;
    close(file);
    return is_in_use;
}

int64_t folder_file_size(int folder, const char *name) {
    struct stat file;
    return fstatat(folder, name, &file, 0) == 0 ? file.st_size : 0;
}

int64_t folder_store_size(int folder) {
    return folder_file_size(folder, SQLITE_STORE_NAME) + folder_file_size(folder, SQLITE_STORE_NAME "-wal");
}

int64_t folder_free_bytes(int folder) {
    struct statvfs disk = {0};
    fstatvfs(folder, &disk);
    return (int64_t)(disk.f_bavail * disk.f_frsize);
}

// The last may be another user's.
bool folder_note_backup(int folder) {
    unlinkat(folder, BACKUP_NOTE, 0);
    int note = openat(folder, BACKUP_NOTE, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
    return note >= 0 && close(note) == 0;
}

int64_t folder_backup_date(int folder) {
    struct stat note;
    return fstatat(folder, BACKUP_NOTE, &note, 0) == 0 ? (int64_t)note.st_mtime * SECOND_MS : 0;
}
