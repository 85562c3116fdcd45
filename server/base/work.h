// The one way off the loop for work that is slow and pure, such as a board's search or a bot's turn.
// It runs on libuv's pool of threads, for the payer that began it, and the loop keeps running until it is
// done.
#pragma once

#include <uv.h>

#include "base/fair_queue.h"

typedef enum { WORK_BOTS, WORK_FRAMES, WORK_FINISHING, WORK_OPTIONS, WORK_LINE_COUNT } WorkLine;

// Lives inside its owner, who sets the two functions, and leaves what `run` uses alone until `done`.
typedef struct Work {
    void (*run)(struct Work *work);  // on another thread
    void (*done)(struct Work *work); // back on the loop
    uv_work_t request;
    WorkLine line;
    FairPlace place;
} Work;

// Each line does one at a time, so a crowd holds up only its own kind, and leaves cores to the loop and the
// store. The two that a player waits for do a second, if it is another payer's.
void work_start_in_line(uv_loop_t *loop, WorkLine line, Work *work);
