#include "base/work.h"

#include "base/memory.h"

// The first is running.
typedef struct {
    Work *first;
    Work *last;
} Line;

static Line lines[WORK_LINE_COUNT];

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
    Line *line = &lines[CONTAINER_OF(request, Work, request)->line];
    line->first = line->first->next;
    if (line->first)
        uv_queue_work(line->first->loop, &line->first->request, run, finish_in_line);
    finish(request, status);
}

void work_start_in_line(uv_loop_t *loop, WorkLine line, Work *work) {
    work->loop = loop;
    work->line = line;
    work->next = NULL;
    if (lines[line].first) {
        lines[line].last->next = work;
    } else {
        lines[line].first = work;
        uv_queue_work(loop, &work->request, run, finish_in_line);
    }
    lines[line].last = work;
}
