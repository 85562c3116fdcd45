// The data folder: its paths, and who may use it when.
//
// The lock is `flock` on the folder itself, so it needs no file, and ends with the process however that ends.
// A server has it alone for as long as it runs, and so do `copy` and `restore`. The other commands share it,
// and only while they open or close the store. A server that starts at such a moment waits.
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#define SQLITE_STORE_NAME "gridhall.db"

typedef struct {
    char text[PATH_MAX];
} Path;

Path folder_path(const char *folder, const char *name);

// The store's file, or with an ending such as "-wal" one of those that SQLite keeps beside it.
Path folder_store_path(const char *folder, const char *ending);

// These give a descriptor that the caller closes, or log the cause: -1.
// It makes the folder if need be.
int folder_lock_alone(const char *folder);
// If a server has the store open, it leaves `*is_shared` false and the descriptor without the lock.
int folder_lock_shared(const char *folder, bool *is_shared);

// False if a server runs. Otherwise none starts until the descriptor is unlocked or closed.
bool folder_try_sharing(int lock);
void folder_unlock(int lock);

// Whether a connection has this database open. A server must not ask: closing any descriptor of a file drops
// the process's locks on it.
bool folder_file_is_in_use(const char *path);

// These take the folder's descriptor. What is not there has the size 0.
int64_t folder_file_size(int folder, const char *name);
int64_t folder_store_size(int folder); // with its journal
int64_t folder_free_bytes(int folder);

// The date of the last backup is that of an empty file, so that noting it needs no write to a store that may
// be of any version. It is 0 if there was none.
bool folder_note_backup(int folder);
int64_t folder_backup_date(int folder);
