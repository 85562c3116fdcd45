// Work in line cannot crowd out other work.
#include <criterion/criterion.h>
#include <stdatomic.h>

#include "base/work.h"

enum { CROWD = 50 };

static Work crowd[CROWD];
static uv_sem_t gate;
static atomic_int begun;
static int finished;

static void wait_at_the_gate(Work *work) {
    (void)work;
    begun++;
    uv_sem_wait(&gate);
}

static void finish_in_order(Work *work) {
    cr_expect_eq(work, &crowd[finished++]);
}

static void do_nothing(Work *work) {
    (void)work;
}

static void open_the_gate(Work *work) {
    (void)work;
    cr_expect_leq(begun, 1);
    for (int i = 0; i < CROWD; i++)
        uv_sem_post(&gate);
}

static void go_on_in_another_line(Work *work) {
    work->done = open_the_gate;
    work_start_in_line(work->request.loop, WORK_FINISHING, work);
}

Test(work, other_work_passes_a_line_that_is_held_up, .timeout = 60) {
    uv_loop_t loop;
    uv_loop_init(&loop);
    uv_sem_init(&gate, 0);
    for (int i = 0; i < CROWD; i++) {
        crowd[i] = (Work){.run = wait_at_the_gate, .done = finish_in_order};
        work_start_in_line(&loop, WORK_BOTS, &crowd[i]);
    }
    Work other = {.run = do_nothing, .done = go_on_in_another_line};
    work_start_in_line(&loop, WORK_OPTIONS, &other);
    uv_run(&loop, UV_RUN_DEFAULT);
    cr_expect_eq(finished, CROWD);
    uv_loop_close(&loop);
}
