// Removes old rooms, and closes those that the operator has removed.
//
// A pass reads what there is to do, and then does a batch of it in one write.
#include <stdlib.h>

#include "base/date.h"
#include "base/memory.h"
#include "protocol/tally.h"
#include "rooms/internal.h"
#include "store/upkeep.h"

enum { WATCH_INTERVAL_MS = SECOND_MS, SHORTEST_REST_MS = SECOND_MS, REST_AFTER_FAILURE_MS = 10 * MINUTE_MS };

typedef struct {
    StoreRead read;
    StoreWrite write;
    Hall *hall;
    int64_t date;
    RoomAges cutoff;
    RoomAges oldest;
    RoomBatch old;
    Room *reserved[UPKEEP_BATCH]; // NULL for an old room that is in use
    bool is_struck[UPKEEP_BATCH];
    RoomBatch removals;
    bool has_turn;
} Pass;

static void begin_pass(Hall *hall);

// A time to keep, of which 0 is for ever. Half the range leaves room for sums.
static int64_t span(int64_t keep_ms) {
    return keep_ms ? keep_ms : NEVER / 2;
}

static void end_pass(Pass *pass, int64_t rest_ms) {
    Hall *hall = pass->hall;
    free(pass);
    hall->upkeep.is_under_way = false;
    if (rest_ms == 0)
        begin_pass(hall);
    else if (!hall->is_stopping) {
        clock_set_alarm(hall->clock, &hall->upkeep.age_alarm, clock_now(hall->clock) + rest_ms);
        upkeep_watch(hall);
    }
    advance_release(hall, 1);
}

static bool write_batch(StoreWrite *write, StoreConnection *connection) {
    Pass *pass = CONTAINER_OF(write, Pass, write);
    StoreStatus turn = store_take_upkeep_turn(connection);
    pass->has_turn = turn == STORE_OK;
    if (!pass->has_turn)
        return turn == STORE_MISSING;
    for (int i = 0; i < pass->old.count; i++)
        if (!store_expire_room(connection, pass->old.rooms[i].serial, pass->cutoff, pass->date,
                               !pass->reserved[i], &pass->is_struck[i]))
            return false;
    // One that has more than a slice left is enough for one commit.
    bool is_empty = true;
    for (int i = 0; i < pass->removals.count && is_empty; i++) {
        int64_t room = pass->removals.rooms[i].serial;
        if (!store_purge_room(connection, room, &is_empty) ||
            (is_empty && !store_forget_removal(connection, room)))
            return false;
    }
    return true;
}

static void on_written(StoreJob *job, StoreStatus status) {
    Pass *pass = CONTAINER_OF(job, Pass, write.job);
    for (int i = 0; i < pass->old.count; i++) {
        if (status == STORE_OK && pass->has_turn && pass->is_struck[i]) {
            tally.rooms_removed++;
            log_info("room %s is removed for its age", pass->old.rooms[i].id.text);
        }
        if (pass->reserved[i])
            room_discard(pass->reserved[i], NULL);
    }
    if (status == STORE_OK)
        end_pass(pass, pass->has_turn ? 0 : SHORTEST_REST_MS);
    else {
        pass->hall->upkeep.writes_after = clock_now(pass->hall->clock) + REST_AFTER_FAILURE_MS;
        end_pass(pass, REST_AFTER_FAILURE_MS);
    }
}

// A room may be purged only once it has left memory, and can write no more.
static void close_removed_rooms(Hall *hall, RoomBatch *removals) {
    int kept = 0;
    for (int i = 0; i < removals->count; i++) {
        RoomName name = removals->rooms[i];
        Room *room = hall_find(hall, &name.id);
        if (room && room->closing != CLOSE_NO_SUCH_ROOM) {
            log_info("room %s is closed, because it was removed", name.id.text);
            tally.rooms_removed++;
            room->closing = CLOSE_NO_SUCH_ROOM;
            room_serve(room);
        }
        if (!hall_find(hall, &name.id))
            removals->rooms[kept++] = name;
    }
    removals->count = kept;
}

