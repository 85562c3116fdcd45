// Notes the store's size at the start and then each hour, so that `gridhall status` can say how it grows.
#pragma once

#include "base/clock.h"
#include "store/store.h"

typedef struct {
    StoreWrite write;
    Store *store;
    Clock *clock;
    Alarm alarm;
    int64_t date;
    bool is_writing;
} Growth;

// Runs the loop until the first note is made. The caller keeps `growth` until the loop has run out.
void growth_start(Growth *growth, struct uv_loop_s *loop, Store *store, Clock *real_clock);
void growth_stop(Growth *growth);
