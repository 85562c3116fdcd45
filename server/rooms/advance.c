// Moves the test clock. It stops at each deadline until what fell due is stored, since that may
// set the next one.
#include <stdlib.h>

#include "base/memory.h"
#include "rooms/internal.h"

struct Advance {
    int64_t ms_left;
    bool has_arrived;
    HallAdvanced *done;
    void *context;
    STAILQ_ENTRY(Advance) link;
};

// What is written behind is stored at the end too, so that a test finds it after a kill.
static void step(Hall *hall, Advance *advance) {
    int64_t until = clock_now(hall->clock) + advance->ms_left;
    advance->has_arrived = hall->is_stopping || !clock_step(hall->clock, until);
    advance->ms_left = until - clock_now(hall->clock);
    if (advance->has_arrived)
        hall_save_all(hall);
}

void advance_release(Hall *hall, int holds) {
    hall->holds -= holds;
    for (Advance *advance = NULL; hall->holds == 0 && (advance = STAILQ_FIRST(&hall->advances));) {
        if (!advance->has_arrived) {
            step(hall, advance);
            continue;
        }
        STAILQ_REMOVE_HEAD(&hall->advances, link);
        advance->done(advance->context, clock_date(hall->clock));
        free(advance);
    }
}

void hall_advance(Hall *hall, int64_t ms, HallAdvanced *done, void *context) {
    Advance *advance = memory_zeroed(sizeof *advance);
    *advance = (Advance){.ms_left = ms, .done = done, .context = context};
    STAILQ_INSERT_TAIL(&hall->advances, advance, link);
    advance_release(hall, 0);
}
