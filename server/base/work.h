// The one way off the loop for work that is slow and pure, such as a board's search or a bot's turn.
// It runs on libuv's pool of threads, and the loop keeps running until it is done.
#pragma once

#include <uv.h>

// Lives inside its owner, who sets the two functions, and leaves what `run` uses alone until `done`.
typedef struct Work {
    void (*run)(struct Work *work);  // on another thread
    void (*done)(struct Work *work); // back on the loop
    uv_work_t request;
    uv_loop_t *loop; // these two while it waits in line
    struct Work *next;
} Work;

void work_start(uv_loop_t *loop, Work *work);

// For work that may come in crowds, and that nobody waits for by the millisecond, such as bots' thinking. The
// process does one such at a time, in order, which leaves the other cores to the loop and the store, and the
// rest of the pool to `work_start`.
void work_start_in_line(uv_loop_t *loop, Work *work);
