// The server's checkpoints, which fold the journal into the store's file.
//
// While a server runs, its writer alone makes them, each straight after a commit of its own. SQLite before
// 3.51.3 can lose pages if one connection starts the journal afresh just as another begins a checkpoint, and
// this way none can. Each checkpoint is followed by a new mark (mark.h). A server also begins with a mark and
// a checkpoint, so that from then on the file differs from any copy that was made while no server ran.
//
// Only a full disk makes a writer, also a command, fold the journal in at another time (reserve.h).
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    sqlite3 *db; // NULL until they are started
    int file;    // stays open, because closing it would drop SQLite's locks
    int folder;  // borrowed
    uint32_t files_mark;
    int frames;
    int folded_frames;
    uint64_t next_fold_ns;
    bool is_first_due;
    bool is_mark_due; // the next transaction must call mark_renew
} Checkpoints;

// For a server's writer. False, with errno, if the file cannot be opened. A disk that takes no writes only
// puts the first checkpoint off.
bool checkpoints_start(Checkpoints *checkpoints, sqlite3 *db, int folder);

// After a write has found the disk full. Without this the journal would keep its space, and its backlog, for
// good.
void checkpoints_make_space(Checkpoints *checkpoints);

// Whether another file was copied over the store. A checkpoint would then damage that.
bool checkpoints_file_is_replaced(Checkpoints *checkpoints);

// After the database is closed.
void checkpoints_free(Checkpoints *checkpoints);
