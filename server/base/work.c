#include "base/work.h"

#include "base/memory.h"

// The first is running.
static struct {
    Work *first;
    Work *last;
} line;

static void run(uv_work_t *request) {
    Work *work = CONTAINER_OF(request, Work, request);
    work->run(work);
}

static void finish(uv_work_t *request, int status) {
    (void)status; // it is never cancelled
    Work *work = CONTAINER_OF(request, Work, request);
    work->done(work);
}

void work_start(uv_loop_t *loop, Work *work) {
    uv_queue_work(loop, &work->request, run, finish);
}

static void finish_in_line(uv_work_t *request, int status) {
    line.first = line.first->next;
    if (line.first)
        uv_queue_work(line.first->loop, &line.first->request, run, finish_in_line);
    finish(request, status);
}

void work_start_in_line(uv_loop_t *loop, Work *work) {
    work->loop = loop;
    work->next = NULL;
    if (line.first) {
        line.last->next = work;
    } else {
        line.first = work;
        uv_queue_work(loop, &work->request, run, finish_in_line);
    }
    line.last = work;
}
