// A read that a server repeats each second, to learn what the operator's commands have left in the store.
#pragma once

#include "base/clock.h"
#include "store/store.h"

// It belongs to the caller, who sets `read.work` and `seen`, and keeps it until the loop has run out.
typedef struct Watch {
    StoreRead read;
    void (*seen)(struct Watch *watch); // after a read that succeeded, unless the watch was stopped
    Store *store;
    Clock *clock;
    Alarm alarm;
    bool is_reading;
    bool is_stopped;
} Watch;

// The first read begins at once.
void watch_start(Watch *watch, Store *store, Clock *real_clock);
void watch_stop(Watch *watch);
