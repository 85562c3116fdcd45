#include <criterion/criterion.h>
#include <uv.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"

typedef struct {
    Alarm alarm;
    int64_t due; // 0 while not set
    int order;
} Waiter;

static uv_loop_t loop;
static Clock *test_clock;
static Waiter waiters[200];
static int rings;

static void set_up(void) {
    uv_loop_init(&loop);
    test_clock = clock_create(&loop, true);
}

static void tear_down(void) {
    clock_close(test_clock);
    uv_run(&loop, UV_RUN_DEFAULT);
    cr_expect_eq(uv_loop_close(&loop), 0);
}

static void ring_if_first(Alarm *alarm) {
    Waiter *waiter = CONTAINER_OF(alarm, Waiter, alarm);
    cr_assert_eq(clock_now(test_clock), waiter->due);
    for (size_t i = 0; i < COUNT_OF(waiters); i++)
        cr_assert_not(waiters[i].due == waiter->due && waiters[i].order < waiter->order);
    waiter->due = 0;
    rings++;
}

Test(clock, rings_each_alarm_at_its_time_and_in_the_order_set, .init = set_up, .fini = tear_down) {
    Random random = {1};
    for (int order = 0; order < 20000; order++) {
        Waiter *waiter = &waiters[random_below(&random, COUNT_OF(waiters))];
        int64_t now = clock_now(test_clock);
        if (random_below(&random, 4) == 0) {
            clock_cancel_alarm(test_clock, &waiter->alarm);
            waiter->due = 0;
        } else {
            *waiter =
                (Waiter){{ring_if_first, waiter->alarm.slot}, now + 1 + random_below(&random, 60), order};
            clock_set_alarm(test_clock, &waiter->alarm, waiter->due);
        }
        if (order % 20 != 0)
            continue;
        while (clock_step(test_clock, now + 5)) {
        }
        cr_assert_eq(clock_now(test_clock), now + 5);
        for (size_t i = 0; i < COUNT_OF(waiters); i++)
            cr_assert(clock_alarm_is_set(&waiters[i].alarm) ? waiters[i].due > now + 5 : waiters[i].due == 0);
    }
    cr_expect_gt(rings, 5000);
}
