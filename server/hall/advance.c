// Moves the test clock. It stops at each deadline until what fell due is stored, since that may
// set the next one. It also waits for clients that are behind, who would otherwise be dropped as slow
// readers.
#include <stdlib.h>

#include "base/date.h"
#include "base/memory.h"
#include "hall/internal.h"
#include "protocol/limits.h"
#include "protocol/tally.h"

enum { LOOK_AGAIN_MS = 2, READER_PATIENCE_MS = SECOND_MS };

struct Advance {
    int64_t ms_left;
    bool has_arrived;
    HallAdvanced *done;
    void *context;
    STAILQ_ENTRY(Advance) link;
};

// What is written behind is stored at the end too, so that a test finds it after a kill.
static void step(Hall *hall, Advance *advance) {
    int64_t until = clock_now(hall->host.clock) + advance->ms_left;
    advance->has_arrived = hall->host.is_stopping || !clock_step(hall->host.clock, until);
    advance->ms_left = until - clock_now(hall->host.clock);
    if (advance->has_arrived)
        residents_wake_all(hall, true);
}

// Once they have stopped reading, nobody is waited for until what is unsent has gone.
static bool wait_for_readers(Hall *hall) {
    ReaderWait *wait = &hall->reader_wait;
    int64_t now = clock_now(hall->host.real_clock);
    bool is_behind = tally.unsent_bytes > limits.unsent_bytes / 4;
    if (wait->unsent != tally.unsent_bytes)
        wait->moved_at = now;
    wait->unsent = tally.unsent_bytes;
    wait->has_given_up = is_behind && (wait->has_given_up || now - wait->moved_at >= READER_PATIENCE_MS);
    if (!is_behind || wait->has_given_up || hall->host.is_stopping)
        return false;
    clock_set_alarm(hall->host.real_clock, &wait->alarm, now + LOOK_AGAIN_MS);
    return true;
}

static void go_on(Hall *hall) {
    for (Advance *advance = NULL;
         !clock_is_held(hall->host.clock) && (advance = STAILQ_FIRST(&hall->advances));) {
        if (!advance->has_arrived) {
            if (wait_for_readers(hall))
                return;
            step(hall, advance);
            continue;
        }
        STAILQ_REMOVE_HEAD(&hall->advances, link);
        advance->done(advance->context, clock_date(hall->host.clock));
        free(advance);
    }
}

static void on_clock_release(Alarm *alarm) {
    go_on(CONTAINER_OF(alarm, Hall, on_clock_release));
}

static void look_again(Alarm *alarm) {
    go_on(CONTAINER_OF(alarm, Hall, reader_wait.alarm));
}

void hall_advance(Hall *hall, int64_t ms, HallAdvanced *done, void *context) {
    Advance *advance = memory_zeroed(sizeof *advance);
    *advance = (Advance){.ms_left = ms, .done = done, .context = context};
    STAILQ_INSERT_TAIL(&hall->advances, advance, link);
    go_on(hall);
}

void advance_start(Hall *hall) {
    STAILQ_INIT(&hall->advances);
    hall->on_clock_release.ring = on_clock_release;
    hall->reader_wait.alarm.ring = look_again;
    clock_on_release(hall->host.clock, &hall->on_clock_release);
}

void advance_stop(Hall *hall) {
    clock_cancel_alarm(hall->host.real_clock, &hall->reader_wait.alarm);
    go_on(hall);
}
