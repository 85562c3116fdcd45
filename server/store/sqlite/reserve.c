#include "store/sqlite/reserve.h"

#include <fcntl.h>
#include <unistd.h>

#include "base/date.h"
#include "store/sqlite/folder.h"

#define RESERVE_NAME "reserve"

// Two journals' worth, or the most that a slice of a purge can write.
enum { MOST_BYTES = 16 * 1024 * 1024 };

static bool resize(int folder, int64_t bytes) {
    bool grows = bytes > folder_file_size(folder, RESERVE_NAME);
    int file = openat(folder, RESERVE_NAME, O_WRONLY | O_NOFOLLOW | O_CLOEXEC | (grows ? O_CREAT : 0), 0600);
    if (file < 0)
        return false;
    bool is_resized = (grows ? fallocate(file, 0, 0, bytes) : ftruncate(file, bytes)) == 0;
    close(file);
    return is_resized;
}

void reserve_top_up(int folder) {
    int64_t wanted = earlier(2 * (folder_store_size(folder) + RESERVE_STEP_BYTES), MOST_BYTES);
    int64_t missing = wanted - folder_file_size(folder, RESERVE_NAME);
    if (missing > 0 && folder_free_bytes(folder) >= 2 * missing)
        resize(folder, wanted);
}

bool reserve_give(int folder, int64_t bytes) {
    int64_t size = folder_file_size(folder, RESERVE_NAME);
    return size > 0 && resize(folder, later(size - bytes, 0));
}

void reserve_give_for_opening(int folder) {
    if (folder_free_bytes(folder) < RESERVE_STEP_BYTES &&
        folder_file_size(folder, SQLITE_STORE_NAME "-shm") == 0)
        reserve_give(folder, RESERVE_STEP_BYTES);
}

static int fold(sqlite3 *db) {
    return sqlite3_wal_checkpoint_v2(db, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}

bool reserve_fold(int folder, sqlite3 *db) {
    int64_t size = folder_file_size(folder, RESERVE_NAME);
    int result = fold(db);
    if (result == SQLITE_FULL && reserve_give(folder, size)) {
        result = fold(db);
        resize(folder, size);
    }
    return result == SQLITE_OK;
}