static int64_t time_until_old(const Pass *pass) {
    int64_t first_look = earlier(span(limits.keep_unplayed_ms), span(limits.keep_idle_ms));
    int64_t due =
        earlier(pass->oldest.unplayed + first_look, pass->oldest.played + span(limits.keep_idle_ms));
    int64_t rest_ms = due - clock_date(pass->hall->clock);
    return rest_ms > SHORTEST_REST_MS ? rest_ms : SHORTEST_REST_MS;
}

static void on_read(StoreJob *job, StoreStatus status) {
    Pass *pass = CONTAINER_OF(job, Pass, read.job);
    Hall *hall = pass->hall;
    close_removed_rooms(hall, &pass->removals);
    int64_t pause_ms = hall->upkeep.writes_after - clock_now(hall->clock);
    if (status != STORE_OK || pause_ms > 0 || hall->is_stopping) {
        end_pass(pass, pause_ms > 0 ? pause_ms : REST_AFTER_FAILURE_MS);
        return;
    }
    if (pass->old.count + pass->removals.count == 0) {
        end_pass(pass, time_until_old(pass));
        return;
    }
    // Nobody can enter a reserved room, and so none is removed under a player.
    for (int i = 0; i < pass->old.count; i++) {
        const RoomId *id = &pass->old.rooms[i].id;
        pass->reserved[i] = hall_find(hall, id) ? NULL : hall_reserve(hall, id);
    }
    pass->write = (StoreWrite){.job.done = on_written, .work = write_batch};
    store_write(hall->store, &pass->write);
}

static StoreStatus read_batch(StoreRead *read, StoreConnection *connection) {
    Pass *pass = CONTAINER_OF(read, Pass, read);
    bool is_read = store_get_removals(connection, &pass->removals) == STORE_OK &&
                   store_get_old_rooms(connection, pass->cutoff, &pass->old) == STORE_OK &&
                   store_get_oldest(connection, pass->date, &pass->oldest) == STORE_OK;
    return is_read ? STORE_OK : STORE_FAILED;
}

static void begin_pass(Hall *hall) {
    if (hall->upkeep.is_under_way || hall->is_stopping)
        return;
    hall->upkeep.is_under_way = true;
    hall->holds++;
    Pass *pass = memory_zeroed(sizeof *pass);
    pass->hall = hall;
    pass->date = clock_date(hall->clock);
    pass->cutoff =
        (RoomAges){pass->date - span(limits.keep_unplayed_ms), pass->date - span(limits.keep_idle_ms)};
    pass->read = (StoreRead){.job.done = on_read, .work = read_batch};
    store_read(hall->store, &pass->read);
}

static void on_age_due(Alarm *alarm) {
    begin_pass(CONTAINER_OF(alarm, Hall, upkeep.age_alarm));
}

static void on_watch_due(Alarm *alarm) {
    begin_pass(CONTAINER_OF(alarm, Hall, upkeep.watch_alarm));
}

void upkeep_watch(Hall *hall) {
    Alarm *alarm = &hall->upkeep.watch_alarm;
    if (hall->rooms && !hall->is_stopping && !clock_alarm_is_set(alarm))
        clock_set_alarm(hall->real_clock, alarm, clock_now(hall->real_clock) + WATCH_INTERVAL_MS);
}

void upkeep_start(Hall *hall) {
    hall->upkeep = (Upkeep){.age_alarm.ring = on_age_due, .watch_alarm.ring = on_watch_due};
    clock_set_alarm(hall->clock, &hall->upkeep.age_alarm, 0);
}

void upkeep_stop(Hall *hall) {
    clock_cancel_alarm(hall->clock, &hall->upkeep.age_alarm);
    clock_cancel_alarm(hall->real_clock, &hall->upkeep.watch_alarm);
}
