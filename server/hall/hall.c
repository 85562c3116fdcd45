// Starts and stops the parts of the hall.
#include <stdlib.h>

#include "base/memory.h"
#include "hall/internal.h"

Hall *hall_create(uv_loop_t *loop, Store *store, Clock *clock, Clock *real_clock) {
    Hall *hall = memory_zeroed(sizeof *hall);
    hall->host = (RoomHost){.loop = loop, .clock = clock, .real_clock = real_clock};
    hall->store = store;
    TAILQ_INIT(&hall->absences_by_age);
    residents_start(hall);
    advance_start(hall);
    upkeep_start(hall);
    erasures_start(hall);
    return hall;
}

void hall_stop(Hall *hall) {
    hall->host.is_stopping = true;
    upkeep_stop(hall);
    watch_stop(&hall->erasures.watch);
    cluster_stop(hall->cluster);
    // First those that have something to save, and then the rest.
    residents_wake_all(hall, true);
    residents_wake_all(hall, false);
    advance_stop(hall);
}

void hall_free(Hall *hall) {
    upkeep_stop(hall);
    watch_stop(&hall->erasures.watch);
    cluster_free(hall->cluster);
    absences_free(hall);
    pairings_free(hall);
    free(hall);
}
