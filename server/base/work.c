#include "base/work.h"

#include "base/memory.h"

typedef struct {
    int width;
    FairQueue waiting;
    FairPlace *running[2];
} Line;

static Line lines[WORK_LINE_COUNT] = {
    [WORK_BOTS].width = 1, [WORK_FRAMES].width = 1, [WORK_FINISHING].width = 2, [WORK_OPTIONS].width = 2};

static void run(uv_work_t *request) {
    Work *work = CONTAINER_OF(request, Work, request);
    Stopwatch stopwatch = stopwatch_start();
    work->run(work);
    account_charge(work->place.payer, stopwatch_ns(stopwatch, 0));
}

static void finish(uv_work_t *request, int status);

static void run_next(uv_loop_t *loop, Line *line) {
    for (int i = 0; i < line->width; i++)
        if (!line->running[i] && (line->running[i] = fair_take(&line->waiting, line->running[1 - i])))
            uv_queue_work(loop, &CONTAINER_OF(line->running[i], Work, place)->request, run, finish);
}

static void finish(uv_work_t *request, int status) {
    (void)status; // it is never cancelled
    Work *work = CONTAINER_OF(request, Work, request);
    Line *line = &lines[work->line];
    line->running[line->running[0] == &work->place ? 0 : 1] = NULL;
    run_next(request->loop, line);
    Account *outer = account_enter(work->place.payer);
    account_release(work->place.payer);
    work->done(work);
    account_leave(outer);
}

void work_start_in_line(uv_loop_t *loop, WorkLine line, Work *work) {
    work->line = line;
    work->place = (FairPlace){.payer = account_hold(account_payer())};
    fair_add(&lines[line].waiting, &work->place);
    run_next(loop, &lines[line]);
}
