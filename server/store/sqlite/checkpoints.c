#include "store/sqlite/checkpoints.h"

#include <fcntl.h>
#include <unistd.h>
#include <uv.h>

#include "store/sqlite/file_format.h"
#include "store/sqlite/mark.h"
#include "store/sqlite/pairing.h"
#include "store/sqlite/reserve.h"

// A checkpoint copies a page once, however often it was written since the last.
enum { FRAMES_BETWEEN_CHECKPOINTS = 8000, FRAMES_BETWEEN_TOP_UPS = 256 };

// On a full disk. It is less than the time after which the writer tries again by itself.
static const uint64_t BETWEEN_FOLDS_NS = 500000000;

static void note_files_mark(Checkpoints *checkpoints) {
    FileHeader header;
    if (file_header_read(checkpoints->file, &header))
        checkpoints->files_mark = header.cookie;
}

// A reader may hold it up, in part or for many commits.
static void checkpoint(Checkpoints *checkpoints, int mode) {
    int frames = 0;
    int folded = 0;
    bool is_whole = sqlite3_wal_checkpoint_v2(checkpoints->db, "main", mode, &frames, &folded) == SQLITE_OK &&
                    folded == frames;
    checkpoints->is_mark_due |= is_whole || folded != checkpoints->folded_frames;
    checkpoints->is_first_due &= !is_whole;
    checkpoints->folded_frames = folded;
    note_files_mark(checkpoints);
}

static int after_commit(void *context, sqlite3 *db, const char *name, int frames) {
    (void)db, (void)name;
    Checkpoints *checkpoints = context;
    // A journal that begins with no mark comes of another program's checkpoint.
    checkpoints->is_mark_due = !checkpoints->is_mark_due && frames <= checkpoints->frames;
    if (frames / FRAMES_BETWEEN_TOP_UPS != checkpoints->frames / FRAMES_BETWEEN_TOP_UPS)
        reserve_top_up(checkpoints->folder);
    checkpoints->frames = frames;
    if (checkpoints->is_first_due || frames >= FRAMES_BETWEEN_CHECKPOINTS)
        checkpoint(checkpoints, SQLITE_CHECKPOINT_PASSIVE);
    return SQLITE_OK;
}

static bool run(sqlite3 *db, const char *sql) {
    return sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

bool checkpoints_start(Checkpoints *checkpoints, sqlite3 *db, int folder) {
    int file = open(sqlite3_db_filename(db, "main"), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    *checkpoints =
        (Checkpoints){.db = db, .file = file, .folder = folder, .is_first_due = true, .is_mark_due = true};
    note_files_mark(checkpoints);
    if (run(db, "BEGIN IMMEDIATE") && mark_renew(db) && run(db, "COMMIT"))
        checkpoint(checkpoints, SQLITE_CHECKPOINT_TRUNCATE);
    else
        run(db, "ROLLBACK");
    sqlite3_wal_hook(db, after_commit, checkpoints);
    reserve_top_up(folder);
    return true;
}

void checkpoints_make_space(Checkpoints *checkpoints) {
    if (!checkpoints->db || uv_hrtime() < checkpoints->next_fold_ns ||
        checkpoints_file_is_replaced(checkpoints))
        return;
    checkpoints->next_fold_ns = uv_hrtime() + BETWEEN_FOLDS_NS;
    uint32_t before = checkpoints->files_mark;
    bool is_whole = reserve_fold(checkpoints->folder, checkpoints->db);
    note_files_mark(checkpoints);
    checkpoints->is_mark_due |= is_whole || checkpoints->files_mark != before;
}

// Another program's checkpoint changes the file's mark too, but to one from the journal.
bool checkpoints_file_is_replaced(Checkpoints *checkpoints) {
    FileHeader header;
    if (!checkpoints->db || !file_header_read(checkpoints->file, &header) ||
        header.cookie == checkpoints->files_mark)
        return false;
    const char *journal = sqlite3_filename_wal(sqlite3_db_filename(checkpoints->db, "main"));
    if (pairing_by_headers(checkpoints->file, journal) == PAIRING_FOREIGN)
        return true;
    checkpoints->files_mark = header.cookie;
    return false;
}

void checkpoints_free(Checkpoints *checkpoints) {
    if (checkpoints->db)
        close(checkpoints->file);
}
