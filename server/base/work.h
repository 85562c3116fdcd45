// The one way off the loop for work that is slow and pure, such as a board's search or a bot's turn.
// It runs on libuv's pool of threads, and the loop keeps running until it is done.
#pragma once

#include <uv.h>

typedef enum { WORK_BOTS, WORK_FINISHING, WORK_FRAMES, WORK_LINE_COUNT } WorkLine;

// Lives inside its owner, who sets the two functions, and leaves what `run` uses alone until `done`.
typedef struct Work {
    void (*run)(struct Work *work);  // on another thread
    void (*done)(struct Work *work); // back on the loop
    uv_work_t request;
    uv_loop_t *loop; // these three while it waits in line
    WorkLine line;
    struct Work *next;
} Work;

void work_start(uv_loop_t *loop, Work *work);

// For work that may come in crowds. The process does one of each line at a time, in order, so a crowd holds
// up only its own kind, and leaves the other cores to the loop and the store, and a thread to `work_start`.
void work_start_in_line(uv_loop_t *loop, WorkLine line, Work *work);
