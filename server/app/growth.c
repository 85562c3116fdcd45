#include "app/growth.h"

#include <uv.h>

#include "base/memory.h"
#include "store/sizes.h"

static bool write_note(StoreWrite *write, StoreConnection *connection) {
    return store_note_size(connection, CONTAINER_OF(write, Growth, write)->date);
}

static void on_written(StoreJob *job, StoreStatus status) {
    (void)status;
    CONTAINER_OF(job, Growth, write.job)->is_writing = false;
}

static void note(Alarm *alarm) {
    Growth *growth = CONTAINER_OF(alarm, Growth, alarm);
    clock_set_alarm(growth->clock, alarm, clock_now(growth->clock) + HOUR_MS);
    if (growth->is_writing || !store_is_healthy(growth->store))
        return;
    growth->is_writing = true;
    growth->date = clock_date(growth->clock);
    store_write(growth->store, &growth->write);
}

void growth_start(Growth *growth, uv_loop_t *loop, Store *store, Clock *real_clock) {
    *growth = (Growth){.write = {.job.done = on_written, .work = write_note},
                       .store = store,
                       .clock = real_clock,
                       .alarm.ring = note};
    note(&growth->alarm);
    while (growth->is_writing)
        uv_run(loop, UV_RUN_ONCE);
}

void growth_stop(Growth *growth) {
    clock_cancel_alarm(growth->clock, &growth->alarm);
}
