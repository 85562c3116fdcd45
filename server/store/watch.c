#include "store/watch.h"

#include "base/memory.h"

static void on_read(StoreJob *job, StoreStatus status) {
    Watch *watch = CONTAINER_OF(job, Watch, read.job);
    watch->is_reading = false;
    if (status == STORE_OK && !watch->is_stopped)
        watch->seen(watch);
}

// A database that is away would keep the reader dialling. A full disk can still be read.
static void look(Alarm *alarm) {
    Watch *watch = CONTAINER_OF(alarm, Watch, alarm);
    clock_set_alarm(watch->clock, alarm, clock_now(watch->clock) + SECOND_MS);
    if (watch->is_reading || (store_is_shared(watch->store) && !store_is_healthy(watch->store)))
        return;
    watch->is_reading = true;
    store_read(watch->store, &watch->read);
}

void watch_start(Watch *watch, Store *store, Clock *real_clock) {
    watch->store = store;
    watch->clock = real_clock;
    watch->read.job.done = on_read;
    watch->alarm.ring = look;
    look(&watch->alarm);
}

void watch_stop(Watch *watch) {
    watch->is_stopped = true;
    clock_cancel_alarm(watch->clock, &watch->alarm);
}
